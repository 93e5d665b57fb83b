"""A pool of d10s (F15), with its exact odds."""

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

    def roll(self, dice: Dice, whose: str = "the") -> tuple[tuple[Roll, ...], int]:
        """The rolls, whose values add up to the Hits, and the number of Luck Hits.

        The dice that Luck earns join the ordinary ones, so real dice take two answers at most.
        """
        rolls = self._roll(dice, f"{whose} Luck dice", self.luck)
        earned = sum(rolled.value for rolled in rolls)
        others = f"{whose} ordinary dice" + (f", with {earned} earned by Luck" if earned else "")
        return rolls + self._roll(dice, others, self.dice - self.luck + earned), earned

    def _roll(self, dice: Dice, purpose: str, count: int) -> tuple[Roll, ...]:
        return dice.roll(Ask(purpose, count, SIDES, "hits", self.hit_on)) if count else ()

    def ways_without_luck(self) -> list[int]:
        """The part of `ways` in which no Luck die hits."""
        misses: int = ((SIDES - self.hit_on) * SIDES) ** self.luck
        return [misses * weight for weight in Pool(self.dice - self.luck, 0, self.hit_on).ways()]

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
    def most_hits(self) -> int:
        return self.dice + self.luck if self.hit_on else 0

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
