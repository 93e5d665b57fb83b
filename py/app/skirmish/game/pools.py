"""Tests, Attacks and Confusion Tests on the Game's screen."""

from typing import Any, get_args

from app.action_request import ActionRequest
from app.routing import action
from app.skirmish.records import anyway, board_of, play, side_of, step_of, who_of
from app.ui.widgets import percent
from pickings.factions.crews.model import STATISTICS
from pickings.factions.game import attacks, confusion, doses
from pickings.factions.game.board import Board
from pickings.factions.game.pools import attack_odds
from pickings.factions.game.profiles import profile
from pickings.factions.game.state import MOST_HITS, Kind

TITLES: dict[Kind, str] = {
    "test": "Test",
    "melee": "Melee Attack",
    "ranged": "Ranged Attack",
    "confusion": "Confusion Test",
    "incoming": "Under Attack",
}


def panel(board: Board) -> dict[str, Any]:
    test, target = attacks.under_way(board), attacks.target_of(board)
    shown: dict[str, Any] = {
        "state": test,
        "title": TITLES[test.kind],
        "numbers": attacks.numbers(board),
        "target": target,
        "changes": {},
    }
    if test.hits is not None:
        failed = confusion.failed(board)
        return shown | {
            "damage": target.damage(test.hits),
            "failed": failed,
            "fatigue_restriction": confusion.fatigue_restriction(board, failed) if failed else None,
        }
    before = _prospects(board)
    shown["changes"] = {
        offer.chem.id: _change(before, _prospects(doses.dosed(board, offer.chem, offer.who)))
        for offer in doses.offers(board)
    }
    if test.model is None:
        return shown
    pool, own = attacks.pool_of(board), profile(board, test.model)
    return shown | {
        "pool": pool,
        "prospects": before,
        "size": attacks.pool_size(board),
        "statistics": {name: own.figure(name) for name in STATISTICS},
        "statistic_restriction": attacks.statistic_restriction(board),
        "aim_restriction": attacks.aim_restriction(board),
        "targets": attacks.targets(board),
        "outcomes": attack_odds(pool, target) if test.is_attack else {},
    }


def _prospects(board: Board) -> dict[str, str]:
    """The figures by which a player judges a dose."""
    test, target = attacks.under_way(board), attacks.target_of(board)
    if test.model is None:
        return {"Endurance": str(target.endurance)}
    pool = attacks.pool_of(board)
    mean = {"average Hits": f"{float(pool.mean_hits):.1f}"}
    if not test.is_attack:
        return {"Pass": percent(pool.passes)} | mean
    odds = attack_odds(pool, target)
    return {"Injury or worse": percent(odds["Injury"] + odds["Incapacitated"])} | mean


def _change(before: dict[str, str], after: dict[str, str]) -> str:
    moved = (f"{name} {old} → {after[name]}" for name, old in before.items() if old != after[name])
    return ", ".join(moved)


@action("skirmish.begin_test")
def begin(request: ActionRequest) -> None:
    who, kind = who_of(request), request.form.choice("kind", get_args(Kind))
    request.name_step(TITLES[kind])
    if kind == "confusion":
        if play(request, lambda board: confusion.begin(board, who)).game.test is None:
            request.say(request.announced[-1])
    else:
        play(
            request, lambda b: attacks.aim_at_opponent(attacks.begin(b, who, kind, anyway(request)))
        )


@action("skirmish.statistic", "Choose the statistic")
def choose_statistic(request: ActionRequest) -> None:
    play(
        request,
        lambda board: attacks.choose_statistic(board, request.form.get("name")),
        reveal=False,
    )


@action("skirmish.aim", "Choose the target")
def aim(request: ActionRequest) -> None:
    target = who_of(request) if "who" in request.form else None
    play(request, lambda board: attacks.aim(board, target), reveal=False)


@action("skirmish.adjust", "Adjust the roll")
def adjust(request: ActionRequest) -> None:
    numbers = attacks.numbers(board_of(request))
    name = request.form.choice("what", numbers)
    value = max(numbers[name] + step_of(request), 0)
    play(request, lambda board: attacks.adjust(board, name, value), reveal=False)


@action("skirmish.hits", "The opponent’s Hits")
def give_hits(request: ActionRequest) -> None:
    hits = request.form.integer("hits", "Hits", 0, MOST_HITS)
    play(request, lambda board: attacks.adjust(board, "hits", hits))


@action("skirmish.roll_test", "Roll the pool")
def roll(request: ActionRequest) -> None:
    play(request, lambda board: attacks.roll(board, request.dice))


@action("skirmish.drop_test", "Cancel the Test")
def call_off(request: ActionRequest) -> None:
    play(request, attacks.call_off)


@action("skirmish.resolve", "Apply the result")
def resolve(request: ActionRequest) -> None:
    play(request, attacks.resolve)
    request.say(
        request.announced[0] if request.announced else ""
    )  # the target's card may be out of sight


@action("skirmish.hold", "Pass the Confusion Test")
def pass_test(request: ActionRequest) -> None:
    play(request, confusion.pass_test)


@action("skirmish.suffer", "Fail the Confusion Test")
def suffer(request: ActionRequest) -> None:
    play(
        request, lambda board: confusion.suffer(board, request.form.flag("flees"), anyway(request))
    )


@action("skirmish.settle", "No more Confusion Tests")
def settle(request: ActionRequest) -> None:
    play(request, lambda board: confusion.settle(board, side_of(request)))
