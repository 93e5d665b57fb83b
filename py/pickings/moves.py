"""What may be done now, and why anything else may not. Screens and random play read one list."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from pickings.dice import Dice
from pickings.errors import Refused

State = TypeVar("State")
Stage = TypeVar("Stage", bound=str)
Name = TypeVar("Name", bound=str)


@dataclass(frozen=True)
class Restriction:
    """Why a move is barred. One that is not `firm` may be overruled: a player's book may differ."""

    reason: str
    rule: str = ""
    firm: bool = True


def enforce(restriction: Restriction | None, anyway: bool = False) -> None:
    if restriction and (restriction.firm or not anyway):
        raise Refused(restriction.reason, restriction.rule)


@dataclass(frozen=True)
class Move(Generic[State, Name]):
    """`subject` tells moves of one name apart: which model, chem or obstacle."""

    name: Name
    play: Callable[[State, Dice], State]
    restriction: Restriction | None = None
    subject: object = None


@dataclass(frozen=True)
class Moves(Generic[State, Stage, Name]):
    """The stage that a game has reached, and the moves that belong to it, barred ones included."""

    stage: Stage
    listed: tuple[Move[State, Name], ...]

    @property
    def legal(self) -> tuple[Move[State, Name], ...]:
        return tuple(move for move in self.listed if move.restriction is None)

    def named(self, name: Name) -> tuple[Move[State, Name], ...]:
        return tuple(move for move in self.listed if move.name == name)

    def find(self, name: Name, subject: object = None) -> Move[State, Name] | None:
        return next((move for move in self.named(name) if move.subject == subject), None)
