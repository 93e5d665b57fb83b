"""What a rule asks to have rolled, and the record of what came up."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pickings.errors import Invalid
from pickings.limits import within

MOST_DICE = 1_000
MOST_SIDES = 1_000_000

# What matters about the dice, and so the one number that a player with real dice has to give.
# Only "faces" needs every die.
Reading = Literal["faces", "sum", "highest", "lowest", "hits", "above"]


@dataclass(frozen=True)
class Ask:
    """`purpose` completes the sentence "I need 2d10 for ..."."""

    purpose: str
    count: int
    sides: int
    reading: Reading = "sum"
    hit_on: int = 0  # "hits" counts the dice at or under this, and "above" the others

    def __post_init__(self) -> None:
        within("The number of dice", self.count, 1, MOST_DICE)
        within("A die's number of sides", self.sides, 1, MOST_SIDES)

    @property
    def notation(self) -> str:
        return f"{self.count}d{self.sides}"

    @property
    def counts_dice(self) -> bool:
        return self.reading in ("hits", "above")

    @property
    def numbers_needed(self) -> int:
        return self.count if self.reading == "faces" else 1

    @property
    def possible(self) -> range:
        """What each number given for real dice can be."""
        if self.reading == "sum":
            return range(self.count, self.count * self.sides + 1)
        if self.reading == "hits":
            return range(self.count + 1 if self.hit_on > 0 else 1)
        if self.reading == "above":
            return range(self.count + 1 if self.hit_on < self.sides else 1)
        return range(1, self.sides + 1)

    def accept(self, number: int) -> int:
        """Check one number given for real dice. A face marked 0 or 00 is the highest."""
        possible = self.possible
        if number == 0 and possible in (range(1, 11), range(1, 101)) and not self.counts_dice:
            return self.sides
        if number not in possible:
            dice = f"A d{self.sides}" if possible == range(1, self.sides + 1) else self.notation
            unit = " Hits" if self.reading == "hits" else ""
            raise Invalid(f"{dice} gives {possible[0]} to {possible[-1]}{unit}, not {number}.")
        return number

    def read(self, faces: Sequence[int]) -> int:
        if self.reading == "highest":
            return max(faces)
        if self.reading == "lowest":
            return min(faces)
        return sum(map(self.counts, faces)) if self.counts_dice else sum(faces)

    def counts(self, face: int) -> bool:
        return (face > self.hit_on) == (self.reading == "above")

    def showing(self, faces: Sequence[int]) -> "Roll":
        """The roll in which the dice show these faces."""
        return Roll(self, self.read(faces), tuple(faces))

    def answered(self, numbers: Sequence[int]) -> "Roll":
        """The roll that a player reports with `numbers_needed` numbers."""
        accepted = tuple(self.accept(number) for number in numbers)
        if not self.counts_dice and len(accepted) == self.count:
            return Roll(self, self.read(accepted), accepted, typed=True)
        return Roll(self, accepted[0], typed=True)


@dataclass(frozen=True)
class Roll:
    """`faces` is empty when a player gave only the total, the kept die or the Hits."""

    ask: Ask
    value: int
    faces: tuple[int, ...] = ()
    typed: bool = False

    def __post_init__(self) -> None:
        ask = self.ask
        if self.faces or ask.reading == "faces":
            fits = (
                len(self.faces) == ask.count
                and all(1 <= face <= ask.sides for face in self.faces)
                and self.value == ask.read(self.faces)
            )
        else:
            fits = self.value in ask.possible
        if not fits:
            raise Invalid(f"{ask.notation} cannot have given the roll recorded for {ask.purpose}.")

    @property
    def kept(self) -> tuple[bool, ...]:
        """For each face, whether it counts."""
        if self.ask.counts_dice:
            return tuple(map(self.ask.counts, self.faces))
        if self.ask.reading in ("highest", "lowest") and self.faces:
            first = self.faces.index(self.value)
            return tuple(place == first for place in range(len(self.faces)))
        return (True,) * len(self.faces)
