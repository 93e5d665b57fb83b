"""Before the first Round: buying chems, and the counts that the player sets."""

from pickings.factions.bars import Bar, insist
from pickings.factions.board import Board
from pickings.factions.chems import Chem, chem_called
from pickings.factions.crew import Crew
from pickings.factions.game import USUAL_SEARCH_TOKENS, Game
from pickings.limits import one_of

COUNTS = {
    "rounds": "Rounds",
    "search_tokens": "Search Tokens",
    "radiation_tokens": "Radiation Tokens",
}


def buy_bar(crew: Crew, chem: Chem) -> Bar | None:
    if chem.rare:
        return Bar("Rare Chems cannot be bought.", "F21", firm=True)
    if crew.stash.caps < chem.cost:
        return Bar(f"{chem.name} costs {chem.cost} Caps; the Stash has {crew.stash.caps}.", "F21")
    return crew.limit_bar(chem)


def buy(board: Board, side: int, chem_id: str, anyway: bool = False) -> Board:
    """A crew that goes ahead without enough Caps pays nothing."""
    board.expect("setup")
    crew, chem = board.crew(side), chem_called(chem_id)
    insist(buy_bar(crew, chem), anyway)
    paid = chem.cost if crew.stash.caps >= chem.cost else 0
    board = board.with_crew(crew.gaining(chem).banking(caps=-paid))
    return board.noting("chem.bought", crew=crew.name, chem=chem.name, caps=paid)


def set_count(board: Board, name: str, value: int) -> Board:
    """Set the Rounds or a number of tokens, at set-up or as a correction later."""
    one_of("The count", name, COUNTS)
    return board.with_game(**{name: value})


def start_bar(game: Game) -> Bar | None:
    if game.search_tokens in USUAL_SEARCH_TOKENS:
        return None
    fewest, *_, most = USUAL_SEARCH_TOKENS
    return Bar(f"A Game starts with {fewest} to {most} Search Tokens.", "F14")


def start(board: Board, anyway: bool = False) -> Board:
    board.expect("setup")
    game = board.game
    insist(start_bar(game), anyway)
    board = board.with_game(phase="play")
    return board.noting("game.started", rounds=game.rounds, tokens=game.search_tokens)
