"""A pool of d10s (F15) and the damage that its Hits do (F17), with their exact odds."""

from dataclasses import dataclass
from fractions import Fraction

from pickings.dice import Ask, Dice, Roll
from pickings.factions.d10 import SIDES


@dataclass(frozen=True)
class Pool:
    """`luck` of the `dice` are Luck dice. A die at or under `hit_on` is a Hit."""

    dice: int
    luck: int
    hit_on: int

    @classmethod
    def of(cls, dice: int, luck: int, statistic: int) -> "Pool":
        return cls(dice, min(luck, dice), min(statistic, SIDES - 1))

    def roll(self, dice: Dice) -> tuple[tuple[Roll, ...], int]:
        """The rolls, whose values add up to the Hits, and the number of Luck Hits."""
        counts = {"the Luck dice": self.luck, "the ordinary dice": self.dice - self.luck}
        rolls = dice.roll(*(self._ask(purpose, n) for purpose, n in counts.items() if n))
        luck_hits = rolls[0].value if self.luck else 0
        if luck_hits:
            rolls += dice.roll(self._ask("the dice earned by Luck", luck_hits))
        return rolls, luck_hits

    def _ask(self, purpose: str, count: int) -> Ask:
        return Ask(purpose, count, SIDES, "hits", self.hit_on)

    def ways(self) -> list[int]:
        """The weight of each number of Hits, from none upwards."""
        hit, miss = self.hit_on, SIDES - self.hit_on
        lucky = [(miss * SIDES, hit * miss, hit * hit)] * self.luck
        ways = [1]
        for die in (*lucky, *[(miss, hit)] * (self.dice - self.luck)):
            grown = [0] * (len(ways) + len(die) - 1)
            for hits, weight in enumerate(ways):
                for more, chance in enumerate(die):
                    grown[hits + more] += weight * chance
            ways = grown
        return ways

    @property
    def passes(self) -> Fraction:
        return 1 - Fraction(SIDES - self.hit_on, SIDES) ** self.dice

    @property
    def mean_hits(self) -> Fraction:
        hit = Fraction(self.hit_on, SIDES)
        return hit * (self.dice + self.luck * hit)

    @property
    def critical(self) -> Fraction:
        return 1 - Fraction(SIDES - self.hit_on, SIDES) ** self.luck


@dataclass(frozen=True)
class Damage:
    harm: int = 0
    injuries: int = 0
    incapacitated: bool = False

    def __str__(self) -> str:
        parts = ["1 Injury"] * self.injuries + ["1 Harm"] * self.harm
        return ", ".join(parts + ["Incapacitated"] * self.incapacitated) or "no damage"

    @property
    def worst(self) -> str:
        """One of `OUTCOMES`."""
        return OUTCOMES[3 if self.incapacitated else 2 if self.injuries else self.harm]


OUTCOMES = ("Nothing", "Harm", "Injury", "Incapacitated")


@dataclass(frozen=True)
class Target:
    """`health_left` is Health less Injuries, or None for a model that is not on this phone."""

    endurance: int
    harm: int
    harm_limit: int
    health_left: int | None = None

    def damage(self, hits: int) -> Damage:
        if not hits:
            return Damage()
        if hits >= 2 * self.endurance:
            return Damage(incapacitated=True)
        room = self.harm < self.harm_limit
        if hits < self.endurance and room:
            return Damage(harm=1)
        falls = self.health_left is not None and self.health_left <= 1
        return Damage(int(room), 1, falls)


def attack_odds(pool: Pool, target: Target) -> dict[str, Fraction]:
    """The chance of each of `OUTCOMES` being the worst that the Attack does."""
    ways = pool.ways()
    weights = dict.fromkeys(OUTCOMES, 0)
    for hits, weight in enumerate(ways):
        weights[target.damage(hits).worst] += weight
    return {outcome: Fraction(weight, sum(ways)) for outcome, weight in weights.items()}
