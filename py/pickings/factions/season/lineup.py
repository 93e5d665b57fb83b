"""Who meets whom, and who plays (F28, F29)."""

from dataclasses import replace

from pickings.factions.crews.fixture import Fixture
from pickings.factions.crews.roster import with_model
from pickings.factions.game.board import Board
from pickings.factions.game.state import ModelRef
from pickings.moves import Restriction, enforce

_STATES = {"absent": "Absent", "captured": "captured"}


def with_fixture(board: Board, fixture: Fixture) -> Board:
    return board.with_game(replace(board.game, fixture=fixture))


def opponent_of(board: Board, side: int) -> str:
    others = (other.name for number, other in enumerate(board.game.sides) if number != side)
    return next(others, board.game.fixture.opponent)


def reputations(board: Board) -> tuple[int, int | None]:
    """None for an opponent whose Reputation is not known."""
    first, *second = (crew.reputation for crew in board.crews)
    return first, second[0] if second else board.game.fixture.reputation


def field_restriction(board: Board, who: ModelRef) -> Restriction | None:
    model = board.model(who)
    if not model.state:
        return None
    return Restriction(f"{model.name} is {_STATES[model.state]}.", "F29", firm=False)


def field(board: Board, who: ModelRef, plays: bool, anyway: bool = False) -> Board:
    """A model that is fielded anyway is no longer Absent or captured."""
    side, model = board.side(who.side), board.model(who)
    if not (board.game.fixture.recorded and side.story.step == "result"):
        board.expect("setup")
    benched = tuple(other for other in side.benched if other != model.id)
    if plays:
        enforce(field_restriction(board, who), anyway)
        board = board.with_crew(
            with_model(board.crew(who.side), replace(model, state="", cause=""))
        )
    return board.with_side(who.side, replace(side, benched=benched + (model.id,) * (not plays)))


def record(board: Board) -> Board:
    """Go straight to the Story Phase of a Game that was played without the phone."""
    board.expect("setup")
    board = with_fixture(board, replace(board.game.fixture, recorded=True))
    return board.with_game(replace(board.game, phase="story"))
