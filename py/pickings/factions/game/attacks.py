"""Tests and Attacks in a Game: beginning one, aiming it, rolling it and applying the result."""

from dataclasses import replace

from pickings.dice import Dice
from pickings.errors import Refused
from pickings.factions.game import attack_figures as figures
from pickings.factions.game import highlights, marks, recovery
from pickings.factions.game.attack_figures import CHARGE, roller, under_way
from pickings.factions.game.board import Board
from pickings.factions.game.damage import Effect
from pickings.factions.game.events import Damaged, Did, EffectRolled, TestRolled, WeaponUsed
from pickings.factions.game.profiles import profile
from pickings.factions.game.state import (
    MOST_INJURIES,
    MOST_USES,
    Kind,
    LastPool,
    ModelRef,
    Target,
    Test,
    Use,
)
from pickings.factions.game.turns import action_restriction, busy_restriction, take_action, tire
from pickings.factions.game.weapons import attacks_of, traits_of, weapon_of
from pickings.moves import Restriction, enforce


def begin_restriction(
    board: Board, who: ModelRef, kind: Kind, weapon: int | None = None
) -> Restriction | None:
    if kind not in ("melee", "ranged"):
        return busy_restriction(board)
    if (kind, weapon) not in attacks_of(board.model(who)):
        return Restriction(f"{board.model(who).name} has no such weapon.", "F24")
    if (restriction := action_restriction(board, who)) or weapon is None:
        return restriction
    name, engaged = board.model(who).name, board.condition(who).engaged
    if kind == "ranged" and engaged:
        return Restriction(f"{name} is Engaged.", "F25", firm=False)
    if kind == "melee" and not (engaged or board.game.progress.moved):
        return Restriction(f"{name} is not Engaged, and has not moved.", "F25", firm=False)
    return _use_restriction(board, who, weapon)


def _use_restriction(board: Board, who: ModelRef, weapon: int) -> Restriction | None:
    model, uses = board.model(who), board.condition(who).uses
    traits = traits_of(weapon_of(model, weapon))
    for trait in traits:
        if trait.once_a and Use(weapon, trait.once_a) in uses:
            reason = f"{trait.name}: already used this {trait.once_a.title()}."
            return Restriction(reason, trait.id, firm=False)
    earlier = [use.weapon for use in uses if use.until == "turn"]
    allowed = max((trait.attacks_a_turn for trait in traits), default=1)
    if len(earlier) >= allowed or set(earlier) - {weapon}:
        return Restriction(f"{model.name} has already attacked this Turn.", "F26", firm=False)
    return None


def begin(
    board: Board, who: ModelRef, kind: Kind, weapon: int | None = None, anyway: bool = False
) -> Board:
    """Start the model's Test or Attack, or an "incoming" Attack on it from off this phone."""
    enforce(begin_restriction(board, who, kind, weapon), anyway)
    if kind == "incoming":
        test = Test(kind, targets=(Target(who),))
    elif kind in ("melee", "ranged"):
        test = _attack(board, who, kind, weapon)
    else:
        test = Test("test", who)
    return board.with_game(replace(board.game, test=test, rummage=None))


def _attack(board: Board, who: ModelRef, kind: Kind, index: int | None) -> Test:
    weapon = weapon_of(board.model(who), index)
    pool = LastPool(kind, "strength" if kind == "melee" else "perception", 3)
    pool = next((last for last in board.condition(who).last_pools if last.kind == kind), pool)
    if weapon and weapon.dice:
        pool = LastPool(kind, weapon.statistic, weapon.dice)
    test = Test(kind, who, pool.statistic, pool.size, weapon=index, aiming=True)
    if weapon and kind == "melee" and who == board.active and board.game.progress.moved:
        test = replace(test, options=(CHARGE,))
    if not weapon and not board.opponents(who):
        return replace(test, targets=(Target(),), aiming=False)
    return test


def dose_restriction(board: Board, who: ModelRef | None, what: str) -> Restriction | None:
    for chem in profile(board, who).at_work if who else ():
        if chem.ends == "test":
            return Restriction(f"{chem.name} was spent on this {what}. Undo that to change it.")
    return None


def possible_targets(board: Board) -> tuple[ModelRef, ...]:
    """Whom the Attack can be aimed at on this phone, opponents first."""
    who = roller(board)
    friends = (friend for friend in board.standing(who.side) if friend != who)
    return (*board.opponents(who), *friends)


def aim_restriction(board: Board) -> Restriction | None:
    test = under_way(board, rolled=False)
    if test.kind not in ("melee", "ranged"):
        return Restriction("Only your own Attack can be aimed.", "F16")
    return next(
        filter(None, (dose_restriction(board, t.model, "target") for t in test.targets)), None
    )


def aim(board: Board, target: Target) -> Board:
    """Choose the target. An Area weapon adds it to the others, or drops it if it is one."""
    enforce(aim_restriction(board))
    if target.model and target.model not in possible_targets(board):
        raise Refused("That model cannot be the target.", "F16")
    test = under_way(board)
    if not figures.is_area(board):
        return board.with_test(replace(test, targets=(target,), aiming=False))
    others = tuple(old for old in test.targets if not (old.model and old.model == target.model))
    chosen = (*others, target) if others == test.targets else others
    return board.with_test(replace(test, targets=chosen, aiming=True))


def drop_target(board: Board, index: int) -> Board:
    enforce(aim_restriction(board))
    test = under_way(board)
    kept = test.targets[:index] + test.targets[index + 1 :]
    return board.with_test(replace(test, targets=kept, aiming=True))


def set_aiming(board: Board, aiming: bool) -> Board:
    """Go back to the choice of targets, or on from it."""
    enforce(aim_restriction(board))
    return board.with_test(replace(under_way(board), aiming=aiming))


def roll(board: Board, dice: Dice) -> Board:
    """An Attack is an Action and costs its Fatigue here. A plain Test costs none."""
    test, who = under_way(board, rolled=False), roller(board)
    if test.aiming:
        raise Refused("Choose the target first.", "F16")
    pool, weapon = figures.pool_of(board), figures.weapon(board)
    rolls, luck_hits = pool.roll(dice)
    hits, name = sum(rolled.value for rolled in rolls), board.model(who).name
    notation = f"{pool.dice}{test.statistic[0].upper()}"
    board = board.noting(
        TestRolled(name, test.kind, notation, hits, weapon.name if weapon else "", rolls=rolls)
    )
    board = _pay(board, who) if test.is_attack else take_action(board, who, 0)
    if test.is_attack and luck_hits and (not weapon or weapon.criticals):
        board = board.noting(Did(name, "critical"))
    board = board.with_test(replace(test, hits=hits, luck_hits=luck_hits, rolls=rolls))
    return roll_effects(board, dice, tests=False)


def use_without_roll(board: Board) -> Board:
    """For a weapon that has no Test."""
    under_way(board, rolled=False)
    who, weapon = roller(board), figures.weapon(board)
    if weapon is None or weapon.dice:
        raise Refused("This Attack needs its roll.", "F24")
    board = _pay(board, who).noting(WeaponUsed(board.model(who).name, weapon.name))
    return call_off(_irradiate(board))


def _pay(board: Board, who: ModelRef) -> Board:
    test, weapon = under_way(board), figures.weapon(board)
    board = take_action(board, who, figures.fatigue_cost(board))
    old = board.condition(who)
    if not (weapon and weapon.dice):
        others = tuple(last for last in old.last_pools if last.kind != test.kind)
        old = replace(old, last_pools=(*others, LastPool(test.kind, test.statistic, test.size)))
    if test.weapon is None:
        return board.with_condition(who, old)
    limits = [Use(test.weapon, trait.once_a) for trait in figures.traits(board) if trait.once_a]
    uses = (*old.uses, Use(test.weapon), *limits)[-MOST_USES:]
    board = board.with_condition(who, replace(old, uses=uses))
    for target in test.targets if test.kind == "melee" else ():
        if target.model is None or target.model.side != who.side:
            board = marks.engage_with(board, who, target.model)
        if target.model and target.model.side != who.side:
            board = marks.engage_with(board, target.model, who)
    return board


def with_target(board: Board, index: int, target: Target) -> Board:
    test = under_way(board)
    targets = (*test.targets[:index], target, *test.targets[index + 1 :])
    return board.with_test(replace(test, targets=targets))


def roll_effects(board: Board, dice: Dice, tests: bool = True) -> Board:
    """Roll whatever dice the Critical Effects still need. A correction may call for more.

    Without `tests`, a target's own Test is left to `take_test`, so that it can be given chems.
    """
    for index in range(len(under_way(board).targets)):
        board = _roll_effects_on(board, index, dice, tests)
    return board


def _roll_effects_on(board: Board, index: int, dice: Dice, tests: bool) -> Board:
    test = under_way(board, rolled=True)
    target = test.targets[index]
    counts, name, events = dict(target.counts), _name(board, target), []

    def count(effect: Effect) -> int | None:
        key = effect.critical.id
        if key not in counts and (tests or not effect.critical.endurance_test):
            rolls = effect.roll(dice, name or "the target")
            counts[key] = sum(rolled.value for rolled in rolls)
            events.append(EffectRolled(key, name, counts[key], rolls=rolls))
        return counts.get(key)

    figures.defender(board, target).damage(test.hits or 0, count)
    return with_target(board, index, replace(target, counts=counts)).noting(*events)


def take_test(board: Board, dice: Dice, hits: int | None = None) -> Board:
    """The Test that a target owes. With real dice, the player gives all its `hits` at once."""
    owed = figures.owed_test(board)
    if owed is None:
        raise Refused("No target has a Test to take.", "F16")
    index, effect = owed
    target, key = under_way(board).targets[index], effect.critical.id
    rolls = effect.roll(dice, _name(board, target) or "the target") if hits is None else ()
    count = hits or sum(rolled.value for rolled in rolls)
    board = with_target(board, index, replace(target, counts=target.counts | {key: count}))
    return board.noting(EffectRolled(key, _name(board, target), count, rolls=rolls))


def _name(board: Board, target: Target) -> str:
    return board.model(target.model).name if target.model else ""


def resolve(board: Board, dice: Dice) -> Board:
    """Apply an Attack's damage, or close a Test. A failed Confusion Test needs its own choice."""
    test = under_way(board, rolled=True)
    if test.kind == "confusion" and not test.hits:
        raise Refused("The model must take 1 Fatigue or flee.", "F20")
    board = roll_effects(board, dice)
    for target in under_way(board).targets:
        board = _wound(board, target)
    return close(_irradiate(board))


def _wound(board: Board, target: Target) -> Board:
    test, who = under_way(board), target.model
    damage, against = figures.damage_to(board, target), figures.defender(board, target)
    hits = (test.hits or 0) + sum(target.counts.get(e.critical.id, 0) for e in against.before)
    board = board.noting(Damaged(_name(board, target), hits, against.pierced, damage))
    if who is None:
        if damage.incapacitated and test.model and test.kind == "melee":
            board = marks.disengage(board, test.model)
        return highlights.fell(board, None, test.model) if damage.incapacitated else board
    old = board.condition(who)
    injuries = min(old.injuries + damage.injuries, MOST_INJURIES)
    board = board.with_condition(who, replace(old, harm=old.harm + damage.harm, injuries=injuries))
    board = tire(board, who, damage.fatigue)
    return marks.incapacitate(board, who, test.model) if damage.incapacitated else board


def _irradiate(board: Board) -> Board:
    test = under_way(board)
    if not any(trait.irradiates for trait in figures.traits(board)):
        return board
    board = marks.irradiate(board, (target.model for target in test.targets if target.model))
    return board.noting(Did(board.model(roller(board)).name, "irradiated"))


def close(board: Board) -> Board:
    """End a rolled Test and the doses spent on it, some of which restore Fatigue as they go."""
    if who := under_way(board, rolled=True).model:
        for chem in profile(board, who).at_work:
            if chem.ends == "test":
                board = recovery.recover(board, who, chem.id, fatigue=chem.recovers_fatigue)
    return board.with_test(None).ending("test")


def call_off(board: Board) -> Board:
    """Drop a Test that was never rolled, and return the doses spent on it."""
    for who in under_way(board, rolled=False).models:
        spent = [chem.id for chem in profile(board, who).at_work if chem.ends == "test"]
        board = recovery.return_doses(board, who, spent)
    return board.with_test(None).ending("test")
