"""The taps of a Rummage, the same on the quick screen and inside a Game."""

from collections.abc import Callable
from dataclasses import replace

from app.action_request import ActionRequest
from app.routing import action
from app.skirmish.records import CREW, anyway, board_of, save_board, save_crew
from app.skirmish.rummage.views import REROLLS, SETTING
from pickings.factions.d10 import SIDES
from pickings.factions.game import rummaging
from pickings.factions.rummage import steps
from pickings.factions.rummage.steps import Rummaging


def _step(
    request: ActionRequest, rule: Callable[[Rummaging], Rummaging], opening: bool = False
) -> None:
    """An `opening` step of a quick Rummage first clears away the last one's result."""
    board = board_of(request) if "game" in request.form else None
    now = rummaging.under_way(board) if board else steps.quick(request.need(CREW))
    now = steps.afresh(now) if opening and not board else now
    request.keep_dice(now.rummage.real_dice)
    after = rule(now)
    if board:
        save_board(request, rummaging.advance(board, after))
    else:
        save_crew(request, replace(after.crew, rummage=after.rummage))
        request.log(after.crew.id, after.events)
    request.scratch.pop(SETTING, None)
    if after.events:
        request.reveal("now")


@action("skirmish.rummage_perk", "Overrule a perk")
def overrule(request: ActionRequest) -> None:
    def rule(now: Rummaging) -> Rummaging:
        coming = (
            steps.afresh(now) if now.rummage.stage == "done" and "game" not in request.form else now
        )
        return steps.overrule(coming, request.form.get("perk"))

    _step(request, rule)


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
