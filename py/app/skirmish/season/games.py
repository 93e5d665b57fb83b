"""The list of Games, and beginning or deleting one."""

from app.action_request import ActionRequest
from app.pages import Page, Redirect
from app.paging import paged
from app.request import Request
from app.routing import action, screen
from app.skirmish.records import (
    CREW,
    GAME,
    game_address,
    running_game,
)
from app.skirmish.tabs import tabs
from app.ui.view import Untyped
from pickings.errors import Invalid
from pickings.factions.game.board import new_game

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
        Untyped("skirmish/season/games.html", context),
        "Games",
        LIST_HISTORY,
        tabs=tabs(crew),
        tab="Game",
    )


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
