"""The Game's panel during a Test or an Attack: the target, the pool, and the result."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from app.skirmish.game.panel import Panel
from app.skirmish.game.wording import (
    OUTCOMES,
    attack_name,
    damage_text,
    explained,
    option_text,
    weapon_text,
)
from app.ui.widgets import percent, plural
from pickings.factions.crews.model import STATISTICS
from pickings.factions.crews.weapons import Weapon
from pickings.factions.game import attack_figures as figures
from pickings.factions.game import attacks, corrections, doses
from pickings.factions.game.board import Board
from pickings.factions.game.damage import Defender, attack_odds
from pickings.factions.game.moves import GameMove
from pickings.factions.game.pools import Pool
from pickings.factions.game.profiles import Profile, profile
from pickings.factions.game.state import EXHAUSTED, ModelRef, Target, Test
from pickings.factions.game.weapons import known
from pickings.factions.traits import CRITICALS
from pickings.working import Working

NUMBERS = {
    "size": "Pool",
    "bonus": "Bonus Dice",
    "hits": "Hits",
    "luck_hits": "Luck Hits",
    "endurance": "Target’s Endurance",
    "harm": "Target’s Harm",
    "harm_limit": "Target’s Harm limit",
    **{name: f"Target’s {name.title()}" for name in STATISTICS},
    **{critical.id: f"{critical.name}’s result" for critical in CRITICALS.values()},
}


@dataclass(frozen=True)
class TargetRow:
    index: int
    name: str
    target: Target
    defender: Defender
    numbers: dict[str, int]


class TestPanel(Panel):
    @property
    def test(self) -> Test:
        return figures.under_way(self.board)

    @property
    def weapon(self) -> Weapon | None:
        return figures.weapon(self.board)

    @property
    def title(self) -> str:
        return f"{self.name(self.test.models[0])}: {attack_name(self.test.kind, None)}"

    @property
    def weapon_text(self) -> str:
        return f"{self.weapon.name}: {weapon_text(self.weapon)}" if self.weapon else ""

    @property
    def labels(self) -> dict[str, str]:
        return NUMBERS

    @property
    def numbers(self) -> dict[str, int]:
        return corrections.numbers(self.board)

    @cached_property
    def targets(self) -> list[TargetRow]:
        board, several = self.board, len(self.test.targets) > 1
        return [
            TargetRow(
                index,
                self.name(one.model)
                if one.model
                else f"Target {index + 1}"
                if several
                else "The target",
                one,
                figures.defender(board, one),
                corrections.target_numbers(board, index),
            )
            for index, one in enumerate(self.test.targets)
        ]

    @property
    def overrulings(self) -> list[tuple[GameMove | None, str, bool]]:
        return [
            (self.moves.find("overrule", row.id), row.name, row.id not in self.test.waived)
            for row in corrections.overrulable(self.board)
        ]

    def change(self, offer: doses.Offer) -> str:
        if self.test.hits is not None or self.test.aiming:
            return ""
        label, before = _prospect(self.board, offer.who)
        after = _prospect(doses.dosed(self.board, offer.chem, offer.who), offer.who)[1]
        return f"{label} {before}\u00a0→\u00a0{after}" if before != after else ""


def _prospect(board: Board, who: ModelRef) -> tuple[str, str]:
    """The figure by which a player judges a dose."""
    test = figures.under_way(board)
    if not test.is_attack:
        return "Pass", percent(figures.pool_of(board).passes)
    target = next((one for one in test.targets if one.model == who), test.targets[0])
    defender = figures.defender(board, target)
    if test.model is None:
        return "Endurance", str(defender.endurance)
    pool = figures.pool_of(board)
    if defender.non_lethal:
        return "Harm", percent(attack_odds(pool, defender)["harm"])
    return "Injury or worse", percent(_injury_or_worse(pool, defender))


def _injury_or_worse(pool: Pool, defender: Defender) -> Fraction:
    odds = attack_odds(pool, defender)
    return odds["injury"] + odds["incapacitated"]


class AimingPanel(TestPanel, template="skirmish/game/aiming.html"):
    @property
    def opponents(self) -> list[tuple[ModelRef, Profile]]:
        board = self.board
        return [(who, profile(board, who)) for who in board.opponents(figures.roller(board))]

    @property
    def friends(self) -> list[tuple[ModelRef, Profile]]:
        board, side = self.board, figures.roller(self.board).side
        return [(w, profile(board, w)) for w in attacks.possible_targets(board) if w.side == side]


class PoolPanel(TestPanel, template="skirmish/game/pool.html"):
    @cached_property
    def pool(self) -> Pool:
        return figures.pool_of(self.board)

    @property
    def by_hand(self) -> bool:
        """Whether the player sets the pool, as no weapon gives it."""
        return self.test.kind != "confusion" and not (self.weapon and self.weapon.dice)

    @property
    def options(self) -> list[tuple[GameMove | None, str, bool]]:
        return [
            (self.moves.find("option", one.id), option_text(self.board, one), one.on)
            for one in figures.options(self.board)
        ]

    @property
    def no_luck(self) -> tuple[GameMove | None, str, bool]:
        move = self.moves.find("option", figures.NO_LUCK)
        return move, "Leave out the Luck dice", figures.NO_LUCK in self.test.options

    @property
    def statistics(self) -> dict[str, int]:
        own = profile(self.board, figures.roller(self.board))
        return {name: own.figure(name).value for name in STATISTICS}

    @property
    def workings(self) -> list[tuple[str, Working]]:
        """Only for the figures that something has changed."""
        board, test = self.board, self.test
        found = {
            "Dice": figures.pool_size(board),
            "Luck": profile(board, figures.roller(board)).figure("luck"),
            test.statistic.title(): figures.statistic(board),
        }
        if len(test.targets) == 1:
            found["Target’s Endurance"] = figures.endurance(board, test.targets[0])
        return [(label, figure) for label, figure in found.items() if figure.steps[1:]]

    @property
    def no_bonus(self) -> str:
        restriction = figures.bonus_restriction(self.board)
        return restriction.reason if restriction else ""

    @property
    def notes(self) -> list[str]:
        """What the player's own text says of traits that the rules do not know."""
        traits = self.weapon.traits if self.weapon else ()
        return [explained(trait) for trait in traits if trait.text and not known(trait)]

    def outcomes(self, row: TargetRow) -> list[tuple[str, Fraction]]:
        odds = attack_odds(self.pool, row.defender)
        return [(label, odds[outcome]) for outcome, label in OUTCOMES.items()]

    def injury_or_worse(self, row: TargetRow) -> Fraction:
        return _injury_or_worse(self.pool, row.defender)

    @property
    def first_dice(self) -> tuple[str, range]:
        """The dice that are asked for first, and the Hits that they can give."""
        pool = self.pool
        named = (
            plural(pool.luck, "Luck die", "Luck dice")
            if pool.luck
            else plural(pool.dice, "die", "dice")
        )
        return named, range((pool.luck or pool.dice) + 1 if pool.hit_on else 1)


class IncomingPanel(TestPanel, template="skirmish/game/incoming.html"):
    pass


class RolledPanel(TestPanel, template="skirmish/game/rolled.html"):
    def verdict(self, row: TargetRow) -> str:
        return damage_text(figures.damage_to(self.board, row.target))

    def grounds(self, row: TargetRow) -> str:
        parts = [f"{plural(self.test.hits or 0, 'Hit')} against Endurance {row.defender.pierced}"]
        for effect in row.defender.effects:
            critical, count = effect.critical, row.target.counts.get(effect.critical.id)
            if count is not None and critical.endurance_test:
                parts.append(f"{critical.name} Test: {plural(count, 'Hit')}")
            elif count is not None:
                above = f"above {critical.against.title()} {effect.figure}"
                parts.append(f"{critical.name}: {count} of {effect.dice} {above}")
        return ". ".join(parts)

    @cached_property
    def owed(self) -> tuple[str, Pool] | None:
        """The Test that a Critical Effect makes a target take, in words and as a pool."""
        if not (owed := figures.owed_test(self.board)):
            return None
        row, effect = self.targets[owed[0]], owed[1]
        needed = row.defender.harm + figures.damage_to(self.board, row.target).harm
        return (
            f"{effect.critical.name}: {row.name} needs {plural(needed, 'Hit')}, or is injured.",
            effect.test,
        )

    @property
    def criticals(self) -> list[str]:
        written = self.weapon.criticals if self.weapon and self.test.luck_hits else ()
        rows = ((one, known(one)) for one in written)
        return [explained(one) for one, row in rows if not (row and row.id in self.test.waived)]

    @property
    def spent(self) -> bool:
        """Whether the attacker will be left Exhausted, so that its Turn is likely over."""
        now = profile(self.board, figures.roller(self.board))
        back = any(chem.recovers_fatigue for chem in now.at_work)
        return now.condition.fatigue == EXHAUSTED and not back
