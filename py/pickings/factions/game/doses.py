"""Which doses a crew may spend at this moment of a Game, and spending one.

A dose that sets a Rummage die is in `rummage`, since it works outside a Game as well.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from pickings.errors import Refused
from pickings.factions.chems import Chem, Moment, chem_called
from pickings.factions.game import confusion, recovery, turns
from pickings.factions.game.attack_figures import defenders, owed_test, pool_of
from pickings.factions.game.board import Board
from pickings.factions.game.events import (
    DoseTaken,
)
from pickings.factions.game.pools import Pool
from pickings.factions.game.profiles import profile
from pickings.factions.game.state import MOST_EFFECTS, ModelRef, Test
from pickings.factions.perks import chem_use_restriction
from pickings.moves import Restriction, enforce


@dataclass(frozen=True)
class Offer:
    chem: Chem
    who: ModelRef
    restriction: Restriction | None = None

    def __str__(self) -> str:
        return f"{self.chem.id}-{self.who}"


def offers(board: Board) -> tuple[Offer, ...]:
    """Every held dose whose moment this is and that would do something. Some may be barred."""
    found: list[Offer] = []
    for moment, who in _moments(board):
        found += offers_at(board, moment, who)
    return tuple(found)


def offers_at(board: Board, moment: Moment, who: ModelRef) -> Iterator[Offer]:
    for chem in board.crew(who.side).held:
        if chem.moment == moment and _does_something(board, chem, who):
            now = profile(board, who)
            yield Offer(chem, who, chem_use_restriction(now.model.name, now.perk_ids))


def take(board: Board, among: Iterable[Offer], chem_id: str, who: ModelRef, anyway: bool) -> Board:
    """Cross off a dose that is on offer, leaving its effect to the caller."""
    chem, name = chem_called(chem_id), board.model(who).name
    offer = next((o for o in among if (o.chem, o.who) == (chem, who)), None)
    if offer is None:
        raise Refused(f"{name} cannot take {chem.name} now. Its moment: {chem.when}.", chem.id)
    enforce(offer.restriction, anyway)
    board = board.with_crew(board.crew(who.side).spending(chem))
    return board.noting(DoseTaken(chem.id, name))


def spend(board: Board, chem_id: str, who: ModelRef, anyway: bool = False) -> Board:
    chem = chem_called(chem_id)
    board = dosed(take(board, offers(board), chem_id, who, anyway), chem, who)
    board = recovery.after_a_chem(board, who)
    if chem.moment == "ending turn":
        return turns.end_turn(board)
    return confusion.shrug_off(board, who) if chem.moment == "confused" else board


def dosed(board: Board, chem: Chem, who: ModelRef) -> Board:
    """The board with the dose's effect on the model, which also shows what it would change."""
    old = board.condition(who)
    if chem.ends != "once":
        return board.with_condition(
            who, replace(board.condition(who), effects=(*old.effects, chem.id))
        )
    harm, fatigue = old.harm - chem.recovers_harm, old.fatigue - chem.recovers_fatigue
    return board.with_condition(
        who, replace(board.condition(who), harm=max(harm, 0), fatigue=max(fatigue, 0))
    )


def pool_in_hand(board: Board) -> Pool:
    """The one that is rolled next: a target's own Test, or else the roller's."""
    owed = owed_test(board)
    return owed[1].test if owed else pool_of(board)


def _moments(board: Board) -> Iterator[tuple[Moment, ModelRef]]:
    game = board.game
    if game.test:
        yield from _test_moments(board, game.test)
    if game.phase == "play":
        yield from _turn_moments(board)


def _turn_moments(board: Board) -> Iterator[tuple[Moment, ModelRef]]:
    game, who, idle = board.game, board.active, not turns.busy_restriction(board)
    if who is None:
        if idle and not board.side(game.turn).passed:
            yield from (("before picking", friend) for friend in board.standing(game.turn))
    elif not board.condition(who).out:
        if idle and not game.progress.acted:
            yield "picking", who
        yield "own turn", who
        if idle and board.condition(who).radiation:
            yield "ending turn", who


def _test_moments(board: Board, test: Test) -> Iterator[tuple[Moment, ModelRef]]:
    if confused := confusion.failed(board):
        yield "confused", confused
    if (owed := owed_test(board)) and (tested := test.targets[owed[0]].model):
        yield "body pool", tested
        yield "any pool", tested
    if test.hits is not None or test.aiming:
        return
    yield from (("targeted", target.model) for target in test.targets if target.model)
    if who := test.model:
        if test.is_attack:
            yield "attack pool", who
        if test.kind == "ranged":
            yield "ranged pool", who
        if test.statistic in ("strength", "endurance"):
            yield "body pool", who
        yield "any pool", who


def _does_something(board: Board, chem: Chem, who: ModelRef) -> bool:
    now = profile(board, who)
    old = now.condition
    if len(old.effects) == MOST_EFFECTS:
        return False
    if recovery.healer(now) and (old.harm or old.injuries):
        return True
    if chem.ends == "once":
        if chem.recovers_harm or chem.recovers_fatigue:
            return bool(chem.recovers_harm * old.harm or chem.recovers_fatigue * old.fatigue)
        return True
    if chem.ignores_radiation:
        return not now.ignores_radiation
    if chem.doubles_control:
        return chem.id not in old.effects and now.model.charisma > 0
    if chem.ends == "test" and not chem.recovers_fatigue:
        measure = defenders if chem.moment == "targeted" else pool_in_hand
        return measure(dosed(board, chem, who)) != measure(board)
    return True
