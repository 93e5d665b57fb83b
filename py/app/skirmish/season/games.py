"""The list of Games, and beginning one."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.pages import Page, Redirect
from app.paging import Paged, paged
from app.request import Request
from app.routing import action, screen
from app.skirmish.records import (
    CREW,
    GAME,
    game_address,
    game_line,
    newest_games,
    running_games,
)
from app.skirmish.tabs import tabs
from app.store.kinds import Head
from app.ui.view import View
from pickings.errors import Invalid
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.fixture import Fixture
from pickings.factions.game.board import Board, new_game
from pickings.factions.season import lineup

LIST_HISTORY = "games"


class GamesView(View, template="skirmish/season/games.html"):
    crews: list[tuple[str, str]]
    first: Crew | None
    second: str
    unfinished: list[tuple[Head, str]]  # those that stand in the way of the crews chosen
    games: Paged[tuple[Head, str]]


def _unfinished(request: Request, *crews: Crew | None) -> list[Head]:
    heads = (head for crew in crews if crew for head in running_games(request, crew))
    return list({head.id: head for head in heads}.values())


@screen("/skirmish/crew/{crew}/play")
def crews_game(request: Request) -> Page:
    crew = request.need(CREW)
    match running_games(request, crew):
        case [running]:
            raise Redirect(f"/skirmish/game/{running.id}")
    raise Redirect(f"/skirmish/games?crew={crew.id}")


@screen("/skirmish/games")
def games(request: Request) -> Page:
    first = request.records.get(CREW, request.form.get("crew")) or request.recent(CREW)
    second = request.records.get(CREW, request.form.get("against"))
    view = GamesView(
        [(head.id, head.name) for head in request.records.heads(CREW)],
        first,
        second.id if second else "",
        [(head, game_line(head)) for head in _unfinished(request, first, second)],
        paged(request, ((head, game_line(head)) for head in newest_games(request))),
    )
    return Page(view, "Games", LIST_HISTORY, tabs=tabs(first), tab="Game")


@action("skirmish.new_game", "New Game")
def begin(request: ActionRequest) -> None:
    """A crew is in one Game at a time, since its doses and its Story Phase belong to that."""
    first, second = request.form.get("first"), request.form.get("second")
    if first == second:
        raise Invalid("A crew cannot play against itself. Choose another, or none.", "second")
    crews = tuple(request.need(CREW, key) for key in (first, second) if key)
    if unfinished := _unfinished(request, *crews):
        request.say(f"{unfinished[0].name} is unfinished. Resume it, or abandon it first.")
        request.go(f"/skirmish/games?crew={first}&against={second}")
        return
    fixture = Fixture(request.today, len(crews[0].history) + 1)
    board = Board(replace(new_game(request.new_id(), crews), fixture=fixture), crews)
    made = (lineup.record(board) if request.form.flag("recorded") else board).game
    request.records.put(GAME, made)
    request.remember(CREW, first)
    request.go(game_address(made))


@action("skirmish.delete_game", "Delete {}")
def delete(request: ActionRequest) -> None:
    game = request.need(GAME)
    request.records.delete(GAME, game.id)
    request.name_step(game.name)
    request.say("Deleted the Game. The crews keep what they have.")
    if "stay" not in request.form:
        request.go("/skirmish/games")
