"""Real dice. An action that runs out of typed rolls waits here, and is then run again."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.store.kinds import Kind
from app.ui.view import View
from pickings.dice import Ask, Roll
from pickings.errors import Invalid
from pickings.limits import within

MOST_KEYS = 24  # past this, the number is typed


@dataclass(frozen=True)
class Pending:
    id: str
    address: str
    action: str
    fields: dict[str, tuple[str, ...]]
    answered: tuple[Roll, ...] = ()
    asks: tuple[Ask, ...] = ()
    numbers: tuple[int, ...] = ()  # given so far for the first ask

    def __post_init__(self) -> None:
        most = self.asks[0].numbers_needed - 1 if self.asks else 0
        within("The count of dice entered", len(self.numbers), 0, most)

    @property
    def keys(self) -> Sequence[int]:
        possible = self.asks[0].possible
        return possible if len(possible) <= MOST_KEYS else ()

    def given(self, typed: str) -> "Pending":
        """Take one number, or several for the dice in the order in which they are asked."""
        words = re.split(r"[\s,;]+", typed.strip(" ,;"))
        if not all(word.isdecimal() and len(word) < 12 for word in words):
            raise Invalid("Type the number that the dice show.", "numbers")
        needed = sum(ask.numbers_needed for ask in self.asks) - len(self.numbers)
        if len(words) > needed:
            raise Invalid(f"That is {len(words)} numbers, and I need {needed}.", "numbers")
        pending = self
        try:
            for word in words:
                pending = pending._with(int(word))
        except Invalid as error:
            raise Invalid(str(error), "numbers") from error
        return pending

    def taken_back(self) -> "Pending":
        """Without the last number. The action, run again, says what is then to be asked."""
        if self.numbers:
            return replace(self, numbers=self.numbers[:-1])
        return replace(self, answered=self.answered[:-1], asks=())

    def finished_with(self, roll: Roll) -> "Pending":
        """Keep the faces already given for the first ask, and take the others from `roll`."""
        faces = (*self.numbers, *roll.faces[len(self.numbers) :])
        return replace(
            self, answered=(*self.answered, roll.ask.showing(faces)), asks=(), numbers=()
        )

    def _with(self, number: int) -> "Pending":
        ask = self.asks[0]
        numbers = (*self.numbers, ask.accept(number))
        if len(numbers) < ask.numbers_needed:
            return replace(self, numbers=numbers)
        answered = (*self.answered, ask.answered(numbers))
        return replace(self, answered=answered, asks=self.asks[1:], numbers=())


class KeypadView(View, template="keypad/keypad.html"):
    pending: Pending


PENDING = Kind("pending", Pending, local=True)
PENDING_ID = "dice"
