"""Confusion Tests, which follow an Incapacitation (F20)."""

from dataclasses import replace

from pickings.errors import Refused
from pickings.factions.game import attacks, marks
from pickings.factions.game.board import Board
from pickings.factions.game.events import (
    Did,
    Unconfused,
)
from pickings.factions.game.state import ModelRef, Test
from pickings.factions.game.turns import busy_restriction, tire
from pickings.factions.perks import perks_called
from pickings.moves import Restriction, enforce

POOL = 2


def untested(board: Board, side: int) -> tuple[ModelRef, ...]:
    """The friends who may still have to test. Only the player knows which are within 3″."""
    shaken = board.side(side)
    if not shaken.shaken_by:
        return ()
    return tuple(who for who in board.standing(side) if who.model not in shaken.tested)


def begin(board: Board, who: ModelRef) -> Board:
    enforce(busy_restriction(board))
    model = board.model(who)
    for perk in perks_called(model.perk_ids):
        if perk.never_confused:
            return _tested(board, who).noting(Unconfused(perk.id, model.name))
    return board.with_game(
        replace(board.game, test=Test("confusion", who, "intelligence", POOL), rummage=None)
    )


def failed(board: Board) -> ModelRef | None:
    """The model that has just failed a Confusion Test."""
    test = board.game.test
    return test.model if test and test.kind == "confusion" and test.hits == 0 else None


def fatigue_restriction(board: Board, who: ModelRef) -> Restriction | None:
    if board.condition(who).exhausted:
        return Restriction(
            f"{board.model(who).name} is Exhausted and must flee.", "F20", firm=False
        )
    return None


def pass_test(board: Board) -> Board:
    """Close a Confusion Test that the model has passed."""
    who = attacks.roller(board)
    return _tested(attacks.resolve(board), who)


def suffer(board: Board, flees: bool, anyway: bool = False) -> Board:
    who = failed(board)
    if who is None:
        raise Refused("No model has failed a Confusion Test.", "F20")
    if flees:
        board = marks.flee(board, who)
    else:
        enforce(fatigue_restriction(board, who), anyway)
        board = tire(board, who).noting(Did(board.model(who).name, "confused"))
    return shrug_off(board, who)


def shrug_off(board: Board, who: ModelRef) -> Board:
    """Close the Test with nothing further happening to the model."""
    return _tested(attacks.close(board), who)


def settle(board: Board, side: int) -> Board:
    """No other friend is within 3″."""
    return board.with_side(side, replace(board.side(side), shaken_by="", tested=()))


def _tested(board: Board, who: ModelRef) -> Board:
    side = board.side(who.side)
    board = board.with_side(
        who.side,
        replace(board.side(who.side), tested=tuple(dict.fromkeys((*side.tested, who.model)))),
    )
    return board if untested(board, who.side) else settle(board, who.side)
