"""The end of a Story Phase (F22): chems are sold or lost, and the Game goes into the history."""

from dataclasses import replace

from pickings.errors import Refused
from pickings.factions.chems import CHEMS, chem_called
from pickings.factions.crews.history import MOST_SUMMARIES, GameSummary
from pickings.factions.crews.stash import MOST_IN_STASH
from pickings.factions.game.board import Board
from pickings.factions.rummage import prices
from pickings.factions.season import injuries
from pickings.factions.season.events import ChemTraded, StoryFinished
from pickings.factions.season.lineup import opponent_of
from pickings.factions.season.steps import story_at, with_story


def sale_price(board: Board, side: int) -> int:
    return prices.sale_price(prices.crew_perks(board.crew(side)))


def sell(board: Board, side: int, chem_id: str) -> Board:
    story, chem, crew = story_at(board, side, "chems"), chem_called(chem_id), board.crew(side)
    if not chem.rare:
        raise Refused("Only Rare Chems can be sold.", "F22")
    caps = sale_price(board, side)
    board = with_story(board, side, replace(story, sold=min(story.sold + caps, MOST_IN_STASH)))
    board = board.with_crew(crew.spending(chem).banking(caps=caps))
    return board.noting(ChemTraded(chem.id, crew.name, caps, sold=True))


def finish(board: Board, side: int, date: str, keep_common: bool = False) -> Board:
    story_at(board, side, "chems")
    board = injuries.settle(board, side, date)  # format 1 left them until now
    own, crew, fixture = board.side(side), board.crew(side), board.game.fixture
    kept = {key: n for key, n in crew.doses.items() if keep_common or CHEMS[key].rare}
    summary = GameSummary(
        fixture.date or date,
        opponent_of(board, side),
        0 if fixture.recorded else board.game.round,
        own.rummages,
        own.found,
        own.story.sold,
        tuple(fate for fate in own.story.fates if fate.meaning.outcome != "unharmed"),
        own.story.result,
        fixture.scenario,
        crew.reputation,
        crew.stash,
        board.game.id,
    )
    history = (*crew.history, summary)[-MOST_SUMMARIES:]
    story = replace(own.story, step="done", reputation=(*own.story.reputation[:1], crew.reputation))
    board = with_story(board.with_crew(replace(crew, doses=kept, history=history)), side, story)
    return board.noting(StoryFinished(crew.name, sum(crew.doses.values()) - sum(kept.values())))
