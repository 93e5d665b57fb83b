"""The stage that a Game in play has reached, and everything that may be done at it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Concatenate, Literal, ParamSpec, get_args

from pickings.dice import Dice
from pickings.factions.crews.model import STATISTICS
from pickings.factions.game import (
    actions,
    attacks,
    confusion,
    corrections,
    doses,
    marks,
    recovery,
    rummaging,
    turns,
)
from pickings.factions.game import attack_figures as figures
from pickings.factions.game.board import Board
from pickings.factions.game.state import MOST_TARGETS, Kind, ModelRef, Target, Test
from pickings.factions.game.weapons import attacks_of
from pickings.factions.rummage import moves as rummage_moves
from pickings.moves import Move, Moves, Restriction

P = ParamSpec("P")

Stage = Literal[
    "closed",  # set-up, or the Story Phase
    "picking",
    "turn",
    "rummage",
    "aiming",
    "pool",
    "incoming",
    "rolled",
    "confusion",
    "recovering",
    "round_over",
]
# fmt: off
Name = Literal[
    "pick", "pass", "hand_over", "end_turn", "end_round", "end_game", "spend", "relieve",
    "move", "hurry", "order", "patch_up", "other_action", "rummage", "rummage_step", "drop_rummage",
    "ranged", "melee", "test", "incoming", "confusion", "call_off",
    "aim", "aim_unseen", "drop_target", "aimed", "aim_again", "statistic", "option", "overrule",
    "roll", "no_roll", "hits", "resolve", "finish", "hold", "falter", "run", "settle",
    "take_test", "test_hits", "falls",
    "incapacitate", "flee", "restore", "end_dose", "overrule_perk",
]
# fmt: on
GameMove = Move[Board, Name]
GameMoves = Moves[Board, Stage, Name]

UNSEEN_ENDURANCE = range(1, 11)
INCOMING_HITS = range(15)


def stage(board: Board) -> Stage:
    game, test = board.game, board.game.test
    if game.phase != "play":
        return "closed"
    if recovery.choosing(board):
        return "recovering"
    if test and test.hits is not None:
        return "rolled"
    if test:
        return "aiming" if test.aiming else "pool" if test.model else "incoming"
    if turns.busy_restriction(board):
        return "rummage"
    if confusion.shaken_side(board) is not None:
        return "confusion"
    return "turn" if board.active else "round_over" if game.all_passed else "picking"


def decider(board: Board) -> int:
    """The side whose step it is, which need not be the one whose Turn it is."""
    game, shaken = board.game, confusion.shaken_side(board)
    if who := recovery.choosing(board) or (game.test and game.test.models[0]):
        return who.side
    return game.turn if shaken is None or turns.busy_restriction(board) else shaken


def moves(board: Board, card: ModelRef | None = None) -> GameMoves:
    """With `card`, also what can be done to that model out of turn.

    A move's `play` goes ahead against any restriction that is not firm.
    """
    now = stage(board)
    if now == "closed":
        return Moves(now, ())
    listed = [*_BY_STAGE[now](board), *_doses(board, now), *_endings(board)]
    return Moves(now, (*listed, *(_on_card(board, card) if card else ())))


def _rule(
    rule: Callable[Concatenate[Board, P], Board], /, *args: P.args, **kwargs: P.kwargs
) -> Callable[[Board, Dice], Board]:
    return lambda board, _: rule(board, *args, **kwargs)


def _doses(board: Board, now: Stage) -> Iterator[GameMove]:
    for offer in () if now == "recovering" else doses.offers(board):
        if now != "confusion" or offer.chem.moment == "own turn":
            spend = _rule(doses.spend, offer.chem.id, offer.who, True)
            yield Move("spend", spend, offer.restriction, offer)


def _endings(board: Board) -> Iterator[GameMove]:
    yield Move("end_round", _rule(turns.end_round, True), turns.end_round_restriction(board))
    yield Move("end_game", _rule(turns.end_game, True), turns.end_game_restriction(board))


def _pick(board: Board, who: ModelRef) -> GameMove:
    return Move("pick", _rule(turns.pick, who, True), turns.pick_restriction(board, who), who)


def _begin(board: Board, who: ModelRef, kind: Kind, weapon: int | None = None) -> GameMove:
    play = _rule(attacks.begin, who, kind, weapon, True)
    if kind == "confusion":
        play = _rule(confusion.begin, who)
    return Move(kind, play, attacks.begin_restriction(board, who, kind, weapon), (who, weapon))


def _picking(board: Board) -> Iterator[GameMove]:
    game, standing = board.game, board.standing(board.game.turn)
    yield from (_pick(board, who) for who in standing)
    yield Move("pass", _rule(turns.pass_round))
    if not game.sides[1:]:
        yield from (_begin(board, who, "incoming") for who in standing)
    elif not game.sides[1 - game.turn].passed:
        yield Move("hand_over", _rule(turns.hand_over))


def _turn(board: Board) -> Iterator[GameMove]:
    who = turns.active_model(board)
    yield from (_begin(board, who, *attack) for attack in attacks_of(board.model(who)))
    yield Move("move", _rule(actions.move, False, True), actions.move_restriction(board, False))
    yield Move("hurry", _rule(actions.move, True, True), actions.move_restriction(board, True))
    yield Move("rummage", _rule(rummaging.begin, True), rummaging.rummage_restriction(board))
    for patient in actions.patients(board):
        barred = actions.patch_up_restriction(board, patient)
        yield Move("patch_up", _rule(actions.patch_up, patient, True), barred, patient)
    yield _begin(board, who, "test")
    barred = turns.action_restriction(board, who)
    yield Move("other_action", _rule(actions.other_action, True), barred)
    for friend in board.standing(who.side):
        for hurry in (False, True) if friend.model in board.game.progress.may_order else ():
            barred = actions.order_restriction(board, friend, hurry)
            yield Move("order", _rule(actions.order, friend, hurry, True), barred, (friend, hurry))
    yield Move("end_turn", _rule(turns.end_turn))


def _rummage(board: Board) -> Iterator[GameMove]:
    def play(step: rummage_moves.RummageMove, board: Board, dice: Dice) -> Board:
        return rummaging.advance(board, step.play(rummaging.under_way(board), dice))

    steps = rummage_moves.moves(rummaging.under_way(board))
    blocked = rummaging.reach_restriction(board) if steps.stage == "ready" else None
    for step in steps.listed:
        subject = (step.name, step.subject)
        yield Move("rummage_step", partial(play, step), blocked or step.restriction, subject)
    if steps.stage == "ready":
        yield Move("drop_rummage", _rule(rummaging.put_away))


def _aiming(board: Board) -> Iterator[GameMove]:
    test = figures.under_way(board)
    full = (
        Restriction("An Attack has no room for more targets.")
        if test.targets[MOST_TARGETS - 1 :]
        else None
    )
    for who in attacks.possible_targets(board):
        yield Move(
            "aim", _rule(attacks.aim, Target(who)), None if who in test.models else full, who
        )
    for number in UNSEEN_ENDURANCE:
        yield Move("aim_unseen", _rule(attacks.aim, Target(endurance=number)), full, number)
    if figures.is_area(board):
        for index, target in enumerate(test.targets):
            if target.model is None:
                yield Move("drop_target", _rule(attacks.drop_target, index), None, index)
        nobody = None if test.targets else Restriction("Choose at least one target.", "area")
        yield Move("aimed", _rule(attacks.set_aiming, False), nobody)
    yield from _without_roll(board)


def _without_roll(board: Board) -> Iterator[GameMove]:
    weapon = figures.weapon(board)
    if weapon and not weapon.dice:
        yield Move("no_roll", _rule(attacks.use_without_roll))
    yield Move("call_off", _rule(attacks.call_off))


def _overrulings(board: Board) -> Iterator[GameMove]:
    for row in corrections.overrulable(board):
        yield Move("overrule", _rule(corrections.overrule, row.id), None, row.id)


def _pool(board: Board) -> Iterator[GameMove]:
    yield Move("roll", attacks.roll)
    if figures.under_way(board).is_attack:
        yield Move("aim_again", _rule(attacks.set_aiming, True), attacks.aim_restriction(board))
    for option in figures.options(board):
        toggle = _rule(corrections.toggle_option, option.id)
        yield Move("option", toggle, option.restriction, option.id)
    yield Move("option", _rule(corrections.toggle_option, figures.NO_LUCK), None, figures.NO_LUCK)
    fixed = corrections.statistic_restriction(board)
    for name in STATISTICS:
        yield Move("statistic", _rule(corrections.choose_statistic, name), fixed, name)
    yield from _overrulings(board)
    yield from _without_roll(board)


def _incoming(board: Board) -> Iterator[GameMove]:
    for hits in INCOMING_HITS:
        yield Move("hits", _rule(corrections.adjust, "hits", hits), None, hits)
    yield Move("call_off", _rule(attacks.call_off))


def _rolled(board: Board) -> Iterator[GameMove]:
    test = figures.under_way(board)
    if who := confusion.failed(board):
        barred = confusion.fatigue_restriction(board, who)
        yield Move("falter", _rule(confusion.suffer, False, True), barred)
        yield Move("run", _rule(confusion.suffer, True))
    elif test.kind == "confusion":
        yield Move("hold", _rule(confusion.pass_test))
    elif owed := figures.owed_test(board):
        yield Move("take_test", attacks.take_test)
        for hits in range(owed[1].test.most_hits + 1):
            yield Move("test_hits", partial(attacks.take_test, hits=hits), None, hits)
    else:
        yield Move("resolve", attacks.resolve)
        if _may_finish(board, test):
            yield Move("finish", lambda board, dice: turns.end_turn(attacks.resolve(board, dice)))
    for index in corrections.may_fall(board):
        yield Move("falls", _rule(corrections.toggle_fall, index), None, index)
    yield from _overrulings(board)


def _may_finish(board: Board, test: Test) -> bool:
    """Whether the Turn can end with this Attack, and no dose lose its moment by it."""
    who = test.model
    if not (test.is_attack and who and who == board.active):
        return False
    return not (board.condition(who).radiation and any(doses.offers_at(board, "ending turn", who)))


def _confusion(board: Board) -> Iterator[GameMove]:
    side = decider(board)
    yield from (_begin(board, who, "confusion") for who in confusion.untested(board, side))
    yield Move("settle", _rule(confusion.settle, side))


def _recovering(board: Board) -> Iterator[GameMove]:
    if who := recovery.choosing(board):
        for relief in get_args(recovery.Relief):
            yield Move("relieve", _rule(recovery.relieve, who, relief), None, relief)


def _on_card(board: Board, who: ModelRef) -> Iterator[GameMove]:
    model, condition = board.model(who), board.condition(who)
    if who != board.active:
        yield _pick(board, who)
        yield from (_begin(board, who, *attack) for attack in attacks_of(model))
    yield from (_begin(board, who, kind) for kind in ("incoming", "test", "confusion"))
    if condition.out:
        yield Move("restore", _rule(marks.restore, who), None, who)
    else:
        yield Move("incapacitate", _rule(marks.incapacitate, who), None, who)
        yield Move("flee", _rule(marks.flee, who), None, who)
    for chem_id in dict.fromkeys(condition.effects):
        yield Move("end_dose", _rule(marks.end_effect, who, chem_id), None, (who, chem_id))
    for perk_id in model.perk_ids:
        yield Move("overrule_perk", _rule(marks.overrule, who, perk_id), None, (who, perk_id))


_BY_STAGE: dict[Stage, Callable[[Board], Iterator[GameMove]]] = {
    "picking": _picking,
    "turn": _turn,
    "rummage": _rummage,
    "aiming": _aiming,
    "pool": _pool,
    "incoming": _incoming,
    "rolled": _rolled,
    "confusion": _confusion,
    "recovering": _recovering,
    "round_over": lambda _: iter(()),
}
