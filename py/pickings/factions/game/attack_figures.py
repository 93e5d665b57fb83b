"""The figures of the Test or Attack under way: its pool, and what each target sets against it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pickings.errors import Refused
from pickings.factions.crews.model import Model
from pickings.factions.crews.weapons import Weapon
from pickings.factions.game.board import Board
from pickings.factions.game.damage import Damage, Defender, Effect
from pickings.factions.game.pools import Pool
from pickings.factions.game.profiles import Profile, profile
from pickings.factions.game.state import EXHAUSTED, ModelRef, Target, Test
from pickings.factions.game.weapons import criticals_of, traits_of, weapon_of
from pickings.factions.traits import Trait
from pickings.moves import Restriction
from pickings.working import Step, Working

CHARGE, LEADER, NO_LUCK = "charge", "leader", "no-luck"  # the options that are not traits

_UNSEEN = Model("unseen", "Unseen")  # its figures stand for those that the player has not given


def under_way(board: Board, rolled: bool | None = None) -> Test:
    test = board.game.test
    if test is None or rolled == (test.hits is None):
        raise Refused("No Test or Attack is at that step.", "F15")
    return test


def roller(board: Board) -> ModelRef:
    who = under_way(board).model
    if who is None:
        raise Refused("The opponent rolls this Attack. Enter its Hits.", "F16")
    return who


def weapon(board: Board) -> Weapon | None:
    test = under_way(board)
    return weapon_of(board.model(test.model), test.weapon) if test.model else None


def traits(board: Board) -> dict[Trait, int]:
    return traits_of(weapon(board), under_way(board).waived)


def is_area(board: Board) -> bool:
    return any(trait.area for trait in traits(board))


def bonus_restriction(board: Board) -> Restriction | None:
    for trait, x in traits(board).items():
        if trait.area:
            return Restriction(f"{trait.name}: no Bonus Dice.", trait.id)
        if trait.needs_x_strength and profile(board, roller(board)).figure("strength").value < x:
            return Restriction(f"{trait.name}: no Bonus Dice below Strength {x}.", trait.id)
    return None


@dataclass(frozen=True)
class Option:
    """Something that only the player can see or choose. `x` is the figure that it would give."""

    id: str
    on: bool
    x: int
    dice: Step | None = None
    fatigue: int = 0
    restriction: Restriction | None = None


def options(board: Board) -> tuple[Option, ...]:
    """Those that matter to this roll."""
    test, who = under_way(board), roller(board)
    found, dice_allowed = [], not bonus_restriction(board)
    tired = Restriction(f"{board.model(who).name} has no Fatigue to spare.", "F14", firm=False)
    for trait, x in traits(board).items():
        if trait.if_so and x and (dice_allowed or not trait.x_bonus_dice):
            dice = Step(trait.name, x, trait.id) if trait.x_bonus_dice else None
            spent = trait.fatigue and board.condition(who).fatigue + 1 + trait.fatigue > EXHAUSTED
            on = trait.id in test.options
            found.append(
                Option(trait.id, on, x, dice, trait.fatigue, tired if spent and not on else None)
            )
    progress = board.game.progress
    may_have_moved = who == board.active and (progress.moved or not progress.began_engaged)
    if test.kind == "melee" and may_have_moved and dice_allowed:
        better = (Step(t.name, t.charge_dice, t.id) for t in traits(board) if t.charge_dice)
        dice = next(better, Step("moved into Engagement", 1, "F26"))
        found.append(Option(CHARGE, CHARGE in test.options, dice.value, dice))
    if friend := leader(board):
        found.append(Option(LEADER, LEADER in test.options, friend.figure("intelligence").value))
    return tuple(found)


def leader(board: Board) -> Profile | None:
    """The friend whose Intelligence this Test could use to advantage."""
    who = roller(board)
    if under_way(board).statistic != "intelligence":
        return None
    friends = (profile(board, friend) for friend in board.standing(who.side))
    able = [one for one in friends if any(perk.lends_intelligence for perk in one.perks)]
    own = profile(board, who)
    best = max([own, *able], key=lambda one: one.figure("intelligence").value)
    return None if best is own else best


def fatigue_cost(board: Board) -> int:
    return 1 + sum(option.fatigue for option in options(board) if option.on)


def pool_size(board: Board) -> Working:
    test, used = under_way(board), weapon(board)
    base = Step(used.name, test.size, "F24") if used else Step("pool", test.size, "F15")
    if bonus_restriction(board):
        return Working((base,))
    bonus = (
        Step("target’s Harm", sum(_harm(board, target) for target in test.targets[:1]), "F16"),
        *(option.dice for option in options(board) if option.on and option.dice),
        Step("Bonus Dice", test.bonus, "F16"),
        *profile(board, roller(board)).boosts("dice"),
    )
    return Working((base, *(step for step in bonus if step.value)))


def statistic(board: Board) -> Working:
    test = under_way(board)
    if LEADER in test.options and (friend := leader(board)):
        figure = friend.figure(test.statistic).value
        return Working((Step(friend.model.name, figure, "natural-leader"),))
    return profile(board, roller(board)).figure(test.statistic)


def pool_of(board: Board) -> Pool:
    lucky = NO_LUCK not in under_way(board).options
    luck = profile(board, roller(board)).figure("luck").value if lucky else 0
    return Pool.of(pool_size(board).value, luck, statistic(board).value)


def figure_of(board: Board, target: Target, name: str) -> int:
    if target.model:
        return profile(board, target.model).figure(name).value
    if name == "endurance":
        return target.endurance
    return target.statistics.get(name, _UNSEEN.figure(name))


def _harm(board: Board, target: Target) -> int:
    return board.condition(target.model).harm if target.model else target.harm


def endurance(board: Board, target: Target) -> Working:
    """As this Attack meets it, before any Critical Effect."""
    test = under_way(board)
    own = Working((Step("profile", target.endurance, "F17"),))
    if target.model:
        own = profile(board, target.model).figure("endurance")
    steps = list(own.steps)
    if test.kind == "ranged" and not is_area(board):
        perks = profile(board, roller(board)).perks
        steps += [Step(p.name, -1, p.id) for p in perks if 0 < p.penetrates_from <= own.value]
    if target.endurance_shift:
        steps.append(Step("corrected", target.endurance_shift, "F16"))
    return Working(tuple(steps))


def defender(board: Board, target: Target) -> Defender:
    """With the effects that a Luck Hit would set off or, once the dice are rolled, has."""
    test, now = under_way(board), profile(board, target.model) if target.model else None
    return Defender(
        max(endurance(board, target).value, 0),
        _harm(board, target),
        now.harm_limit if now else target.harm_limit,
        now.health - now.condition.injuries if now else 1 if target.falls else None,
        tuple(_effects(board, target, now)) if test.hits is None or test.luck_hits else (),
        any(trait.non_lethal for trait in traits(board)),
    )


def defenders(board: Board) -> tuple[Defender, ...]:
    return tuple(defender(board, target) for target in under_way(board).targets)


def _effects(board: Board, target: Target, victim: Profile | None) -> Iterator[Effect]:
    proof = victim and any(perk.ignores_toxins for perk in victim.perks)
    for critical, x in criticals_of(weapon(board), under_way(board).waived).items():
        if (critical.toxic and proof) or (critical.each == "fatigue" and victim and victim.hardy):
            continue
        effect = Effect(critical)
        if critical.endurance_test:
            testing = victim and replace(victim, tested="endurance")
            figure = testing.figure("endurance").value if testing else target.endurance
            luck = figure_of(board, target, "luck")
            effect = Effect(critical, critical.endurance_test, figure, luck)
        elif critical.against:
            more = sum(perk.critical_x for perk in profile(board, roller(board)).perks)
            effect = replace(
                effect, dice=x + more, figure=figure_of(board, target, critical.against)
            )
        yield effect


def damage_to(board: Board, target: Target) -> Damage:
    """As the dice stand."""
    hits = under_way(board).hits or 0
    return defender(board, target).damage(
        hits, lambda effect: target.counts.get(effect.critical.id)
    )


def owed_test(board: Board) -> tuple[int, Effect] | None:
    """The first target that a Critical Effect has yet to test, by its place."""
    test = under_way(board)
    for index, target in enumerate(test.targets if test.hits and test.luck_hits else ()):
        for effect in _uncounted(board, target):
            if effect.critical.endurance_test:
                return index, effect
    return None


def _uncounted(board: Board, target: Target) -> list[Effect]:
    asked: list[Effect] = []

    def count(effect: Effect) -> int | None:
        asked.append(effect)
        return target.counts.get(effect.critical.id)

    defender(board, target).damage(under_way(board).hits or 0, count)
    return [effect for effect in asked if effect.critical.id not in target.counts]
