"""The logs of a crew and of a Game."""

from app import log, markdown
from app.action_request import ActionRequest
from app.pages import Page, Tab
from app.paging import Paged, paged
from app.request import Request
from app.routing import action, screen
from app.skirmish.records import CREW, GAME, board_of, game_address, game_line, games_of
from app.skirmish.tabs import game_tabs, tabs
from app.store.kinds import Head
from app.ui.view import View

LINES_SHOWN = 30


class LogView(View, template="skirmish/log.html"):
    name: str
    lines: Paged[log.Line]
    games: list[tuple[Head, str]]


def _log(
    request: Request, owner: str, name: str, up: str, shown: tuple[Tab, ...], games: list[Head]
) -> Page:
    lines = paged(request, log.newest_first(request.records, owner), LINES_SHOWN)
    return Page(
        LogView(name, lines, [(head, game_line(head)) for head in games]),
        "Log",
        owner,
        up,
        shown,
        "Log",
    )


@screen("/skirmish/crew/{crew}/log")
def crew_log(request: Request) -> Page:
    crew = request.need(CREW)
    return _log(request, crew.id, crew.name, "/", tabs(crew), games_of(request, crew))


@screen("/skirmish/game/{game}/log")
def game_log(request: Request) -> Page:
    board = board_of(request)
    game = board.game
    return _log(request, game.id, game.name, game_address(game), game_tabs(board), [])


@action("skirmish.copy_log")
def copy_log(request: ActionRequest) -> None:
    owner = request.need(GAME) if "game" in request.form else request.need(CREW)
    request.copy(markdown.log(owner.name, log.newest_first(request.records, owner.id)))
