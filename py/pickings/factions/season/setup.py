"""Before the first Round: buying chems (F21), and starting."""

from dataclasses import replace

from pickings.factions.chems import Chem, chem_called
from pickings.factions.crews.crew import Crew
from pickings.factions.game.board import Board
from pickings.factions.game.state import USUAL_SEARCH_TOKENS, Game
from pickings.factions.rummage import prices
from pickings.factions.season.events import ChemTraded, GameStarted
from pickings.moves import Restriction, enforce


def cost(crew: Crew, chem: Chem) -> int:
    return prices.cost(chem, prices.crew_perks(crew))


def buy_restriction(crew: Crew, chem: Chem) -> Restriction | None:
    if chem.rare:
        return Restriction("Rare Chems cannot be bought.", "F21")
    if crew.stash.caps < cost(crew, chem):
        reason = f"{chem.name} costs {cost(crew, chem)} Caps; the Stash has {crew.stash.caps}."
        return Restriction(reason, "F21", firm=False)
    return crew.limit_restriction(chem)


def buy(board: Board, side: int, chem_id: str, anyway: bool = False) -> Board:
    """A crew that goes ahead without enough Caps pays nothing."""
    board.expect("setup")
    crew, chem = board.crew(side), chem_called(chem_id)
    enforce(buy_restriction(crew, chem), anyway)
    paid = cost(crew, chem) if crew.stash.caps >= cost(crew, chem) else 0
    board = board.with_crew(crew.gaining(chem).banking(caps=-paid))
    return board.noting(ChemTraded(chem.id, crew.name, paid))


def start_restriction(game: Game) -> Restriction | None:
    if game.search_tokens in USUAL_SEARCH_TOKENS:
        return None
    fewest, *_, most = USUAL_SEARCH_TOKENS
    return Restriction(f"A Game starts with {fewest} to {most} Search Tokens.", "F14", firm=False)


def start(board: Board, anyway: bool = False) -> Board:
    board.expect("setup")
    game = board.game
    enforce(start_restriction(game), anyway)
    board = board.with_game(replace(game, phase="play"))
    return board.noting(GameStarted(game.rounds, game.search_tokens))
