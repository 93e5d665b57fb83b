"""The Story Phase on the Game's screen."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from app.look import Look
from app.routing import action
from app.skirmish.crews import injury_tables
from app.skirmish.records import anyway, play, side_of, who_of
from app.tables.records import find_table
from app.tap import Tap
from pickings.factions import doses, story
from pickings.factions.board import Board
from pickings.factions.chems import CHEMS, RARE_PRICE


def panel(look: Look, board: Board) -> dict[str, Any]:
    sides = range(len(board.crews))
    return {
        "offers": doses.offers(board),
        "bars": [story.injuries_bar(board, side) for side in sides],
        "summaries": [story.summary(board, side) for side in sides],
        "tables": [injury_tables(look, crew) for crew in board.crews],
        "chems": CHEMS,
        "rare_price": RARE_PRICE,
    }


def _stay(tap: Tap, rule: Callable[[Board], Board]) -> None:
    play(tap, rule, reveal=False)


@action("skirmish.tick", "Who must roll")
def tick(tap: Tap) -> None:
    who = who_of(tap)
    _stay(tap, lambda b: story.tick(b, who, who.model not in b.side(who.side).casualties))


@action("skirmish.injury", "Serious Injury roll")
def roll_injury(tap: Tap) -> None:
    """A dose is spent in the same step as its first re-roll, so a broken table costs nothing."""
    who, chem = who_of(tap), tap.form.get("chem")

    def roll(board: Board) -> Board:
        board = doses.spend(board, chem, who, anyway(tap)) if chem else board
        return story.roll_injury(board, who, tap.dice, partial(find_table, tap.records))

    _stay(tap, roll)
    tap.reveal(f"casualty-{who}")


@action("skirmish.note_injury", "Note the injury")
def note_injury(tap: Tap) -> None:
    _stay(tap, lambda board: story.note_injury(board, who_of(tap), tap.form.get("result")))


@action("skirmish.close_injuries", "On to chems")
def close_injuries(tap: Tap) -> None:
    _stay(tap, lambda board: story.close_injuries(board, side_of(tap), anyway(tap)))
    tap.reveal(f"story-{side_of(tap)}")


@action("skirmish.sell", "Sell a chem")
def sell(tap: Tap) -> None:
    _stay(tap, lambda board: story.sell(board, side_of(tap), tap.form.get("chem")))


@action("skirmish.finish", "Finish the Story Phase")
def finish(tap: Tap) -> None:
    date = time.strftime("%Y-%m-%d", time.localtime(tap.now))
    _stay(tap, lambda board: story.finish(board, side_of(tap), date, anyway(tap)))
    tap.reveal(f"story-{side_of(tap)}")
