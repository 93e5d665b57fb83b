"""The Rounds and tokens that the player sets."""

from dataclasses import replace

from pickings.errors import Refused
from pickings.factions.game.board import Board
from pickings.limits import one_of

COUNTS = {
    "rounds": "Rounds",
    "search_tokens": "Search Tokens",
    "radiation_tokens": "Radiation Tokens",
}


def set_count(board: Board, name: str, value: int) -> Board:
    """Set the Rounds or a number of tokens, at set-up or as a correction later."""
    one_of("The count", name, COUNTS)
    if name == "rounds" and 0 < value < board.game.round:
        raise Refused(f"This is Round {board.game.round} already.", "F14")
    return board.with_game(replace(board.game, **{name: value}))  # type: ignore[arg-type]
