"""Who meets whom and who plays: at set-up, and for a Game that is recorded afterwards."""

from dataclasses import replace
from functools import partial

from app.action_request import ActionRequest
from app.request import Request
from app.routing import action
from app.skirmish.crews import words
from app.skirmish.records import anyway, book_of, play, who_of
from app.tables.records import find_table
from app.ui.view import View
from pickings.factions.crews.fixture import Fixture
from pickings.factions.crews.model import Model
from pickings.factions.crews.stash import MOST_IN_STASH
from pickings.factions.game.board import Board
from pickings.factions.game.state import ModelRef
from pickings.factions.season import lineup
from pickings.factions.season.moves import Season, SeasonMoves, moves
from pickings.limits import LONGEST_NAME


def season_of(request: Request) -> Season:
    return Season(book_of(request), partial(find_table, request.records), request.today)


def moves_of(request: Request, board: Board, side: int) -> SeasonMoves:
    return moves(board, side, season_of(request))


class FixtureView(View, template="skirmish/season/fixture.html"):
    board: Board

    @property
    def fixture(self) -> Fixture:
        return self.board.game.fixture

    @property
    def names(self) -> tuple[str, str]:
        return self.board.crews[0].name, lineup.opponent_of(self.board, 0) or "The opponent"

    @property
    def reputations(self) -> tuple[int, int | None]:
        return lineup.reputations(self.board)

    @property
    def difference(self) -> str:
        own, other = self.reputations
        if other is None:
            return ""
        lower = self.names[other < own]
        return f"{lower}: {abs(own - other)} lower." if own != other else "The crews are level."


class LineUpView(View, template="skirmish/season/lineup.html"):
    board: Board
    side: int
    moves: SeasonMoves

    @property
    def available(self) -> list[tuple[ModelRef, Model, bool]]:
        return [
            (who, model, self.moves.find("bench", who) is not None)
            for who, model in self._models
            if not self._barred(who)
        ]

    @property
    def away(self) -> list[tuple[ModelRef, Model, str]]:
        crew = self.board.crew(self.side)
        return [(who, m, words.absence(crew, m)) for who, m in self._models if self._barred(who)]

    @property
    def fielded(self) -> int:
        return sum(model.rating for _, model, plays in self.available if plays)

    @property
    def _models(self) -> list[tuple[ModelRef, Model]]:
        return [(ModelRef(self.side, m.id), m) for m in self.board.crew(self.side).models]

    def _barred(self, who: ModelRef) -> bool:
        move = self.moves.find("field", who)
        return bool(move and move.restriction)


@action("skirmish.fixture", "Describe the Game")
def describe(request: ActionRequest) -> None:
    form = request.form

    def described(board: Board) -> Board:
        old = board.game.fixture
        fixture = replace(
            old,
            date=form.text("date", "The date", LONGEST_NAME) or old.date,
            scenario=form.text("scenario", "The scenario’s name", LONGEST_NAME),
            opponent=form.text("opponent", "The opponent’s name", LONGEST_NAME),
            reputation=form.optional_integer("reputation", "Reputation", 0, MOST_IN_STASH),
        )
        return lineup.with_fixture(board, fixture)

    play(request, described, reveal=False)


@action("skirmish.field", "Whether {} plays")
def field(request: ActionRequest) -> None:
    who, plays = who_of(request), request.form.flag("plays")
    board = play(request, lambda b: lineup.field(b, who, plays, anyway(request)), reveal=False)
    request.name_step(board.model(who).name)
