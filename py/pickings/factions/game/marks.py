"""What a player marks on a model's card, and what follows from it."""

from dataclasses import replace

from pickings.errors import Refused
from pickings.factions.chems import chem_called
from pickings.factions.game.board import Board
from pickings.factions.game.events import (
    Did,
    DoseEnded,
    Marked,
)
from pickings.factions.game.profiles import profile
from pickings.factions.game.state import Mark, ModelRef
from pickings.limits import one_of, within

MARKS: dict[Mark, str] = {
    "fatigue": "Fatigue",
    "harm": "Harm",
    "injuries": "Injuries",
    "radiation": "Radiation Tokens within 3″",
}


def mark(board: Board, who: ModelRef, name: Mark, value: int) -> Board:
    """Set one of `MARKS`. Injuries that reach Health Incapacitate, and taking one back revives."""
    board.expect("play")
    one_of("The mark", name, MARKS)
    model, before = board.model(who), board.condition(who)
    health = profile(board, who).health
    if name == "harm":
        within("Harm", value, 0, model.harm_limit)
    board = board.with_condition(who, replace(board.condition(who), **{name: value}))  # type: ignore[arg-type]
    board = board.noting(Marked(model.name, name, value))
    if name == "injuries" and value >= health:
        return incapacitate(board, who)
    if name == "injuries" and before.injuries >= health and before.out == "Incapacitated":
        return restore(board, who)
    return board


def engage(board: Board, who: ModelRef, engaged: bool) -> Board:
    board.expect("play")
    board = board.noting(Did(board.model(who).name, "engaged" if engaged else "unengaged"))
    return board.with_condition(who, replace(board.condition(who), engaged=engaged))


def incapacitate(board: Board, who: ModelRef) -> Board:
    """Take the model out, and call for its friends' Confusion Tests (F20)."""
    board.expect("play")
    name = board.model(who).name
    if board.condition(who).out == "Incapacitated":
        return board
    board = board.with_condition(
        who, replace(board.condition(who), out="Incapacitated", engaged=False)
    )
    board = board.with_side(
        who.side,
        replace(
            board.side(who.side), shaken_by=name if board.standing(who.side) else "", tested=()
        ),
    )
    return board.noting(Did(name, "incapacitated"))


def flee(board: Board, who: ModelRef) -> Board:
    board.expect("play")
    board = board.noting(Did(board.model(who).name, "fled"))
    return board.with_condition(who, replace(board.condition(who), out="Fled", engaged=False))


def restore(board: Board, who: ModelRef) -> Board:
    """Put a model back in play, with fewer Injuries than its Health."""
    board.expect("play")
    name = board.model(who).name
    injuries = min(board.condition(who).injuries, profile(board, who).health - 1)
    if board.side(who.side).shaken_by == name:
        board = board.with_side(who.side, replace(board.side(who.side), shaken_by="", tested=()))
    board = board.with_condition(who, replace(board.condition(who), out="", injuries=injuries))
    return board.noting(Did(name, "restored"))


def end_effect(board: Board, who: ModelRef, chem_id: str) -> Board:
    """End one dose early, for a player whose book says otherwise."""
    chem, name = chem_called(chem_id), board.model(who).name
    effects = list(board.condition(who).effects)
    if chem.id not in effects:
        raise Refused(f"{chem.name} is not at work on {name}.", chem.id)
    effects.remove(chem.id)
    board = board.with_condition(who, replace(board.condition(who), effects=tuple(effects)))
    return board.noting(DoseEnded(chem.id, name))
