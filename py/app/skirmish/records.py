"""Crews and Games as records, and the way from a tap to a rule of play and back."""

from collections.abc import Callable
from functools import partial

from app.look import Look
from app.routing import seed
from app.store.kinds import Head, Kind
from app.tap import Tap
from pickings.errors import Invalid
from pickings.factions.board import Board, lay_out
from pickings.factions.crew import Crew, shareable
from pickings.factions.game import Game, Who
from pickings.factions.roster import sample_crew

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
)


@seed
def first_crews(tap: Tap) -> None:
    own = Crew(tap.new_id(), FIRST_CREW)
    tap.records.put(CREW, own)
    tap.records.put(CREW, sample_crew(tap.new_id))
    tap.remember(CREW, own.id)


def games_of(look: Look, crew: Crew) -> list[Head]:
    return [head for head in look.records.heads(GAME) if crew.id in head.about.get("crews", ())]


def running_game(look: Look, crew: Crew) -> Head | None:
    return next((head for head in games_of(look, crew) if not head.about.get("over")), None)


def save_crew(tap: Tap, crew: Crew) -> None:
    tap.records.put(CREW, crew)
    tap.remember(CREW, crew.id)


def board_of(look: Look) -> Board:
    return lay_out(look.need(GAME), partial(look.records.get, CREW))


def play(tap: Tap, rule: Callable[[Board], Board], reveal: bool = True) -> Board:
    """Apply a rule to the Game in the address. `reveal` brings the next step into view."""
    board = rule(board_of(tap))
    tap.records.put(GAME, board.game)
    for crew in board.crews:
        if crew.id not in board.missing:
            tap.records.put(CREW, crew)
    tap.log(board.game.id, board.events)
    if reveal:
        tap.reveal("now")
    return board


def who_of(tap: Tap) -> Who:
    side, _, model = tap.form.get("who").partition(".")
    if side not in ("0", "1"):
        raise Invalid("Choose a model.")
    return Who(int(side), model)


def side_of(tap: Tap) -> int:
    return tap.form.whole("side", "The side", 0, 1)


def step_of(tap: Tap) -> int:
    """Which way a stepper was tapped."""
    return tap.form.whole("by", "The step", -1, 1)


def anyway(tap: Tap) -> bool:
    """Whether the player chose to go ahead against a Context rule."""
    return tap.form.flag("anyway")
