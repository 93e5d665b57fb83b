"""The Story Phase's second step: what becomes of each Incapacitated model."""

from dataclasses import dataclass

from app.action_request import ActionRequest
from app.request import Request
from app.routing import action
from app.skirmish.crews import words
from app.skirmish.records import anyway, board_of, book_of, play, save_book, side_of, who_of
from app.skirmish.season.book import TablesView, tables_view
from app.skirmish.season.lineup import moves_of
from app.ui.view import View
from app.ui.widgets import signed
from pickings.errors import Refused
from pickings.factions.chems import CHEMS, Chem
from pickings.factions.crews.book import Face, InjuryRoll
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.history import Meaning
from pickings.factions.crews.model import FIGURES, HIGHEST_STATISTIC, LONGEST_LINE, Model
from pickings.factions.crews.story_state import Casualty, Throw
from pickings.factions.game.board import Board
from pickings.factions.game.state import ModelRef
from pickings.factions.season import injuries
from pickings.factions.season.injuries import ROLLS
from pickings.factions.season.moves import SeasonMoves
from pickings.moves import Restriction, enforce

USUAL_CHANGES = (-1, -2, -3, 1)


class ThrowView(View, template="skirmish/season/throw.html"):
    who: ModelRef
    name: str
    roll: InjuryRoll
    throw: Throw
    remembered: bool

    @property
    def title(self) -> str:
        return ROLLS[self.roll]

    @property
    def outcomes(self) -> list[tuple[str, str]]:
        return [(key, label) for key, label in words.OUTCOMES.items() if key != self.roll]

    @property
    def figures(self) -> list[tuple[str, str]]:
        return [("", "Choose…"), *((name, name.title()) for name in FIGURES)]

    @property
    def changes(self) -> list[tuple[int, str]]:
        return [(n, signed(n)) for n in dict.fromkeys((*USUAL_CHANGES, self.throw.meaning.change))]


@dataclass(frozen=True)
class CasualtyRow:
    who: ModelRef
    name: str
    casualty: Casualty
    earlier: ThrowView | None  # the Aftermath that led to a Serious Injury
    throw: ThrowView
    roll: str  # the label of the roll that is on offer
    spare: str
    doses: list[tuple[Chem, Restriction | None]]


class InjuriesView(View, template="skirmish/season/injuries.html"):
    side: int
    crew: Crew
    rows: list[CasualtyRow]
    others: list[tuple[ModelRef, Model]]
    recorded: bool
    waiting: Restriction | None
    tables: TablesView | None


def _row(request: Request, board: Board, who: ModelRef, moves: SeasonMoves) -> CasualtyRow:
    name, casualty = board.model(who).name, injuries.casualties(board, who.side)[who]

    def throw_view(roll: InjuryRoll) -> ThrowView:
        throw = casualty.throw(roll)
        known = throw.number is not None and book.meaning_of(Face(roll, throw.number, throw.row))
        return ThrowView(who, name, roll, throw, known == throw.meaning)

    book, spare = book_of(request), casualty.spare
    throw = throw_view(casualty.roll)
    first = f"Roll {name}’s {throw.title}"
    roll = first if throw.throw.number is None else f"Re-roll ({casualty.rerolls} left)"
    other = spare and ", ".join(filter(None, (str(spare.number), words.meaning(spare.meaning))))
    doses = [(chem, moves.find("dose", (who, chem))) for chem in board.crew(who.side).held]
    return CasualtyRow(
        who,
        name,
        casualty,
        throw_view("aftermath") if casualty.roll == "serious" else None,
        throw,
        roll if moves.find("roll", who) else "",
        other if other and moves.find("keep", who) else "",
        [(chem, move.restriction) for chem, move in doses if move],
    )


def view(request: Request, board: Board, side: int, moves: SeasonMoves) -> InjuriesView:
    crew, listed = board.crew(side), injuries.casualties(board, side)
    return InjuriesView(
        side,
        crew,
        [_row(request, board, who, moves) for who in listed],
        [(who, board.model(who)) for who in board.roster(side) if who not in listed],
        board.game.fixture.recorded,
        moves.named("next")[0].restriction,
        None if crew.id in board.missing else tables_view(request, crew),
    )


@action("skirmish.tick", "Whether {} must roll")
def tick(request: ActionRequest) -> None:
    who, must_roll = who_of(request), request.form.flag("must")
    board = play(request, lambda board: injuries.tick(board, who, must_roll), reveal=False)
    request.name_step(board.model(who).name)


@action("skirmish.injury", "{}’s injury roll")
def roll_injury(request: ActionRequest) -> None:
    who, chem, board = who_of(request), CHEMS.get(request.form.get("chem")), board_of(request)
    moves = moves_of(request, board, who.side)
    move = moves.find("dose", (who, chem)) if chem else moves.find("roll", who)
    if move is None:
        raise Refused(f"{board.model(who).name} has no roll to make now.", "F23")
    enforce(move.restriction, anyway(request))
    request.keep_dice(injuries.casualties(board, who.side)[who].real_dice)
    play(request, lambda board: move.play(board, request.dice), reveal=False)
    request.name_step(board.model(who).name)
    request.reveal(f"casualty-{who}")


@action("skirmish.keep_other", "Keep the other die")
def keep_other(request: ActionRequest) -> None:
    play(request, lambda board: injuries.keep_other(board, who_of(request)), reveal=False)


@action("skirmish.note_injury", "{}’s result")
def say(request: ActionRequest) -> None:
    who, form = who_of(request), request.form
    outcome = form.choice("outcome", words.OUTCOMES, "")
    meaning = Meaning(outcome, form.text("result", "The result", LONGEST_LINE))
    if outcome == "injured":
        change = form.integer("change", "The change", -HIGHEST_STATISTIC, HIGHEST_STATISTIC, -1)
        meaning = Meaning(outcome, meaning.name, form.get("figure"), change, form.flag("absent"))
    roll = form.choice("roll", ROLLS)
    board, book = injuries.say(board_of(request), who, roll, meaning, book_of(request))
    play(request, lambda _: board, reveal=False)
    save_book(request, book)
    request.name_step(board.model(who).name)


@action("skirmish.close_injuries", "On to Story Actions")
def close(request: ActionRequest) -> None:
    side = side_of(request)

    def closed(board: Board) -> Board:
        return injuries.close(
            board, side, board.game.fixture.date or request.today, anyway(request)
        )

    play(request, closed, reveal=False)
    request.reveal(f"story-{side}")
