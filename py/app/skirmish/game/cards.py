"""The models' cards during a Game, and what is marked on them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from app.action_request import ActionRequest
from app.request import Request
from app.routing import action
from app.skirmish.records import board_of, play, step_of, who_of
from app.ui.templates import render
from pickings.factions.crews.model import MOST_MODELS, STATISTICS
from pickings.factions.game import attacks, marks, turns
from pickings.factions.game.board import Board
from pickings.factions.game.events import Did
from pickings.factions.game.profiles import Profile, profile
from pickings.factions.game.state import EXHAUSTED, ModelRef
from pickings.factions.perks import perks_called

OPEN_CARD = "skirmish.card"  # a key of `scratch`
USUAL_RADIATION = 3  # a tap goes round from here to none; the opened card counts higher


def _tops(now: Profile) -> dict[str, int]:
    """How many pips each mark has."""
    return {
        "fatigue": EXHAUSTED,
        "harm": now.model.harm_limit,
        "injuries": now.health,
        "radiation": max(USUAL_RADIATION, now.condition.radiation),
    }


def _facts(who: ModelRef, now: Profile) -> dict[str, Any]:
    return {
        "who": who,
        "now": now,
        "figures": {name: now.figure(name) for name in (*STATISTICS, "health")},
        "tops": _tops(now),
        "labels": marks.MARKS,
        "perks": perks_called(now.model.perk_ids),
    }


# A tap changes one or two cards of twenty, so the others are not drawn again.
@lru_cache(maxsize=4 * MOST_MODELS)
def _card(who: ModelRef, now: Profile, active: bool, place: str) -> Markup:
    return render(
        "skirmish/game/card.html", **_facts(who, now), active=active, place=place, more=None
    )


def _opened(board: Board, who: ModelRef) -> Markup:
    more = {
        "crew": board.crew(who.side),
        "pick_restriction": turns.pick_restriction(board, who),
        "attack_restriction": attacks.begin_restriction(board, who, "ranged"),
        "busy": turns.busy_restriction(board),
    }
    facts = _facts(who, profile(board, who))
    return render(
        "skirmish/game/card.html", **facts, active=who == board.active, place="card", more=more
    )


def rosters(request: Request, board: Board) -> dict[str, Any]:
    active, opened = board.active, request.scratch.get(OPEN_CARD)

    def card(who: ModelRef) -> Markup:
        if (board.game.id, who) == opened:
            return _opened(board, who)
        return _card(who, profile(board, who), who == active, "card")

    return {
        "rosters": [[card(who) for who in board.roster(side)] for side in range(len(board.crews))],
        "active_card": _card(active, profile(board, active), True, "active") if active else "",
    }


@action("skirmish.open_card")
def open_card(request: ActionRequest) -> None:
    who = who_of(request)
    card = (request.form.get("game"), who)
    from_panel = request.form.get("place") == "active"
    closing = request.scratch.get(OPEN_CARD) == card and not from_panel
    request.scratch[OPEN_CARD] = None if closing else card
    if from_panel:
        request.reveal(f"card-{who}")


def _change(request: ActionRequest, rule: Callable[[Board, ModelRef], Board]) -> None:
    """Stay on the card, unless the model fell and its friends have Confusion Tests to take."""
    who = who_of(request)
    board = play(request, lambda board: rule(board, who), reveal=False)
    fell = any(isinstance(event, Did) and event.what == "incapacitated" for event in board.events)
    if fell and board.side(who.side).shaken_by:
        request.reveal("now")


@action("skirmish.mark")
def mark(request: ActionRequest) -> None:
    """A stepper gives its direction. A tap on the pips adds one, and clears them when full."""
    name, now = (
        request.form.choice("what", marks.MARKS),
        profile(board_of(request), who_of(request)),
    )
    value = getattr(now.condition, name)
    if "by" in request.form:
        value = max(value + step_of(request), 0)
    else:
        value = value + 1 if value < _tops(now)[name] else 0
    _change(request, lambda board, who: marks.mark(board, who, name, value))
    request.name_step(f"{marks.MARKS[name]} on {now.model.name}")


@action("skirmish.engage", "Engaged")
def engage(request: ActionRequest) -> None:
    _change(request, lambda board, who: marks.engage(board, who, not board.condition(who).engaged))


@action("skirmish.incapacitate", "Incapacitate")
def incapacitate(request: ActionRequest) -> None:
    _change(request, marks.incapacitate)


@action("skirmish.flee", "Flee")
def flee(request: ActionRequest) -> None:
    _change(request, marks.flee)


@action("skirmish.restore", "Back in play")
def restore(request: ActionRequest) -> None:
    _change(request, marks.restore)


@action("skirmish.end_effect", "End a dose")
def end_effect(request: ActionRequest) -> None:
    _change(request, lambda board, who: marks.end_effect(board, who, request.form.get("chem")))
