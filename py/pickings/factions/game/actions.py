"""The Actions that need no dice (F25): moving, ordering friends to follow, and Patch Up."""

from dataclasses import replace

from pickings.factions.game import marks, recovery
from pickings.factions.game.board import Board
from pickings.factions.game.events import Did
from pickings.factions.game.profiles import profile
from pickings.factions.game.state import EXHAUSTED, ModelRef
from pickings.factions.game.turns import (
    action_restriction,
    active_model,
    busy_restriction,
    take_action,
    tire,
    unfit_restriction,
)
from pickings.moves import Restriction, enforce

HURRY = 2
PATCH_UP = 2


def _engaged_restriction(board: Board, who: ModelRef) -> Restriction | None:
    if board.condition(who).engaged:
        return Restriction(f"{board.model(who).name} is Engaged.", "F25", firm=False)
    return None


def _hurry_restriction(board: Board, who: ModelRef, hurry: bool) -> Restriction | None:
    if hurry and board.condition(who).fatigue + HURRY > EXHAUSTED:
        reason = f"Hurrying takes {HURRY} Fatigue, and {board.model(who).name} has some already."
        return Restriction(reason, "F25", firm=False)
    return None


def _act(board: Board, fatigue: int = 1) -> Board:
    board = take_action(board, active_model(board), fatigue)
    return board.with_game(replace(board.game, rummage=None))


def move_restriction(board: Board, hurry: bool) -> Restriction | None:
    who = active_model(board)
    return action_restriction(board, who) or _hurry_restriction(board, who, hurry)


def move(board: Board, hurry: bool = False, anyway: bool = False) -> Board:
    """Get Moving or, for an Engaged model, Back Off."""
    enforce(move_restriction(board, hurry), anyway)
    who = active_model(board)
    engaged, name = board.condition(who).engaged, board.model(who).name
    board = marks.disengage(_act(board, HURRY if hurry else 1), who)
    friends = tuple(friend.model for friend in board.standing(who.side) if friend != who)
    progress = board.game.progress
    board = board.with_progress(
        replace(progress, moved=progress.moved or not engaged, may_order=friends)
    )
    return board.noting(Did(name, "backed_off" if engaged else "hurried" if hurry else "moved"))


def order_restriction(board: Board, friend: ModelRef, hurry: bool) -> Restriction | None:
    if friend.side != board.game.turn or friend.model not in board.game.progress.may_order:
        return Restriction("Friends are ordered once, straight after a move.", "F25")
    return (
        busy_restriction(board)
        or unfit_restriction(board, friend)
        or _engaged_restriction(board, friend)
        or _hurry_restriction(board, friend, hurry)
    )


def order(board: Board, friend: ModelRef, hurry: bool = False, anyway: bool = False) -> Board:
    enforce(order_restriction(board, friend, hurry), anyway)
    progress = board.game.progress
    left = tuple(key for key in progress.may_order if key != friend.model)
    board = tire(
        board.with_progress(replace(progress, may_order=left)), friend, HURRY if hurry else 1
    )
    return board.noting(Did(board.model(friend).name, "hurried" if hurry else "followed"))


def patch_up_amount(board: Board) -> int:
    perks = profile(board, active_model(board)).perks
    return max([PATCH_UP, *(perk.patches_friends for perk in perks)])


def patients(board: Board) -> tuple[ModelRef, ...]:
    """The Active model, and for a Medic any friend with Harm."""
    who = active_model(board)
    if not any(perk.patches_friends for perk in profile(board, who).perks):
        return (who,)
    friends = board.standing(who.side)
    return (who, *(friend for friend in friends if friend != who and board.condition(friend).harm))


def patch_up_restriction(board: Board, patient: ModelRef) -> Restriction | None:
    who = active_model(board)
    if not board.condition(patient).harm:
        return Restriction(f"{board.model(patient).name} has no Harm to recover.", "F25")
    if patient not in patients(board):
        return Restriction("Only a Medic can Patch Up a friend.", "medic")
    return action_restriction(board, who) or _engaged_restriction(board, who)


def patch_up(board: Board, patient: ModelRef, anyway: bool = False) -> Board:
    enforce(patch_up_restriction(board, patient), anyway)
    return recovery.recover(_act(board), patient, "", harm=patch_up_amount(board))


def other_action(board: Board, anyway: bool = False) -> Board:
    """Record an Action that the app does not model."""
    who = active_model(board)
    enforce(action_restriction(board, who), anyway)
    return _act(board).noting(Did(board.model(who).name, "acted"))
