"""The moments of a Game that its Battle report tells, and that careers and Quests count."""

from dataclasses import replace

from pickings.factions.crews.fixture import MOST_HIGHLIGHTS, Actor, Highlight
from pickings.factions.crews.stash import Haul
from pickings.factions.game.board import Board
from pickings.factions.game.state import ModelRef


def rummaged(board: Board, who: ModelRef, haul: Haul) -> Board:
    return _noting(board, Highlight(board.game.round, "rummaged", _actor(board, who), haul=haul))


def fell(board: Board, who: ModelRef | None, by: ModelRef | None, fled: bool = False) -> Board:
    """None is a model on another phone, and for `by` also nobody."""
    fall = Highlight(
        board.game.round, "fled" if fled else "fell", _actor(board, who), _actor(board, by)
    )
    return _counted(_noting(board, fall), fall, 1)


def restored(board: Board, who: ModelRef) -> Board:
    """Take back the model's fall."""
    for fall in reversed(board.game.highlights):
        if fall.kind != "rummaged" and fall.who and ModelRef(fall.who.side, fall.who.model) == who:
            kept = tuple(other for other in board.game.highlights if other is not fall)
            return _counted(_with(board, kept), fall, -1)
    return board


def credited(board: Board, fall: Highlight) -> int | None:
    """The side that took an enemy model down. A fall marked by hand goes to the other crew."""
    if fall.kind != "fell" or fall.friendly:
        return None
    side = 1 - fall.who.side if fall.who else fall.by.side if fall.by else 0
    return side if side < len(board.crews) else None


def _actor(board: Board, who: ModelRef | None) -> Actor | None:
    return Actor(who.side, who.model, board.model(who).name) if who else None


def _with(board: Board, highlights: tuple[Highlight, ...]) -> Board:
    return replace(board, game=replace(board.game, highlights=highlights[-MOST_HIGHLIGHTS:]))


def _noting(board: Board, highlight: Highlight) -> Board:
    return _with(board, (*board.game.highlights, highlight))


def _counted(board: Board, fall: Highlight, count: int) -> Board:
    side = credited(board, fall)
    return board if side is None else board.with_crew(board.crew(side).counting("takedowns", count))
