"""Setting a Game up: the opponent, who plays, the counts and the chems bought for it."""

from dataclasses import dataclass

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action
from app.skirmish.records import anyway, play, side_of
from app.skirmish.season.lineup import FixtureView, LineUpView, moves_of
from app.skirmish.tabs import game_page
from app.ui.view import View
from pickings.factions.chems import CHEMS, DOSE_LIMIT, Chem
from pickings.factions.crews.crew import Crew
from pickings.factions.game import counts
from pickings.factions.game.board import Board
from pickings.factions.season import lineup, setup
from pickings.moves import Restriction


@dataclass(frozen=True)
class Camp:
    side: int
    crew: Crew
    line_up: LineUpView
    wares: list[tuple[Chem, int, Restriction | None]]

    @property
    def barred(self) -> list[tuple[Chem, Restriction]]:
        return [(chem, restriction) for chem, _, restriction in self.wares if restriction]


class SetupView(View, template="skirmish/season/setup.html"):
    board: Board
    fixture: FixtureView
    camps: list[Camp]
    counts: list[tuple[str, str, int]]
    start: Restriction | None
    dose_limit: int = DOSE_LIMIT


def page(request: Request, board: Board) -> Page:
    camps, start = [], None
    for side, crew in enumerate(board.crews):
        moves = moves_of(request, board, side)
        start = moves.named("start")[0].restriction
        wares = [
            (move.subject, setup.cost(crew, move.subject), move.restriction)
            for move in moves.named("buy")
            if isinstance(move.subject, Chem)
        ]
        camps.append(Camp(side, crew, LineUpView(board, side, moves), wares))
    numbers = [(name, label, getattr(board.game, name)) for name, label in counts.COUNTS.items()]
    return game_page(board, SetupView(board, FixtureView(board), camps, numbers, start), "Set-up")


@action("skirmish.buy", lambda chem: f"Buy {CHEMS[chem].name}")
def buy(request: ActionRequest) -> None:
    side, chem = side_of(request), request.form.get("chem")
    play(request, lambda board: setup.buy(board, side, chem, anyway(request)), reveal=False)
    request.name_step(chem)


@action("skirmish.start", "Start the Game")
def start(request: ActionRequest) -> None:
    play(request, lambda board: setup.start(board, anyway(request)))


@action("skirmish.record", "Record the Game")
def record(request: ActionRequest) -> None:
    play(request, lineup.record)
