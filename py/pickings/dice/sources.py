"""Where rolls come from: a random generator, or a player's real dice."""

from collections.abc import Sequence
from random import Random
from typing import Protocol

from pickings.dice.rolls import Ask, Roll


class Dice(Protocol):
    def roll(self, *asks: Ask) -> tuple[Roll, ...]:
        """One roll for each ask. Rolls that do not depend on each other go in one call."""


class DiceNeeded(Exception):
    """The typed rolls have run out. Run the same rule again with `answered` and these."""

    def __init__(self, asks: Sequence[Ask], answered: Sequence[Roll]) -> None:
        super().__init__("I need " + ", ".join(f"{a.notation} for {a.purpose}" for a in asks))
        self.asks = tuple(asks)
        self.answered = tuple(answered)


class Rolled:
    def __init__(self, generator: Random) -> None:
        self._generator = generator

    def roll(self, *asks: Ask) -> tuple[Roll, ...]:
        face = self._generator.randint
        return tuple(ask.showing([face(1, ask.sides) for _ in range(ask.count)]) for ask in asks)


class Typed:
    """Replays a player's rolls in order. Past them it turns to `rest`, or asks for more."""

    def __init__(self, answers: Sequence[Roll], rest: Dice | None = None) -> None:
        self._answers = list(answers)
        self._used = 0
        self._rest = rest

    def roll(self, *asks: Ask) -> tuple[Roll, ...]:
        start = self._used
        for ask in asks:
            if self._used == len(self._answers) or self._answers[self._used].ask != ask:
                # An answer to another question is void, and so are all that followed from it.
                del self._answers[self._used :]
                break
            self._used += 1
        given = tuple(self._answers[start : self._used])
        missing = asks[len(given) :]
        if not missing:
            return given
        if self._rest is None:
            raise DiceNeeded(missing, self._answers)
        return given + self._rest.roll(*missing)
