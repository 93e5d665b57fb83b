"""A check as the screen offers it, and the GM's choices of who rolls it and how."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from app.action_request import ActionRequest
from app.routing import action
from app.scavenging.location.warnings import Exposure, exposure_to
from app.scavenging.records import part_id, save_location
from app.scavenging.visiting.scenes import scene_of
from app.scavenging.visiting.steady import SteadyView
from app.ui.widgets import signed
from pickings.scavenging.campaign.figures import duration
from pickings.scavenging.campaign.party import skill_name
from pickings.scavenging.location.approach import CheckOptions, Weapon
from pickings.scavenging.location.obstacles import METHODS
from pickings.scavenging.location.place import Place
from pickings.scavenging.visiting.checks import Check, chosen
from pickings.scavenging.visiting.clock import dice_for
from pickings.scavenging.visiting.scene import Scene

BONUSES = -10, 15
EDGES = {
    str(n): f"{'Advantage' if n > 0 else 'Disadvantage'} ×{abs(n)}" if n else "None"
    for n in range(3, -4, -1)
}
MOST_STEPS_SHOWN = 3


class ModifiersView(SteadyView, template="scavenging/visiting/modifiers.html"):
    key: str
    bonus: int
    edge: int

    edges = EDGES


@dataclass(frozen=True)
class CheckView:
    key: str
    options: CheckOptions
    check: Check
    best: Check
    everyone: list[Check]  # in the party's order
    outside: tuple[str, ...]
    exposure: Exposure | None
    room: int | None = None  # for extra finds, if it is a search

    @property
    def modifiers(self) -> ModifiersView:
        return ModifiersView(self.key, self.options.bonus, self.options.edge)

    @property
    def terms(self) -> str:
        task, odds = self.check.task, self.check.odds
        dice = f"{'best' if odds.edge > 0 else 'worst'} of {odds.dice} dice" if odds.edge else ""
        time = duration(task.seconds).replace(" ", "\xa0") if task.seconds else ""
        terms = f"{skill_name(task.skill)} {signed(odds.modifier)} against {odds.dc}"
        return " · ".join(filter(None, (terms, dice, time)))

    @property
    def success(self) -> float:
        return self.check.odds.success / self.check.odds.throws

    def extra_finds(self) -> list[float]:
        """The chances of at least 1, 2 and 3."""
        odds, most = self.check.odds, min(self.room or 0, MOST_STEPS_SHOWN)
        return [odds.extra_rolls(n) / odds.throws for n in range(1, most + 1)]

    def complications(self) -> list[float]:
        odds, most = self.check.odds, 0 if self.room is None else MOST_STEPS_SHOWN
        return [odds.complications(n) / odds.throws for n in range(1, most + 1)]


def check_view(
    scene: Scene,
    key: str,
    checks: Callable[[CheckOptions], tuple[Check, ...]],
    site: Place | None = None,
    room: int | None = None,
) -> CheckView:
    options = scene.options(key)
    made = checks(options)
    by_id = {check.who.id: check for check in made}
    return CheckView(
        key,
        options,
        chosen(made, options),
        made[0],
        [by_id[one.id] for one in scene.present],
        scene.location.approach.outside,
        exposure(scene, site, made[0].task.seconds),
        room,
    )


def exposure(scene: Scene, site: Place | None, seconds: int) -> Exposure | None:
    return exposure_to(scene.campaign, dice_for(scene, site, seconds))


def arranged(request: ActionRequest, scene: Scene) -> Scene:
    """With what a check's form says. Each of its forms has only some of the fields."""
    form, key = request.form, request.form.get("check")
    if not key:
        return scene
    options, approach = scene.options(key), scene.location.approach
    if "way" in form:
        ways = approach.ways | {str(part_id(request)): form.choice("way", METHODS)}
        approach = replace(approach, ways=ways)
    if "damage_type" in form:
        dice = form.optional_dice("dice") or Weapon().dice
        approach = replace(approach, weapon=Weapon(dice, form.get("damage_type")))
    options = CheckOptions(
        form.get("who") if "who" in form else options.who,
        form.all("helpers") if "helpers" in form else options.helpers,
        form.integer("bonus", "The modifier", *BONUSES, 0) if "bonus" in form else options.bonus,
        int(form.choice("edge", EDGES)) if "edge" in form else options.edge,
    )
    return scene.with_approach(approach).with_options(key, options)


@action("scavenging.arrange", "Change how a check is made")
def arrange(request: ActionRequest) -> None:
    save_location(request, arranged(request, scene_of(request)).location)
