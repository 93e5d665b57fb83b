"""The Story Phase on the Game's screen."""

import time
from collections.abc import Callable
from functools import partial

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action
from app.skirmish.crews.crews import injury_tables
from app.skirmish.records import anyway, play, side_of, who_of
from app.skirmish.tabs import game_page
from app.tables.records import find_table
from app.ui.view import Untyped
from pickings.factions.chems import CHEMS, RARE_PRICE
from pickings.factions.game.board import Board
from pickings.factions.season import story


def page(request: Request, board: Board) -> Page:
    sides = range(len(board.crews))
    context = {
        "board": board,
        "game": board.game,
        "offers": story.offers(board),
        "restrictions": [story.injuries_restriction(board, side) for side in sides],
        "summaries": [story.summary(board, side) for side in sides],
        "tables": [injury_tables(request, crew) for crew in board.crews],
        "chems": CHEMS,
        "rare_price": RARE_PRICE,
    }
    return game_page(board, Untyped("skirmish/season/story.html", context), "Story Phase")


def _stay(request: ActionRequest, rule: Callable[[Board], Board]) -> None:
    play(request, rule, reveal=False)


@action("skirmish.tick", "Who must roll")
def tick(request: ActionRequest) -> None:
    who = who_of(request)
    _stay(request, lambda b: story.tick(b, who, who.model not in b.side(who.side).story.casualties))


@action("skirmish.injury", "Serious Injury roll")
def roll_injury(request: ActionRequest) -> None:
    """A dose is spent in the same step as its first re-roll, so a broken table costs nothing."""
    who, chem = who_of(request), request.form.get("chem")

    def roll(board: Board) -> Board:
        board = story.spend(board, chem, who, anyway(request)) if chem else board
        return story.roll_injury(board, who, request.dice, partial(find_table, request.records))

    _stay(request, roll)
    request.reveal(f"casualty-{who}")


@action("skirmish.note_injury", "Note the injury")
def note_injury(request: ActionRequest) -> None:
    _stay(
        request, lambda board: story.note_injury(board, who_of(request), request.form.get("result"))
    )


@action("skirmish.close_injuries", "On to chems")
def close_injuries(request: ActionRequest) -> None:
    _stay(request, lambda board: story.close_injuries(board, side_of(request), anyway(request)))
    request.reveal(f"story-{side_of(request)}")


@action("skirmish.sell", "Sell a chem")
def sell(request: ActionRequest) -> None:
    _stay(request, lambda board: story.sell(board, side_of(request), request.form.get("chem")))


@action("skirmish.finish", "Finish the Story Phase")
def finish(request: ActionRequest) -> None:
    date = time.strftime("%Y-%m-%d", time.localtime(request.now))
    _stay(request, lambda board: story.finish(board, side_of(request), date, anyway(request)))
    request.reveal(f"story-{side_of(request)}")
