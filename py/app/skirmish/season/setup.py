"""Setting a Game up: its counts, and the chems bought for it."""

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action
from app.skirmish.records import (
    anyway,
    play,
    side_of,
)
from app.skirmish.tabs import game_page
from app.ui.view import Untyped
from pickings.factions.chems import COMMON, DOSE_LIMIT
from pickings.factions.game import counts
from pickings.factions.game.board import Board
from pickings.factions.season import setup


def page(request: Request, board: Board) -> Page:
    context = {
        "board": board,
        "game": board.game,
        "counts": counts.COUNTS,
        "shops": [
            [(chem, setup.buy_restriction(crew, chem)) for chem in COMMON] for crew in board.crews
        ],
        "start_restriction": setup.start_restriction(board.game),
        "dose_limit": DOSE_LIMIT,
    }
    return game_page(board, Untyped("skirmish/season/setup.html", context), "Set-up")


@action("skirmish.buy", "Buy a chem")
def buy(request: ActionRequest) -> None:
    side, chem = side_of(request), request.form.get("chem")
    play(request, lambda board: setup.buy(board, side, chem, anyway(request)), reveal=False)


@action("skirmish.start", "Start the Game")
def start(request: ActionRequest) -> None:
    play(request, lambda board: setup.start(board, anyway(request)))
