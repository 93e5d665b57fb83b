"""Crews and Games as records, and the way from a tap to a rule of play and back."""

from collections.abc import Callable
from functools import partial

from app.action_request import ActionRequest
from app.request import Request
from app.routing import seed
from app.store.kinds import Head, Kind
from pickings.errors import Invalid
from pickings.factions.crews.crew import Crew, shareable
from pickings.factions.crews.roster import sample_crew
from pickings.factions.game.board import Board
from pickings.factions.game.loading import load_board
from pickings.factions.game.state import Game, ModelRef

FIRST_CREW = "My crew"


def crew_address(crew: Crew) -> str:
    return f"/skirmish/crew/{crew.id}"


def game_address(game: Game) -> str:
    return f"/skirmish/game/{game.id}"


def _stage(game: Game) -> str:
    if game.phase == "play":
        return f"Round {game.round} of {game.rounds}"
    return "Finished" if game.over else "Setting up" if game.phase == "setup" else "Story Phase"


CREW = Kind(
    "crew",
    Crew,
    about=lambda crew: {"faction": crew.faction, "models": len(crew.models)},
    needs=lambda crew: filter(None, [crew.injury_table]),
    shared=shareable,
    address=crew_address,
)
GAME = Kind(
    "game",
    Game,
    about=lambda game: {
        "crews": [side.crew for side in game.sides],
        "stage": _stage(game),
        "over": game.over,
    },
    needs=lambda game: [side.crew for side in game.sides],
    address=game_address,
    finished=lambda head: bool(head.about.get("over")),
)


@seed
def first_crews(request: ActionRequest) -> None:
    own = Crew(request.new_id(), FIRST_CREW)
    request.records.put(CREW, own)
    request.records.put(CREW, sample_crew(request.new_id))
    request.remember(CREW, own.id)


def games_of(request: Request, crew: Crew) -> list[Head]:
    return [head for head in request.records.heads(GAME) if crew.id in head.about.get("crews", ())]


def running_game(request: Request, crew: Crew) -> Head | None:
    return next((head for head in games_of(request, crew) if not head.about.get("over")), None)


def save_crew(request: ActionRequest, crew: Crew) -> None:
    request.records.put(CREW, crew)
    request.remember(CREW, crew.id)


def board_of(request: Request, game_id: str | None = None) -> Board:
    return load_board(request.need(GAME, game_id), partial(request.records.get, CREW))


def save_board(request: ActionRequest, board: Board) -> None:
    request.records.put(GAME, board.game)
    for crew in board.crews:
        if crew.id not in board.missing:
            request.records.put(CREW, crew)
    request.log(board.game.id, board.events)


def play(request: ActionRequest, rule: Callable[[Board], Board], reveal: bool = True) -> Board:
    """Apply a rule to the Game in the address. `reveal` brings the next step into view."""
    board = rule(board_of(request))
    save_board(request, board)
    if reveal:
        request.reveal("now")
    return board


def who_of(request: ActionRequest) -> ModelRef:
    side, _, model = request.form.get("who").partition(".")
    if side not in ("0", "1"):
        raise Invalid("Choose a model.")
    return ModelRef(int(side), model)


def side_of(request: ActionRequest) -> int:
    return request.form.integer("side", "The side", 0, 1)


def step_of(request: ActionRequest) -> int:
    """Which way a stepper was tapped."""
    return request.form.integer("by", "The step", -1, 1)


def anyway(request: ActionRequest) -> bool:
    """Whether the player chose to go ahead against a Context rule."""
    return request.form.flag("anyway")
