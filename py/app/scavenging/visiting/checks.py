"""How the GM has set up a check: who rolls, who helps, and any modifier of the GM's own.

The choices live in the address, so the odds follow them and a reload keeps them. Each check has
its own `key` there, so that a bonus for the lock does not carry over to the search.
"""

from collections.abc import Callable
from dataclasses import dataclass

from app.request import Request
from pickings.scavenging.campaign.figures import duration
from pickings.scavenging.location.exposure import WARNING_DICE
from pickings.scavenging.location.place import Place
from pickings.scavenging.visiting.checks import (
    HIGHEST_TOTAL,
    LOWEST_TOTAL,
    Check,
    CheckOptions,
    chosen,
)
from pickings.scavenging.visiting.clock import dice_for
from pickings.scavenging.visiting.scene import Scene

BONUSES = {str(n): f"{n:+}".replace("-", "−") if n else "None" for n in range(-10, 16)}
EDGES = {
    str(n): f"{'Advantage' if n > 0 else 'Disadvantage'} ×{abs(n)}" if n else "None"
    for n in range(3, -4, -1)
}


def check_options(request: Request, scene: Scene, key: str) -> CheckOptions:
    form, present = request.form, [one.id for one in scene.present]
    stated = form.flag("stated")
    return CheckOptions(
        form.choice(f"{key}-who", present, ""),
        form.all(f"{key}-helpers") if f"{key}-helpers" in form else None,
        int(form.choice(f"{key}-bonus", BONUSES, "0")),
        int(form.choice(f"{key}-edge", EDGES, "0")),
        form.integer("total", "The total", LOWEST_TOTAL, HIGHEST_TOTAL) if stated else None,
    )


@dataclass(frozen=True)
class CheckView:
    """A check as the screen offers it."""

    key: str
    options: CheckOptions
    checks: tuple[Check, ...]  # the best first
    party: tuple[str, ...]  # the order in which to list them
    exposure: int  # the d6 of ongoing damage that its time would bring

    bonuses = BONUSES
    edges = EDGES
    most_unwarned = WARNING_DICE

    @property
    def check(self) -> Check:
        return chosen(self.checks, self.options)

    @property
    def in_order(self) -> list[Check]:
        return sorted(self.checks, key=lambda check: self.party.index(check.who.id))

    @property
    def time(self) -> str:
        return duration(self.check.task.seconds) if self.check.task.seconds else ""


def check_view(
    request: Request,
    scene: Scene,
    key: str,
    checks: Callable[[CheckOptions], tuple[Check, ...]],
    site: Place | None = None,
) -> CheckView:
    options = check_options(request, scene, key)
    made = checks(options)
    party = tuple(one.id for one in scene.present)
    return CheckView(key, options, made, party, dice_for(scene, site, made[0].task.seconds))
