"""A Rummage inside a Game: who may make one, its Fatigue, and what becomes of the token."""

from dataclasses import replace

from pickings.errors import Refused
from pickings.factions import rummage
from pickings.factions.bars import Bar, insist
from pickings.factions.board import Board
from pickings.factions.chems import CHEMS
from pickings.factions.crew import MOST_IN_STASH, Rummage
from pickings.factions.game import MOST_NEARBY, MOST_TOKENS, Who
from pickings.factions.perks import perks_called
from pickings.factions.rummage import Rummaging
from pickings.factions.turns import active_model, busy_bar, tire, unfit_bar


def rummage_bar(board: Board) -> Bar | None:
    return busy_bar(board) or _reach_bar(board) or unfit_bar(board, active_model(board), "F9")


def _reach_bar(board: Board) -> Bar | None:
    who = board.active
    if who is None:
        return Bar("Only the Active model can Rummage.", "F1", firm=True)
    if board.condition(who).engaged:
        return Bar(f"{board.model(who).name} is Engaged.", "F1", firm=True)
    if not board.game.search_tokens:
        return Bar("No Search Token is left.", "F1", firm=True)
    return None


def is_free(board: Board, who: Who) -> bool:
    """Whether this model's next Rummage costs no Fatigue."""
    strong = any(perk.free_rummage for perk in perks_called(board.model(who).perks))
    return strong and not board.game.free_rummage_used


def begin(board: Board, anyway: bool = False) -> Board:
    insist(rummage_bar(board), anyway)
    who = active_model(board)
    friends = tuple(board.model(friend) for friend in board.standing(who.side))
    return board.with_game(rummage=rummage.by(board.model(who), friends))


def under_way(board: Board) -> Rummaging:
    """Take a step of `rummage` on this, and give the result to `advance`."""
    if board.game.rummage is None:
        raise Refused("No Rummage is under way.", "F2")
    return Rummaging(board.crew(board.game.turn), board.game.rummage)


def advance(board: Board, after: Rummaging) -> Board:
    before, stage = under_way(board).rummage.stage, after.rummage.stage
    board = replace(board, events=board.events + after.events)
    board = board.with_crew(after.crew).with_game(rummage=after.rummage)
    if before == "ready":
        insist(_reach_bar(board))  # the card may have changed since `begin`
        if stage != "ready":
            board = _pay(board, active_model(board))
    if before != stage == "done":
        board = _resolve(board, after.rummage)
    return board


def put_away(board: Board) -> Board:
    """Dismiss a finished Rummage, or call off one not yet rolled and return its doses."""
    now = under_way(board)
    now.expect("ready", "done")
    crew = now.crew
    if now.rummage.stage == "ready":
        for chem_id in now.rummage.set_by:
            crew = crew.gaining(CHEMS[chem_id])
    return board.with_crew(crew).with_game(rummage=None)


def _pay(board: Board, who: Who) -> Board:
    board = board.with_game(free_rummage_used=True) if is_free(board, who) else tire(board, who)
    return board.with_game(acted=True)


def _resolve(board: Board, done: Rummage) -> Board:
    game, side = board.game, board.side(board.game.turn)
    rummages = min(side.rummages + 1, MOST_IN_STASH)
    board = board.with_side(game.turn, rummages=rummages, found=side.found.plus(done.haul))
    board = board.with_game(search_tokens=max(game.search_tokens - 1, 0))
    if not done.find.radiation:
        return board
    if who := board.active:  # it stands within 1″ of the new token
        nearby = min(board.condition(who).radiation + 1, MOST_NEARBY)
        board = board.with_condition(who, radiation=nearby)
    return board.with_game(radiation_tokens=min(game.radiation_tokens + 1, MOST_TOKENS))
