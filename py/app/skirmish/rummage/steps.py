"""The Rummage: the quick one behind the front door, and the same steps inside a Game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from app.action_request import ActionRequest
from app.pages import Page, Redirect
from app.request import Request
from app.routing import action, screen
from app.skirmish.records import CREW, anyway, play, running_game, save_crew
from app.skirmish.tabs import tabs
from app.ui.view import Untyped
from pickings.factions.chems import CHEMS, COMMON, DOSE_LIMIT
from pickings.factions.crews.stash import STASH_LABELS
from pickings.factions.d10 import SIDES
from pickings.factions.game import rummaging
from pickings.factions.perks import perks_called
from pickings.factions.rummage import finds, steps
from pickings.factions.rummage.steps import Rummaging

REROLLS = {"first": (0,), "second": (1,), "both": (0, 1)}


@screen("/skirmish")
def door(request: Request) -> Page:
    crew = request.recent(CREW)
    raise Redirect(f"/skirmish/rummage/{crew.id}" if crew else "/skirmish/crews")


@screen("/skirmish/rummage/{crew}")
def quick_rummage(request: Request) -> Page:
    crew = request.need(CREW)
    now = steps.quick(crew)
    between = now.rummage.stage in ("ready", "done")
    context = {
        "crew": crew,
        "shown": panel(now) if now.rummage.stage != "ready" else None,
        "coming": panel(steps.afresh(now)) if between else None,
        "gifted": [
            m for m in crew.models if any(p.changes_finds for p in perks_called(m.perk_ids))
        ],
        "running": running_game(request, crew),
        "stash_labels": STASH_LABELS,
        "dose_limit": DOSE_LIMIT,
    }
    return Page(
        Untyped("skirmish/rummage/quick.html", context),
        "Rummage",
        crew.id,
        tabs=tabs(crew),
        tab="Rummage",
        playing=True,
    )


def panel(now: Rummaging) -> dict[str, Any]:
    """What the macros of `rummage.html` need at this step."""
    state = now.rummage
    perks = [perk for perk in perks_called(state.perks) if perk.changes_finds]
    shown = {"state": state, "crew": now.crew, "who": now.who, "perks": perks, "chems": CHEMS}
    if state.stage == "ready":
        return shown | {
            "odds": finds.rummage_odds(state.faces, state.perks),
            "setters": steps.die_setters(now),
            "set_restriction": steps.set_die_restriction(now),
        }
    # Of a double, either die will do.
    alike = state.faces[0] == state.faces[1] and len(steps.rerollable(state)) == 2
    return shown | {
        "find": now.find,
        "real": 1 if state.real_dice else None,
        "cheapest": COMMON[0],
        "caps": finds.caps_found(now.find, state.perks),
        "parts": finds.parts_found(now.find, state.perks),
        "rerolls": [
            (which, places, spotter, restriction)
            for spotter in (True, False)
            for which, places in REROLLS.items()
            if not (alike and which == "second")
            and not (
                (restriction := steps.reroll_restriction(now, places, spotter)) and restriction.firm
            )
        ],
    }


def _step(
    request: ActionRequest, rule: Callable[[Rummaging], Rummaging], opening: bool = False
) -> None:
    """An `opening` step of a quick Rummage first clears away the last one's result."""
    if "game" in request.form:
        play(request, lambda board: rummaging.advance(board, rule(rummaging.under_way(board))))
        return
    now = steps.quick(request.need(CREW))
    now = rule(steps.afresh(now) if opening else now)
    save_crew(request, replace(now.crew, rummage=now.rummage))
    request.log(now.crew.id, now.events)
    request.reveal("now")


@action("skirmish.rummager", "Who Rummages")
def choose_rummager(request: ActionRequest) -> None:
    _step(request, lambda now: steps.afresh(now, request.form.get("model")))


@action("skirmish.set_die", "Set a die")
def set_die(request: ActionRequest) -> None:
    chem, face = request.form.get("chem"), request.form.integer("face", "The face", 1, SIDES)
    _step(request, lambda now: steps.set_die(now, chem, face, anyway(request)), opening=True)


@action("skirmish.rummage", "Rummage roll")
def roll(request: ActionRequest) -> None:
    _step(request, lambda now: steps.roll(now, request.dice), opening=True)


@action("skirmish.reroll", "Re-roll")
def reroll(request: ActionRequest) -> None:
    places, spotter = REROLLS[request.form.choice("which", REROLLS)], request.form.flag("spotter")
    _step(request, lambda now: steps.reroll(now, places, request.dice, spotter, anyway(request)))


@action("skirmish.take_caps", "Caps and Parts")
def take_caps(request: ActionRequest) -> None:
    _step(request, lambda now: steps.take_caps(now, request.dice))


@action("skirmish.take_chem", "Find a chem")
def take_chem(request: ActionRequest) -> None:
    _step(
        request,
        lambda now: steps.take_chem(now, request.form.get("chem"), request.dice, anyway(request)),
    )


@action("skirmish.take_rare", "Rare Chem")
def take_rare(request: ActionRequest) -> None:
    _step(request, lambda now: steps.take_rare(now, request.dice))


@action("skirmish.keep_rare", "Keep the dose")
def keep_rare(request: ActionRequest) -> None:
    _step(request, lambda now: steps.keep_rare(now, request.dice))


@action("skirmish.decline", "Leave the dose")
def decline(request: ActionRequest) -> None:
    _step(request, lambda now: steps.decline(now, request.dice))


@action("skirmish.begin_rummage", "Start a Rummage")
def begin(request: ActionRequest) -> None:
    play(request, lambda board: rummaging.begin(board, anyway(request)))


@action("skirmish.drop_rummage", "Cancel the Rummage")
def call_off(request: ActionRequest) -> None:
    play(request, rummaging.put_away)
