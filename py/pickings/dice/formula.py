"""Dice notation: `2d6`, `d%`, `1d8+1d12`, `1d4+1`, `2d4 × 10`, or a plain number."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from pickings.dice.rolls import MOST_DICE, MOST_SIDES, Ask, Roll
from pickings.errors import Invalid
from pickings.limits import within

LARGEST_NUMBER = 1_000_000
LONGEST_FORMULA = 60

_DIE = r"\d*d(?:\d+|%)"
_SUM = rf"(?:{_DIE}|-?\d+)(?:\+{_DIE}|[+-]\d+)*"
_FORMULA = re.compile(rf"(?:\((?P<inner>{_SUM})\)|(?P<bare>{_SUM}))(?:\*(?P<times>\d+))?")
_TERM = re.compile(r"(\d*)d(\d+|%)|(-?\d+)")
_SIGNS = str.maketrans("x×−–", "**--")


@dataclass(frozen=True)
class Formula:
    """The sum of `dice`, each a count and its sides, and `bonus`, all multiplied by `times`."""

    dice: tuple[tuple[int, int], ...] = ()
    bonus: int = 0
    times: int = 1

    def __post_init__(self) -> None:
        for count, sides in self.dice:
            within("The number of dice", count, 1, MOST_DICE)
            within("A die's number of sides", sides, 1, MOST_SIDES)
        within("The number of dice", sum(count for count, _ in self.dice), 0, MOST_DICE)
        within("The number added to the dice", self.bonus, -LARGEST_NUMBER, LARGEST_NUMBER)
        within("The multiplier", self.times, 1, LARGEST_NUMBER)

    @classmethod
    def parse(cls, text: str) -> "Formula":
        # Spaces go only around signs: "2 3" is not 23.
        spaced = text[: LONGEST_FORMULA + 1].strip().lower().translate(_SIGNS)
        found = _FORMULA.fullmatch(re.sub(r"\s*([-+*()d])\s*", r"\1", spaced))
        if not found or len(text) > LONGEST_FORMULA:
            shown = text[:LONGEST_FORMULA]
            raise Invalid(f"“{shown}” is not dice. Write them like 2d6, 1d4+1 or 1d6 × 10.")
        terms = _TERM.findall(found["inner"] or found["bare"])
        if found["bare"] and found["times"] and len(terms) > 1:
            raise Invalid(f"Put brackets round what “{text}” multiplies, like (1d4+1) × 10.")
        dice = tuple(
            (int(count or 1), 100 if sides == "%" else int(sides))
            for count, sides, _ in terms
            if sides
        )
        return cls(dice, sum(int(n) for _, _, n in terms if n), int(found["times"] or 1))

    def __str__(self) -> str:
        text = "+".join(f"{count}d{sides}" for count, sides in self.dice)
        if not text:
            text = str(self.bonus)
        elif self.bonus:
            text += f"{self.bonus:+}"
        if self.times == 1:
            return text
        return f"({text})×{self.times}" if "+" in text or "-" in text else f"{text}×{self.times}"

    @property
    def lowest(self) -> int:
        return (sum(count for count, _ in self.dice) + self.bonus) * self.times

    @property
    def highest(self) -> int:
        return (sum(count * sides for count, sides in self.dice) + self.bonus) * self.times

    def asks(self, purpose: str) -> tuple[Ask, ...]:
        return tuple(Ask(purpose, count, sides) for count, sides in self.dice)

    def total(self, rolls: Sequence[Roll]) -> int:
        """The result, given the rolls for `asks`."""
        return (sum(roll.value for roll in rolls) + self.bonus) * self.times

    def ways(self) -> dict[int, int]:
        """In how many ways each result can come up. The cost grows with dice times results."""
        ways = [1]
        for count, sides in self.dice:
            for _ in range(count):
                running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
                ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
        return {self.lowest + step * self.times: n for step, n in enumerate(ways)}
