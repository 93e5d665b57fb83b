"""The step that a Rummage has reached, and what may be done at it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from pickings.dice import Dice
from pickings.factions.crews.rummage_state import Stage
from pickings.factions.d10 import FACES
from pickings.factions.rummage import steps
from pickings.factions.rummage.steps import Rummaging
from pickings.moves import Move, Moves

Name = Literal[
    "roll", "set_die", "reroll", "take_caps", "take_chem", "take_rare", "keep_rare", "decline"
]
RummageMove = Move[Rummaging, Name]
RummageMoves = Moves[Rummaging, Stage, Name]


@dataclass(frozen=True)
class Reroll:
    places: tuple[int, ...]
    spotter: bool


REROLLS = tuple(
    Reroll(places, spotter) for spotter in (True, False) for places in ((0,), (1,), (0, 1))
)


def moves(now: Rummaging) -> RummageMoves:
    """A move's `play` goes ahead against any restriction that is not firm."""
    return Moves(now.rummage.stage, tuple(_listed(now)))


def _listed(now: Rummaging) -> Iterator[RummageMove]:
    stage = now.rummage.stage
    if stage == "ready":
        yield Move("roll", steps.roll)
        barred = steps.set_die_restriction(now)
        for chem in steps.die_setters(now):
            for face in FACES:
                yield Move("set_die", partial(_set_die, chem.id, face), barred, (chem.id, face))
    if stage == "choosing":
        for again in REROLLS:
            barred = steps.reroll_restriction(now, again.places, again.spotter)
            yield Move("reroll", partial(_reroll, again), barred, again)
        yield Move("take_caps", steps.take_caps)
        yield Move("take_rare", steps.take_rare, steps.rare_restriction(now))
    if stage in ("choosing", "second"):
        for chem in now.find.chems:
            barred = now.crew.limit_restriction(chem)
            yield Move("take_chem", partial(_take_chem, chem.id), barred, chem.id)
    if stage == "limit":
        yield Move("keep_rare", steps.keep_rare)
    if stage in ("limit", "second"):
        yield Move("decline", steps.decline)


def _set_die(chem_id: str, face: int, now: Rummaging, _: Dice) -> Rummaging:
    return steps.set_die(now, chem_id, face, anyway=True)


def _reroll(again: Reroll, now: Rummaging, dice: Dice) -> Rummaging:
    return steps.reroll(now, again.places, dice, again.spotter, anyway=True)


def _take_chem(chem_id: str, now: Rummaging, dice: Dice) -> Rummaging:
    return steps.take_chem(now, chem_id, dice, anyway=True)
