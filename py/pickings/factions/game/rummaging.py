"""A Rummage inside a Game: who may make one, its Fatigue, and what becomes of the token."""

from dataclasses import replace

from pickings.errors import Refused
from pickings.factions.crews.rummage_state import Rummage
from pickings.factions.crews.stash import MOST_IN_STASH
from pickings.factions.game import highlights, marks, recovery
from pickings.factions.game.board import Board
from pickings.factions.game.profiles import profile
from pickings.factions.game.state import ModelRef
from pickings.factions.game.turns import (
    active_model,
    busy_restriction,
    take_action,
    unfit_restriction,
)
from pickings.factions.rummage import steps
from pickings.factions.rummage.steps import Rummaging
from pickings.moves import Restriction, enforce


def rummage_restriction(board: Board) -> Restriction | None:
    return (
        busy_restriction(board)
        or reach_restriction(board)
        or unfit_restriction(board, active_model(board), "F9")
    )


def reach_restriction(board: Board) -> Restriction | None:
    who = board.active
    if who is None:
        return Restriction("Only the Active model can Rummage.", "F1")
    cheats = any(perk.rummages_engaged for perk in profile(board, who).perks)
    if board.condition(who).engaged and not cheats:
        return Restriction(f"{board.model(who).name} is Engaged.", "F1")
    if not board.game.search_tokens:
        return Restriction("No Search Token is left.", "F1")
    return None


def is_free(board: Board, who: ModelRef) -> bool:
    """Whether this model's next Rummage costs no Fatigue."""
    strong = any(perk.free_rummage for perk in profile(board, who).perks)
    return strong and not board.game.progress.free_rummage_used


def begin(board: Board, anyway: bool = False) -> Board:
    enforce(rummage_restriction(board), anyway)
    who = active_model(board)
    ready = Rummage(model_id=who.model, waived=board.condition(who).waived)
    return board.with_game(replace(board.game, rummage=ready))


def under_way(board: Board) -> Rummaging:
    """Take a step of `rummage` on this, and give the result to `advance`."""
    if board.game.rummage is None:
        raise Refused("No Rummage is under way.", "F2")
    standing = board.standing(board.game.turn)
    friends = (
        board.model(who) for who in standing if any(p.spots for p in profile(board, who).perks)
    )
    return steps.resume(board.crew(board.game.turn), board.game.rummage, friends)


def advance(board: Board, after: Rummaging) -> Board:
    before, stage = under_way(board).rummage, after.rummage.stage
    board = board.noting(*after.events).with_crew(after.crew)
    board = board.with_game(replace(board.game, rummage=after.rummage))
    if before.stage == "ready" and after.rummage.faces != before.faces:
        enforce(reach_restriction(board))  # the card may have changed since `begin`
        who = active_model(board)
        if after.rummage.set_by != before.set_by:
            board = recovery.after_a_chem(board, who)
        if stage != "ready":
            board = _pay(board, who)
    return _resolve(board, after) if before.stage != stage == "done" else board


def put_away(board: Board) -> Board:
    """Dismiss a finished Rummage, or call off one not yet rolled and return its doses."""
    now = under_way(board)
    now.expect("ready", "done")
    if now.rummage.stage == "ready" and board.active:
        board = recovery.return_doses(board, board.active, now.rummage.set_by)
    return board.with_game(replace(board.game, rummage=None))


def _pay(board: Board, who: ModelRef) -> Board:
    free = is_free(board, who)
    board = take_action(board, who, 0 if free else 1)
    return (
        board.with_progress(replace(board.game.progress, free_rummage_used=True)) if free else board
    )


def _resolve(board: Board, done: Rummaging) -> Board:
    game, side, haul = board.game, board.side(board.game.turn), done.rummage.haul
    board = board.with_game(replace(game, search_tokens=max(game.search_tokens - 1, 0)))
    rummages = min(side.rummages + 1, MOST_IN_STASH)
    board = board.with_side(
        game.turn, replace(side, rummages=rummages, found=side.found.plus(haul))
    )
    finders = [board.active] if board.active else []
    for who in finders:
        board = highlights.rummaged(board, who, haul)
    return marks.irradiate(board, finders) if done.find.radiation else board
