"""The tabs that every skirmish screen has. They follow one crew, and its Game if there is one."""

from app.pages import Page, Tab
from app.ui.view import View
from pickings.factions.crews.crew import Crew
from pickings.factions.game.board import Board
from pickings.factions.game.moves import decider


def tabs(crew: Crew | None, game_id: str = "") -> tuple[Tab, ...]:
    if crew is None:
        return ()
    game, log = f"/skirmish/game/{game_id}", f"/skirmish/game/{game_id}/log"
    return (
        Tab("Rummage", "dices", f"/skirmish/rummage/{crew.id}"),
        Tab("Crew", "users", f"/skirmish/crew/{crew.id}"),
        Tab("Game", "swords", game if game_id else f"/skirmish/crew/{crew.id}/play"),
        Tab("Chems", "syringe", f"/skirmish/crew/{crew.id}/chems"),
        Tab("Log", "scroll-text", log if game_id else f"/skirmish/crew/{crew.id}/log"),
    )


def game_tabs(board: Board) -> tuple[Tab, ...]:
    """They follow the crew whose step it is."""
    sides = board.game.sides
    first = (
        decider(board)
        if board.game.phase == "play"
        else int(sides[0].story.step == "done" and not board.game.over)
    )
    present = (
        crew for crew in (*board.crews[first:], *board.crews) if crew.id not in board.missing
    )
    return tabs(next(present, None), board.game.id)


def game_page(board: Board, view: View, title: str) -> Page:
    game = board.game
    return Page(
        view, title, game.id, "/skirmish/games", game_tabs(board), "Game", playing=not game.over
    )
