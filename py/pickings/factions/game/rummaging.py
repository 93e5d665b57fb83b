"""A Rummage inside a Game: who may make one, its Fatigue, and what becomes of the token."""

from dataclasses import replace

from pickings.errors import Refused
from pickings.factions.chems import CHEMS
from pickings.factions.crews.rummage_state import Rummage
from pickings.factions.crews.stash import MOST_IN_STASH
from pickings.factions.game.board import Board
from pickings.factions.game.state import MOST_NEARBY, MOST_TOKENS, ModelRef
from pickings.factions.game.turns import active_model, busy_restriction, tire, unfit_restriction
from pickings.factions.perks import perks_called
from pickings.factions.rummage import steps
from pickings.factions.rummage.steps import Rummaging
from pickings.moves import Restriction, enforce


def rummage_restriction(board: Board) -> Restriction | None:
    return (
        busy_restriction(board)
        or _reach_restriction(board)
        or unfit_restriction(board, active_model(board), "F9")
    )


def _reach_restriction(board: Board) -> Restriction | None:
    who = board.active
    if who is None:
        return Restriction("Only the Active model can Rummage.", "F1")
    if board.condition(who).engaged:
        return Restriction(f"{board.model(who).name} is Engaged.", "F1")
    if not board.game.search_tokens:
        return Restriction("No Search Token is left.", "F1")
    return None


def is_free(board: Board, who: ModelRef) -> bool:
    """Whether this model's next Rummage costs no Fatigue."""
    strong = any(perk.free_rummage for perk in perks_called(board.model(who).perk_ids))
    return strong and not board.game.free_rummage_used


def begin(board: Board, anyway: bool = False) -> Board:
    enforce(rummage_restriction(board), anyway)
    who = active_model(board)
    return board.with_game(replace(board.game, rummage=Rummage(model_id=who.model)))


def under_way(board: Board) -> Rummaging:
    """Take a step of `rummage` on this, and give the result to `advance`."""
    if board.game.rummage is None:
        raise Refused("No Rummage is under way.", "F2")
    friends = map(board.model, board.standing(board.game.turn))
    return steps.resume(board.crew(board.game.turn), board.game.rummage, friends)


def advance(board: Board, after: Rummaging) -> Board:
    before, stage = under_way(board).rummage.stage, after.rummage.stage
    board = replace(board, events=board.events + after.events)
    board = board.with_crew(after.crew).with_game(replace(board.game, rummage=after.rummage))
    if before == "ready":
        enforce(_reach_restriction(board))  # the card may have changed since `begin`
        if stage != "ready":
            board = _pay(board, active_model(board))
    if before != stage == "done":
        board = _resolve(board, after)
    return board


def put_away(board: Board) -> Board:
    """Dismiss a finished Rummage, or call off one not yet rolled and return its doses."""
    now = under_way(board)
    now.expect("ready", "done")
    crew = now.crew
    if now.rummage.stage == "ready":
        for chem_id in now.rummage.set_by:
            crew = crew.gaining(CHEMS[chem_id])
    return board.with_crew(crew).with_game(replace(board.game, rummage=None))


def _pay(board: Board, who: ModelRef) -> Board:
    board = (
        board.with_game(replace(board.game, free_rummage_used=True))
        if is_free(board, who)
        else tire(board, who)
    )
    return board.with_game(replace(board.game, acted=True))


def _resolve(board: Board, done: Rummaging) -> Board:
    game, side = board.game, board.side(board.game.turn)
    rummages = min(side.rummages + 1, MOST_IN_STASH)
    board = board.with_side(
        game.turn,
        replace(board.side(game.turn), rummages=rummages, found=side.found.plus(done.rummage.haul)),
    )
    board = board.with_game(replace(board.game, search_tokens=max(game.search_tokens - 1, 0)))
    if not done.find.radiation:
        return board
    if who := board.active:  # it stands within 1″ of the new token
        nearby = min(board.condition(who).radiation + 1, MOST_NEARBY)
        board = board.with_condition(who, replace(board.condition(who), radiation=nearby))
    return board.with_game(
        replace(board.game, radiation_tokens=min(game.radiation_tokens + 1, MOST_TOKENS))
    )
