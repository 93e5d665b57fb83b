"""What a player marks on a model's card, and what follows from it."""

from collections.abc import Iterable
from dataclasses import replace

from pickings.errors import Refused
from pickings.factions.chems import chem_called
from pickings.factions.crews.model import MOST_MODELS
from pickings.factions.game import highlights
from pickings.factions.game.board import Board
from pickings.factions.game.events import (
    Did,
    DoseEnded,
    Marked,
)
from pickings.factions.game.profiles import profile
from pickings.factions.game.state import MOST_NEARBY, MOST_TOKENS, Fall, Mark, ModelRef
from pickings.factions.perks import toggled
from pickings.limits import within

MARKS: dict[Mark, str] = {
    "fatigue": "Fatigue",
    "harm": "Harm",
    "injuries": "Injuries",
    "radiation": "Radiation Tokens within 3″",
}


def mark(board: Board, who: ModelRef, name: Mark, value: int) -> Board:
    """Injuries that reach Health Incapacitate, and taking one back revives."""
    board.expect("play")
    now = profile(board, who)
    before = now.condition
    if name == "harm":
        within("Harm", value, 0, now.harm_limit)
    marked = replace(before, **{name: value})  # type: ignore[arg-type]
    board = board.with_condition(who, marked).noting(Marked(now.model.name, name, value))
    if name == "injuries" and value >= now.health:
        return incapacitate(board, who)
    if name == "injuries" and before.injuries >= now.health and before.out == "incapacitated":
        return restore(board, who)
    return board


def engage(board: Board, who: ModelRef, engaged: bool) -> Board:
    board.expect("play")
    board = board.noting(Did(board.model(who).name, "engaged" if engaged else "unengaged"))
    return engage_with(board, who, None) if engaged else disengage(board, who)


def engage_with(board: Board, who: ModelRef, opponent: ModelRef | None) -> Board:
    old = board.condition(who)
    known = (opponent.model,) if opponent and opponent.model not in old.engaged_with else ()
    now = replace(old, engaged=True, engaged_with=old.engaged_with + known)
    return board.with_condition(who, now)


def disengage(board: Board, who: ModelRef) -> Board:
    """Free the model, and any opponent that was brawling with it alone."""
    for other in board.opponents(who):
        old = board.condition(other)
        if who.model in old.engaged_with:
            left = tuple(key for key in old.engaged_with if key != who.model)
            board = board.with_condition(other, replace(old, engaged=bool(left), engaged_with=left))
    return board.with_condition(who, replace(board.condition(who), engaged=False, engaged_with=()))


def irradiate(board: Board, near: Iterable[ModelRef]) -> Board:
    """Add a Radiation Token within 3″ of these models."""
    for who in near:
        old = board.condition(who)
        board = board.with_condition(
            who, replace(old, radiation=min(old.radiation + 1, MOST_NEARBY))
        )
    tokens = min(board.game.radiation_tokens + 1, MOST_TOKENS)
    return board.with_game(replace(board.game, radiation_tokens=tokens))


def incapacitate(board: Board, who: ModelRef, by: ModelRef | None = None) -> Board:
    """Take the model out, and call for its friends' Confusion Tests (F20)."""
    board.expect("play")
    now = profile(board, who)
    if now.condition.out == "incapacitated":
        return board
    board = disengage(_without_fall(board, who), who)
    board = board.with_condition(who, replace(board.condition(who), out="incapacitated"))
    if board.standing(who.side) and not any(perk.confuses_nobody for perk in now.perks):
        side = board.side(who.side)
        falls = (*side.falls, Fall(who.model, now.model.name))[-MOST_MODELS:]
        board = board.with_side(who.side, replace(side, falls=falls))
    return highlights.fell(board, who, by).noting(Did(now.model.name, "incapacitated"))


def _without_fall(board: Board, who: ModelRef) -> Board:
    side = board.side(who.side)
    falls = tuple(fall for fall in side.falls if fall.model != who.model)
    return highlights.restored(board.with_side(who.side, replace(side, falls=falls)), who)


def flee(board: Board, who: ModelRef) -> Board:
    board.expect("play")
    board = disengage(_without_fall(board, who), who)
    board = board.with_condition(who, replace(board.condition(who), out="fled"))
    return highlights.fell(board, who, None, fled=True).noting(Did(board.model(who).name, "fled"))


def restore(board: Board, who: ModelRef) -> Board:
    """Put a model back in play, with fewer Injuries than its Health."""
    board.expect("play")
    now = profile(board, who)
    back = replace(now.condition, out="", injuries=min(now.condition.injuries, now.health - 1))
    board = _without_fall(board, who).with_condition(who, back)
    return board.noting(Did(now.model.name, "restored"))


def overrule(board: Board, who: ModelRef, perk_id: str) -> Board:
    """Switch one of the model's perks off for this Game, or on again."""
    old = board.condition(who)
    return board.with_condition(who, replace(old, waived=toggled(old.waived, perk_id)))


def end_effect(board: Board, who: ModelRef, chem_id: str) -> Board:
    """End one dose early, for a player whose book says otherwise."""
    chem, name = chem_called(chem_id), board.model(who).name
    effects = list(board.condition(who).effects)
    if chem.id not in effects:
        raise Refused(f"{chem.name} is not at work on {name}.", chem.id)
    effects.remove(chem.id)
    board = board.with_condition(who, replace(board.condition(who), effects=tuple(effects)))
    return board.noting(DoseEnded(chem.id, name))
