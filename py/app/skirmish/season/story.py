"""The Story Phase on the Game's screen: one card for each crew, which shows the step it is at."""

from dataclasses import dataclass

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action
from app.skirmish.crews.quests import QuestView
from app.skirmish.crews.words import RESULTS, amounts
from app.skirmish.records import anyway, book_of, play, save_book, side_of
from app.skirmish.season import injuries, report, story_actions
from app.skirmish.season.lineup import FixtureView, LineUpView, moves_of
from app.skirmish.season.words import STEPS
from app.skirmish.sides import SideSwitch, side_switch
from app.skirmish.tabs import game_page
from app.ui.view import View
from pickings.factions.chems import CHEMS
from pickings.factions.crews.book import Price
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.history import Result
from pickings.factions.crews.stash import MOST_IN_STASH, STASH_LABELS
from pickings.factions.crews.story_state import Story
from pickings.factions.game.board import Board
from pickings.factions.season import ending, result


class ResultView(View, template="skirmish/season/result.html"):
    side: int
    story: Story
    usual: str  # the rewards that this result gave last time
    fixture: FixtureView | None
    line_up: LineUpView | None

    @property
    def results(self) -> list[tuple[str, str]]:
        return list(RESULTS.items())

    @property
    def rewards(self) -> list[tuple[str, str]]:
        return list(STASH_LABELS.items())


class ChemsView(View, template="skirmish/season/chems.html"):
    side: int
    crew: Crew
    price: int

    @property
    def any_common(self) -> bool:
        return any(not chem.rare for chem in self.crew.held)


@dataclass(frozen=True)
class Panel:
    side: int
    crew: Crew
    gone: bool
    position: int
    step: View
    quest: QuestView | None


class StoryView(View, template="skirmish/season/story.html"):
    panels: list[Panel]
    switch: SideSwitch | None
    over: bool
    steps: tuple[str, ...] = tuple(STEPS.values())


def _usual(request: Request, chosen: Result) -> dict[str, int]:
    known = book_of(request).price_of(Price(chosen)) if chosen else None
    return known.change if known else {}


def _step(request: Request, board: Board, side: int) -> View:
    story, moves = board.side(side).story, moves_of(request, board, side)
    match moves.stage:
        case "result":
            usual, recorded = _usual(request, story.result), board.game.fixture.recorded
            return ResultView(
                side,
                story,
                "" if usual == story.rewards else amounts(usual),
                FixtureView(board) if recorded and side == 0 else None,
                LineUpView(board, side, moves) if recorded else None,
            )
        case "injuries":
            return injuries.view(request, board, side, moves)
        case "actions":
            return story_actions.view(board, side, moves)
        case "chems":
            return ChemsView(side, board.crew(side), ending.sale_price(board, side))
    return report.view(board, side)


def page(request: Request, board: Board) -> Page:
    unfinished = int(board.side(0).story.step == "done")
    switch = None if board.game.over else side_switch(request, board, unfinished)
    panels = [
        Panel(
            side,
            crew,
            crew.id in board.missing,
            list(STEPS).index(board.side(side).story.step),
            _step(request, board, side),
            QuestView(crew, editable=False) if crew.quest.goals and not board.game.over else None,
        )
        for side, crew in enumerate(board.crews)
        if not switch or side == switch.shown
    ]
    title = "Battle report" if board.game.over else "Story Phase"
    return game_page(board, StoryView(panels, switch, board.game.over), title)


def _declared(request: ActionRequest, board: Board) -> Board:
    form = request.form
    chosen = form.choice("result", RESULTS, "")
    rewards = {name: form.integer(name, k, 0, MOST_IN_STASH, 0) for name, k in STASH_LABELS.items()}
    rewards = _usual(request, chosen) if form.flag("usual") else rewards
    return result.declare(board, side_of(request), chosen, rewards)


@action("skirmish.declare", "The result and rewards")
def declare(request: ActionRequest) -> None:
    play(request, lambda board: _declared(request, board), reveal=False)


@action("skirmish.close_result", "On to injuries")
def close_result(request: ActionRequest) -> None:
    side = side_of(request)
    board = play(request, lambda b: result.close(_declared(request, b), side), reveal=False)
    story = board.side(side).story
    if story.result and story.rewards:
        save_book(request, book_of(request).learning(Price(story.result, change=story.rewards)))
    request.reveal(f"story-{side}")


@action("skirmish.sell", lambda chem: f"Sell {CHEMS[chem].name}")
def sell(request: ActionRequest) -> None:
    chem = request.form.get("chem")
    play(request, lambda board: ending.sell(board, side_of(request), chem), reveal=False)
    request.name_step(chem)


@action("skirmish.finish", "Finish the Story Phase")
def finish(request: ActionRequest) -> None:
    side = side_of(request)
    today, overruled = request.today, anyway(request)
    board = play(request, lambda b: ending.finish(b, side, today, overruled), reveal=False)
    if not board.game.over:
        request.say(f"{board.crew(side).name} has finished. Now {board.crew(1 - side).name}.")
    request.reveal(f"story-{side if board.game.over else 1 - side}")
