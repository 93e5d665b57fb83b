"""Confusion Tests, which follow an Incapacitation (F20)."""

from dataclasses import replace

from pickings.errors import Refused
from pickings.factions.game import attacks, marks
from pickings.factions.game.attack_figures import roller, under_way
from pickings.factions.game.board import Board
from pickings.factions.game.events import Did, Unconfused
from pickings.factions.game.profiles import profile
from pickings.factions.game.state import Fall, ModelRef, Test
from pickings.factions.game.turns import busy_restriction, tire
from pickings.moves import Restriction, enforce

POOL = 2


def owed(board: Board, side: int) -> Fall | None:
    """The earliest fall for which some friend may still have to test."""
    return next((fall for fall in board.side(side).falls if _friends(board, side, fall)), None)


def shaken_side(board: Board) -> int | None:
    return next((side for side in range(len(board.crews)) if owed(board, side)), None)


def untested(board: Board, side: int) -> tuple[ModelRef, ...]:
    """Only the player knows which of them are within 3″."""
    fall = owed(board, side)
    return _friends(board, side, fall) if fall else ()


def _friends(board: Board, side: int, fall: Fall) -> tuple[ModelRef, ...]:
    return tuple(who for who in board.standing(side) if who.model not in fall.tested)


def begin(board: Board, who: ModelRef) -> Board:
    enforce(busy_restriction(board))
    now = profile(board, who)
    for perk in now.perks:
        if perk.never_confused:
            return _tested(board, who).noting(Unconfused(perk.id, now.model.name))
    test = Test("confusion", who, "intelligence", POOL)
    return board.with_game(replace(board.game, test=test, rummage=None))


def failed(board: Board) -> ModelRef | None:
    """The model that has just failed a Confusion Test."""
    test = board.game.test
    return test.model if test and test.kind == "confusion" and test.hits == 0 else None


def fatigue_restriction(board: Board, who: ModelRef) -> Restriction | None:
    if board.condition(who).exhausted:
        reason = f"{board.model(who).name} is Exhausted and must flee."
        return Restriction(reason, "F20", firm=False)
    return None


def pass_test(board: Board) -> Board:
    if not under_way(board, rolled=True).hits:
        raise Refused("The model must take 1 Fatigue or flee.", "F20")
    return shrug_off(board, roller(board))


def suffer(board: Board, flees: bool, anyway: bool = False) -> Board:
    who = failed(board)
    if who is None:
        raise Refused("No model has failed a Confusion Test.", "F20")
    if flees:
        return marks.flee(shrug_off(board, who), who)
    enforce(fatigue_restriction(board, who), anyway)
    if not profile(board, who).hardy:
        board = tire(board, who).noting(Did(board.model(who).name, "confused"))
    return shrug_off(board, who)


def shrug_off(board: Board, who: ModelRef) -> Board:
    """Close the Test with nothing further happening to the model."""
    return _tested(attacks.close(board), who)


def settle(board: Board, side: int) -> Board:
    """No other friend is within 3″ of the fall in hand."""
    done, old = owed(board, side), board.side(side)
    return board.with_side(side, replace(old, falls=tuple(f for f in old.falls if f is not done)))


def _tested(board: Board, who: ModelRef) -> Board:
    fall, side = owed(board, who.side), board.side(who.side)
    if fall is None or who.model in fall.tested:
        return board
    taken = replace(fall, tested=(*fall.tested, who.model)[-len(board.roster(who.side)) :])
    falls = (taken if other is fall else other for other in side.falls)
    left = tuple(other for other in falls if _friends(board, who.side, other))
    return board.with_side(who.side, replace(side, falls=left))
