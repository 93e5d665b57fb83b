"""The screen that a Game is played on."""

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action
from app.skirmish.game import cards, turns
from app.skirmish.records import (
    GAME,
    play,
    step_of,
)
from app.skirmish.tabs import game_page
from app.ui.view import Untyped
from pickings.factions.game import counts
from pickings.factions.game.board import Board


def page(request: Request, board: Board) -> Page:
    game = board.game
    context = {"board": board, "game": game, "counts": counts.COUNTS}
    view = Untyped(
        "skirmish/game/play.html", context | turns.panel(board) | cards.rosters(request, board)
    )
    return game_page(board, view, f"Round {game.round} of {game.rounds}")


@action("skirmish.count", "Change a count")
def count(request: ActionRequest) -> None:
    name = request.form.choice("what", counts.COUNTS)
    value = getattr(request.need(GAME), name) + step_of(request)
    play(request, lambda board: counts.set_count(board, name, value), reveal=False)
    request.name_step(f"{counts.COUNTS[name]}: {value}")
