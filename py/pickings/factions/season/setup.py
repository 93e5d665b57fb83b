"""Before the first Round: buying chems, and the counts that the player sets."""

from dataclasses import replace

from pickings.events import UntypedEvent
from pickings.factions.chems import Chem, chem_called
from pickings.factions.crews.crew import Crew
from pickings.factions.game.board import Board
from pickings.factions.game.state import USUAL_SEARCH_TOKENS, Game
from pickings.moves import Restriction, enforce


def buy_restriction(crew: Crew, chem: Chem) -> Restriction | None:
    if chem.rare:
        return Restriction("Rare Chems cannot be bought.", "F21")
    if crew.stash.caps < chem.cost:
        return Restriction(
            f"{chem.name} costs {chem.cost} Caps; the Stash has {crew.stash.caps}.",
            "F21",
            firm=False,
        )
    return crew.limit_restriction(chem)


def buy(board: Board, side: int, chem_id: str, anyway: bool = False) -> Board:
    """A crew that goes ahead without enough Caps pays nothing."""
    board.expect("setup")
    crew, chem = board.crew(side), chem_called(chem_id)
    enforce(buy_restriction(crew, chem), anyway)
    paid = chem.cost if crew.stash.caps >= chem.cost else 0
    board = board.with_crew(crew.gaining(chem).banking(caps=-paid))
    return board.noting(
        UntypedEvent("chem.bought", {"crew": crew.name, "chem": chem.name, "caps": paid})
    )


def start_restriction(game: Game) -> Restriction | None:
    if game.search_tokens in USUAL_SEARCH_TOKENS:
        return None
    fewest, *_, most = USUAL_SEARCH_TOKENS
    return Restriction(f"A Game starts with {fewest} to {most} Search Tokens.", "F14", firm=False)


def start(board: Board, anyway: bool = False) -> Board:
    board.expect("setup")
    game = board.game
    enforce(start_restriction(game), anyway)
    board = board.with_game(replace(board.game, phase="play"))
    return board.noting(
        UntypedEvent("game.started", {"rounds": game.rounds, "tokens": game.search_tokens})
    )
