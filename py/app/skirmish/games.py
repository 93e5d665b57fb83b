"""The list of Games, setting one up, and the screen that it is played on."""

from typing import Any

from app.look import Look
from app.pages import Page, Redirect
from app.paging import paged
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
from app.tap import Tap
from pickings.errors import Invalid
from pickings.factions import setup
from pickings.factions.board import Board, new_game
from pickings.factions.chems import COMMON, DOSE_LIMIT

LIST_HISTORY = "games"


@screen("/skirmish/crew/{crew}/play")
def crews_game(look: Look) -> Page:
    crew = look.need(CREW)
    running = running_game(look, crew)
    raise Redirect(f"/skirmish/game/{running.id}" if running else f"/skirmish/games?crew={crew.id}")


@screen("/skirmish/games")
def games(look: Look) -> Page:
    crew = look.records.get(CREW, look.form.get("crew")) or look.recent(CREW)
    heads = sorted(look.records.heads(GAME), key=lambda head: bool(head.about.get("over")))
    context = {
        "crew": crew,
        "crews": [(head.id, head.name) for head in look.records.heads(CREW)],
        "games": paged(look, heads),
    }
    return Page("skirmish/games.html", "Games", context, LIST_HISTORY, tabs=tabs(crew), tab="Game")


@screen("/skirmish/game/{game}")
def game(look: Look) -> Page:
    board = board_of(look)
    phase = board.game.phase
    context: dict[str, Any] = {"board": board, "game": board.game, "counts": setup.COUNTS}
    if phase == "setup":
        title = "Set-up"
        context |= _shop(board)
    elif phase == "play":
        title = f"Round {board.game.round} of {board.game.rounds}"
        context |= turns.panel(board) | cards.rosters(look, board)
    else:
        title = "Story Phase"
        context |= story.panel(look, board)
    return Page(
        f"skirmish/{phase}.html",
        title,
        context,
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
def begin(tap: Tap) -> None:
    first, second = tap.form.get("first"), tap.form.get("second")
    if first == second:
        raise Invalid("A crew cannot play against itself. Choose another, or none.", "second")
    made = new_game(tap.new_id(), [tap.need(CREW, key) for key in (first, second) if key])
    tap.records.put(GAME, made)
    tap.remember(CREW, first)
    tap.go(game_address(made))


@action("skirmish.delete_game", "Delete the Game")
def delete(tap: Tap) -> None:
    tap.records.delete(GAME, tap.need(GAME).id)
    tap.say("Deleted the Game. The crews keep what they have.")
    tap.go("/skirmish/games")


@action("skirmish.count", "Change a count")
def count(tap: Tap) -> None:
    name = tap.form.choice("what", setup.COUNTS)
    value = getattr(tap.need(GAME), name) + step_of(tap)
    play(tap, lambda board: setup.set_count(board, name, value), reveal=False)
    tap.label = f"{setup.COUNTS[name]}: {value}"


@action("skirmish.buy", "Buy a chem")
def buy(tap: Tap) -> None:
    side, chem = side_of(tap), tap.form.get("chem")
    play(tap, lambda board: setup.buy(board, side, chem, anyway(tap)), reveal=False)


@action("skirmish.start", "Start the Game")
def start(tap: Tap) -> None:
    play(tap, lambda board: setup.start(board, anyway(tap)))
