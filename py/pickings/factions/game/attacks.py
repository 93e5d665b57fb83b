"""Tests and Attacks in a Game: building the pool, rolling it, adjusting and applying the result."""

from dataclasses import replace

from pickings.dice import Dice
from pickings.errors import Refused
from pickings.factions.game.board import Board
from pickings.factions.game.events import (
    Damaged,
    Did,
    FatigueRecovered,
    TestRolled,
)
from pickings.factions.game.marks import incapacitate, mark
from pickings.factions.game.pools import Pool, Target
from pickings.factions.game.profiles import profile
from pickings.factions.game.state import (
    MOST_ENDURANCE,
    MOST_INJURIES,
    Kind,
    LastPool,
    ModelRef,
    Test,
)
from pickings.factions.game.turns import action_restriction, busy_restriction, tire
from pickings.limits import one_of, within
from pickings.moves import Restriction, enforce
from pickings.working import Step, Working

USUAL_STATISTIC = {"melee": "strength", "ranged": "perception", "test": "strength"}


def under_way(board: Board, rolled: bool | None = None) -> Test:
    test = board.game.test
    if test is None or rolled == (test.hits is None):
        raise Refused("No Test or Attack is at that step.", "F15")
    return test


def _with_test(board: Board, test: Test) -> Board:
    return board.with_game(replace(board.game, test=test))


def begin_restriction(board: Board, who: ModelRef, kind: Kind) -> Restriction | None:
    return (
        action_restriction(board, who) if kind in ("melee", "ranged") else busy_restriction(board)
    )


def begin(board: Board, who: ModelRef, kind: Kind, anyway: bool = False) -> Board:
    """Start the model's Test or Attack, or an "incoming" Attack on it from off this phone."""
    one_of("The kind of Test", kind, (*USUAL_STATISTIC, "incoming"))
    board.model(who)
    enforce(begin_restriction(board, who, kind), anyway)
    test = Test(kind, target=who) if kind == "incoming" else Test(kind, who, USUAL_STATISTIC[kind])
    for last in board.condition(who).last_pools:
        if last.kind == kind:
            test = replace(test, statistic=last.statistic, size=last.size)
    return board.with_game(replace(board.game, test=test, rummage=None))


def _dosed_restriction(board: Board, who: ModelRef | None, what: str) -> Restriction | None:
    for chem in profile(board, who).at_work if who else ():
        if chem.ends == "test":
            return Restriction(f"{chem.name} was spent on this {what}. Undo that to change it.")
    return None


def statistic_restriction(board: Board) -> Restriction | None:
    test = under_way(board, rolled=False)
    if test.kind not in USUAL_STATISTIC:
        return Restriction("This Test’s statistic is fixed.", "F20")
    return _dosed_restriction(board, test.model, "statistic")


def choose_statistic(board: Board, statistic: str) -> Board:
    enforce(statistic_restriction(board))
    return _with_test(board, replace(under_way(board), statistic=statistic))


def targets(board: Board) -> tuple[ModelRef, ...]:
    """Whom the Attack can be aimed at on this phone, opponents first."""
    attacker = under_way(board).model
    if attacker is None or not under_way(board).is_attack:
        return ()
    sides = sorted(range(len(board.crews)), key=lambda side: side == attacker.side)
    return tuple(who for side in sides for who in board.standing(side) if who != attacker)


def aim_at_opponent(board: Board) -> Board:
    """With both crews on this phone, an Attack is most likely on one of the other's models."""
    attacker = under_way(board).model
    opponents = [who for who in targets(board) if attacker and who.side != attacker.side]
    return aim(board, opponents[0]) if opponents else board


def aim_restriction(board: Board) -> Restriction | None:
    test = under_way(board, rolled=False)
    if test.kind not in ("melee", "ranged"):
        return Restriction("Only your own Attack can be aimed.", "F16")
    return _dosed_restriction(board, test.target, "target")


def aim(board: Board, target: ModelRef | None) -> Board:
    enforce(aim_restriction(board))
    if target and target not in targets(board):
        raise Refused("That model cannot be the target.", "F16")
    return _with_test(board, replace(under_way(board), target=target, endurance_shift=0))


def numbers(board: Board) -> dict[str, int]:
    """What the player can adjust, as it stands."""
    test, target = under_way(board), target_of(board)
    return {
        "size": test.size,
        "bonus": test.bonus,
        "hits": test.hits or 0,
        "endurance": target.endurance,
        "harm": target.harm,
        "harm_limit": target.harm_limit,
    }


def adjust(board: Board, name: str, value: int) -> Board:
    """Set one of `numbers`. Giving the Hits of an incoming Attack stands for its roll."""
    one_of("The number", name, numbers(board))
    test = under_way(board, rolled=False if name in ("size", "bonus") else None)
    if name == "hits" and test.kind != "incoming":
        under_way(board, rolled=True)
    if test.target and name == "harm":
        return mark(board, test.target, "harm", value)
    if test.target and name == "endurance":
        within("Endurance", value, 0, MOST_ENDURANCE, name)
        own = profile(board, test.target).figure("endurance").value
        return _with_test(board, replace(under_way(board), endurance_shift=value - own))
    return _with_test(board, replace(test, **{name: value}))  # type: ignore[arg-type]


def target_of(board: Board) -> Target:
    test = under_way(board)
    who = test.target
    if who is None:
        return Target(test.endurance, test.harm, test.harm_limit)
    condition = board.condition(who)
    return Target(
        max(profile(board, who).figure("endurance").value + test.endurance_shift, 0),
        condition.harm,
        board.model(who).harm_limit,
        profile(board, who).health - condition.injuries,
    )


def roller(board: Board) -> ModelRef:
    who = under_way(board).model
    if who is None:
        raise Refused("The opponent rolls this Attack. Enter its Hits.", "F16")
    return who


def pool_size(board: Board) -> Working:
    test = under_way(board)
    steps = (
        Step("pool", test.size, "F15"),
        Step("target’s Harm", target_of(board).harm if test.is_attack else 0, "F16"),
        Step("Bonus Dice", test.bonus, "F16"),
        *profile(board, roller(board)).boosts("dice"),
    )
    return Working(tuple(step for step in steps if step.value))


def pool_of(board: Board) -> Pool:
    who = roller(board)
    statistic = profile(board, who).figure(under_way(board).statistic).value
    return Pool.of(pool_size(board).value, profile(board, who).figure("luck").value, statistic)


def roll(board: Board, dice: Dice) -> Board:
    """An Attack is an Action and costs its Fatigue here. A plain Test costs none."""
    test, who, pool = under_way(board, rolled=False), roller(board), pool_of(board)
    rolls, luck_hits = pool.roll(dice)
    hits, name = sum(rolled.value for rolled in rolls), board.model(who).name
    board = _with_test(
        board, replace(under_way(board), hits=hits, luck_hits=luck_hits, rolls=rolls)
    )
    notation = f"{pool.dice}{test.statistic[0].upper()}"
    board = board.noting(TestRolled(name, test.kind, notation, hits, rolls=rolls))
    if who == board.active:
        board = board.with_game(replace(board.game, acted=True))
    if not test.is_attack:
        return board
    others = tuple(last for last in board.condition(who).last_pools if last.kind != test.kind)
    used = LastPool(test.kind, test.statistic, test.size)
    board = board.with_condition(who, replace(board.condition(who), last_pools=(*others, used)))
    return tire(board.noting(Did(name, "critical")) if luck_hits else board, who)


def resolve(board: Board) -> Board:
    """Apply an Attack's damage, or close a Test. A failed Confusion Test needs its own choice."""
    test = under_way(board, rolled=True)
    if test.kind == "confusion" and not test.hits:
        raise Refused("The model must take 1 Fatigue or flee.", "F20")
    return close(_wound(board, test) if test.is_attack else board)


def _wound(board: Board, test: Test) -> Board:
    target, hits, who = target_of(board), test.hits or 0, test.target
    damage = target.damage(hits)
    board = board.noting(
        Damaged(board.model(who).name if who else "", hits, target.endurance, damage)
    )
    if who is None:
        return board
    injuries = min(board.condition(who).injuries + damage.injuries, MOST_INJURIES)
    board = board.with_condition(
        who, replace(board.condition(who), harm=target.harm + damage.harm, injuries=injuries)
    )
    return incapacitate(board, who) if damage.incapacitated else board


def close(board: Board) -> Board:
    """End a rolled Test and the doses spent on it, some of which restore Fatigue as they go."""
    if who := under_way(board, rolled=True).model:
        for chem in profile(board, who).at_work:
            if chem.ends == "test" and chem.recovers_fatigue:
                fatigue = max(board.condition(who).fatigue - chem.recovers_fatigue, 0)
                board = board.with_condition(who, replace(board.condition(who), fatigue=fatigue))
                board = board.noting(FatigueRecovered(chem.id, board.model(who).name))
    return board.with_game(replace(board.game, test=None)).ending("test")


def call_off(board: Board) -> Board:
    """Drop a Test that was never rolled, and return the doses spent on it."""
    test = under_way(board, rolled=False)
    for who in filter(None, (test.model, test.target)):
        for chem in profile(board, who).at_work:
            if chem.ends == "test":
                board = board.with_crew(board.crew(who.side).gaining(chem))
    return board.with_game(replace(board.game, test=None)).ending("test")
