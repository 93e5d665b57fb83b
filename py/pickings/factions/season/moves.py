"""What one crew may do before a Game and after it. Playing a listed move overrules its restriction.

A move that needs the player's own figures, such as a Story Action, plays those that `book` has.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from pickings.dice import Dice
from pickings.factions.chems import COMMON, Chem
from pickings.factions.crews.book import Book, Price
from pickings.factions.crews.story_state import StoryStep
from pickings.factions.game.board import Board
from pickings.factions.game.doses import Offer
from pickings.factions.game.state import ModelRef
from pickings.factions.season import ending, injuries, lineup, result, setup, story_actions
from pickings.moves import Move, Moves
from pickings.tables.rolling import Find

Stage = Literal["setup", StoryStep]
Name = Literal[
    "field", "bench", "buy", "start", "record", "roll", "dose", "keep", "trade", "sell", "next"
]
SeasonMove = Move[Board, Name]
SeasonMoves = Moves[Board, Stage, Name]


@dataclass(frozen=True)
class Season:
    """What the moves need from outside the Game."""

    book: Book
    find: Find
    date: str


def moves(board: Board, side: int, season: Season) -> SeasonMoves:
    if board.game.phase == "setup":
        return Moves("setup", (*_line_up(board, side), *_set_up(board, side)))
    return Moves(board.side(side).story.step, tuple(_story(board, side, season)))


def _line_up(board: Board, side: int) -> Iterator[SeasonMove]:
    def move(who: ModelRef) -> SeasonMove:
        if who in playing:
            return Move("bench", lambda b, _: lineup.field(b, who, False), None, who)
        restriction = lineup.field_restriction(board, who)
        return Move("field", lambda b, _: lineup.field(b, who, True, True), restriction, who)

    playing = board.roster(side)
    return (move(ModelRef(side, model.id)) for model in board.crew(side).models)


def _set_up(board: Board, side: int) -> Iterator[SeasonMove]:
    def buy(chem: Chem) -> SeasonMove:
        restriction = setup.buy_restriction(board.crew(side), chem)
        return Move("buy", lambda b, _: setup.buy(b, side, chem.id, True), restriction, chem)

    yield from map(buy, COMMON)
    yield Move("start", lambda b, _: setup.start(b, True), setup.start_restriction(board.game))
    yield Move("record", lambda b, _: lineup.record(b))


def _story(board: Board, side: int, season: Season) -> Iterator[SeasonMove]:
    def trade(price: Price) -> SeasonMove:
        restriction = story_actions.restriction(board, side, price)
        return Move(
            "trade", lambda b, _: story_actions.trade(b, side, price, True), restriction, price
        )

    def sell(chem: Chem) -> SeasonMove:
        return Move("sell", lambda b, _: ending.sell(b, side, chem.id), None, chem)

    match board.side(side).story.step:
        case "result":
            yield from _line_up(board, side) if board.game.fixture.recorded else ()
            yield Move("next", lambda b, _: result.close(b, side))
        case "injuries":
            for who in injuries.casualties(board, side):
                yield from _casualty(board, who, season)
            waiting = injuries.close_restriction(board, side)
            yield Move("next", lambda b, _: injuries.close(b, side, season.date, True), waiting)
        case "actions":
            yield from (trade(p) for p in season.book.prices if p.kind in story_actions.TRADES)
            yield Move("next", lambda b, _: story_actions.close(b, side))
        case "chems":
            yield from (sell(chem) for chem in board.crew(side).held if chem.rare)
            yield Move("next", lambda b, _: ending.finish(b, side, season.date))


def _casualty(board: Board, who: ModelRef, season: Season) -> Iterator[SeasonMove]:
    def roll(board: Board, dice: Dice) -> Board:
        return injuries.roll(board, who, dice, season.book, season.find)

    def dose(offer: Offer) -> SeasonMove:
        # Spent in the same step as its first re-roll, so that a broken table costs nothing.
        def play(board: Board, dice: Dice) -> Board:
            return roll(injuries.spend(board, offer.chem.id, who, True), dice)

        return Move("dose", play, offer.restriction, (who, offer.chem))

    casualty = injuries.casualties(board, who.side)[who]
    if injuries.can_roll(casualty):
        yield Move("roll", roll, None, who)
    if casualty.spare and casualty.roll == "serious" and not casualty.excused:
        yield Move("keep", lambda b, _: injuries.keep_other(b, who), None, who)
    yield from (dose(offer) for offer in injuries.offers(board) if offer.who == who)
