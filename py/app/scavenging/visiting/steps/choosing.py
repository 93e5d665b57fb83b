"""Which step a place's screen shows."""

from collections.abc import Callable

from app.scavenging.visiting.steps import getting_in, searching
from app.scavenging.visiting.steps.step import At
from app.ui.view import View
from pickings.scavenging.visiting.moves import Stage

_STEPS: dict[Stage, Callable[[At], View]] = {
    "elsewhere": getting_in.blocked,
    "out_of_reach": getting_in.blocked,
    "obstacle": lambda at: getting_in.attempt(at, at.place.barriers[0]),
    "halving": getting_in.halving,
    "entry": getting_in.entry,
    "confrontation": getting_in.confrontation,
    "search": searching.search,
    "haul": searching.haul,
    "complication": searching.complication,
    "claim": searching.claim,
    "spent": searching.spent,
}


def detour(at: At) -> View | None:
    """What the GM has turned to in place of the next step, while the rules allow it."""
    wanted = at.request.form.get("take_on")
    for obstacle in at.obstacles_at_hand:
        if wanted == str(obstacle.id):
            return getting_in.attempt(at, obstacle)
    for group in at.sleepers:
        if wanted == str(group.id):
            return getting_in.waking(at, group)
    if wanted == "search" and at.can.stage == "confrontation" and at.can.now("search"):
        return searching.search(at)
    return None


def next_step(at: At) -> View:
    return _STEPS[at.can.stage](at)
