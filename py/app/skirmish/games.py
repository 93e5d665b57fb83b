"""The list of Games, setting one up, and the screen that it is played on."""

from typing import Any

from app.action_request import ActionRequest
from app.pages import Page, Redirect
from app.paging import paged
from app.request import Request
from app.routing import action, screen
from app.skirmish import cards, story, turns
from app.skirmish.records import (
    CREW,
    GAME,
    anyway,
    board_of,
    game_address,
    play,
    running_game,
    side_of,
    step_of,
)
from app.skirmish.tabs import game_tabs, tabs
from app.ui.view import Untyped
from pickings.errors import Invalid
from pickings.factions import setup
from pickings.factions.board import Board, new_game
from pickings.factions.chems import COMMON, DOSE_LIMIT

LIST_HISTORY = "games"


@screen("/skirmish/crew/{crew}/play")
def crews_game(request: Request) -> Page:
    crew = request.need(CREW)
    running = running_game(request, crew)
    raise Redirect(f"/skirmish/game/{running.id}" if running else f"/skirmish/games?crew={crew.id}")


@screen("/skirmish/games")
def games(request: Request) -> Page:
    crew = request.records.get(CREW, request.form.get("crew")) or request.recent(CREW)
    heads = sorted(request.records.heads(GAME), key=lambda head: bool(head.about.get("over")))
    context = {
        "crew": crew,
        "crews": [(head.id, head.name) for head in request.records.heads(CREW)],
        "games": paged(request, heads),
    }
    return Page(
        Untyped("skirmish/games.html", context), "Games", LIST_HISTORY, tabs=tabs(crew), tab="Game"
    )


@screen("/skirmish/game/{game}")
def game(request: Request) -> Page:
    board = board_of(request)
    phase = board.game.phase
    context: dict[str, Any] = {"board": board, "game": board.game, "counts": setup.COUNTS}
    if phase == "setup":
        title = "Set-up"
        context |= _shop(board)
    elif phase == "play":
        title = f"Round {board.game.round} of {board.game.rounds}"
        context |= turns.panel(board) | cards.rosters(request, board)
    else:
        title = "Story Phase"
        context |= story.panel(request, board)
    return Page(
        Untyped(f"skirmish/{phase}.html", context),
        title,
        board.game.id,
        "/skirmish/games",
        game_tabs(board),
        "Game",
        playing=not board.game.over,
    )


def _shop(board: Board) -> dict[str, Any]:
    return {
        "shops": [[(chem, setup.buy_bar(crew, chem)) for chem in COMMON] for crew in board.crews],
        "start_bar": setup.start_bar(board.game),
        "dose_limit": DOSE_LIMIT,
    }


@action("skirmish.new_game", "New Game")
def begin(request: ActionRequest) -> None:
    first, second = request.form.get("first"), request.form.get("second")
    if first == second:
        raise Invalid("A crew cannot play against itself. Choose another, or none.", "second")
    made = new_game(request.new_id(), [request.need(CREW, key) for key in (first, second) if key])
    request.records.put(GAME, made)
    request.remember(CREW, first)
    request.go(game_address(made))


@action("skirmish.delete_game", "Delete the Game")
def delete(request: ActionRequest) -> None:
    request.records.delete(GAME, request.need(GAME).id)
    request.say("Deleted the Game. The crews keep what they have.")
    request.go("/skirmish/games")


@action("skirmish.count", "Change a count")
def count(request: ActionRequest) -> None:
    name = request.form.choice("what", setup.COUNTS)
    value = getattr(request.need(GAME), name) + step_of(request)
    play(request, lambda board: setup.set_count(board, name, value), reveal=False)
    request.name_step(f"{setup.COUNTS[name]}: {value}")


@action("skirmish.buy", "Buy a chem")
def buy(request: ActionRequest) -> None:
    side, chem = side_of(request), request.form.get("chem")
    play(request, lambda board: setup.buy(board, side, chem, anyway(request)), reveal=False)


@action("skirmish.start", "Start the Game")
def start(request: ActionRequest) -> None:
    play(request, lambda board: setup.start(board, anyway(request)))
