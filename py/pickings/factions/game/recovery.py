"""Getting things back: Harm, Injuries and Fatigue, and doses that were never used."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from pickings.factions.chems import CHEMS
from pickings.factions.game.board import Board
from pickings.factions.game.events import DoseReturned, Recovered
from pickings.factions.game.profiles import Profile, profile
from pickings.factions.game.state import ModelRef
from pickings.factions.perks import Perk

Relief = Literal["harm", "injury", "neither"]


def recover(
    board: Board, who: ModelRef, cause: str, harm: int = 0, injuries: int = 0, fatigue: int = 0
) -> Board:
    """Up to these amounts."""
    old = board.condition(who)
    harm, injuries, fatigue = (
        min(harm, old.harm),
        min(injuries, old.injuries),
        min(fatigue, old.fatigue),
    )
    if not (harm or injuries or fatigue):
        return board
    new = replace(
        old, harm=old.harm - harm, injuries=old.injuries - injuries, fatigue=old.fatigue - fatigue
    )
    board = board.with_condition(who, new)
    return board.noting(Recovered(board.model(who).name, cause, harm, injuries, fatigue))


def as_round_starts(board: Board) -> Board:
    for who in board.standing_with(lambda condition: condition.harm):
        for perk in profile(board, who).perks:
            board = recover(board, who, perk.id, harm=perk.recovers_each_round)
    return board


def healer(now: Profile) -> Perk | None:
    """The perk by which any chem heals this model."""
    return next((perk for perk in now.perks if perk.chems_heal), None)


def after_a_chem(board: Board, who: ModelRef) -> Board:
    """The player is asked only if there is both Harm and an Injury to choose from."""
    now = profile(board, who)
    old = now.condition
    if not healer(now):
        return board
    if old.harm and old.injuries:
        return board.with_condition(who, replace(old, may_recover=True))
    return relieve(board, who, "harm" if old.harm else "injury")


def choosing(board: Board) -> ModelRef | None:
    return next(iter(board.standing_with(lambda condition: condition.may_recover)), None)


def relieve(board: Board, who: ModelRef, relief: Relief) -> Board:
    old, perk = board.condition(who), healer(profile(board, who))
    board = board.with_condition(who, replace(old, may_recover=False))
    if perk is None:
        return board
    return recover(board, who, perk.id, old.harm * (relief == "harm"), int(relief == "injury"))


def return_doses(board: Board, who: ModelRef, chem_ids: Iterable[str]) -> Board:
    """Not those of a model that chems heal: they have had an effect already."""
    for chem_id in () if healer(profile(board, who)) else chem_ids:
        board = board.with_crew(board.crew(who.side).gaining(CHEMS[chem_id]))
        board = board.noting(DoseReturned(chem_id))
    return board
