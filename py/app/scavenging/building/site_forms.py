"""Reading a kind of site, and one of its likely problems, from their forms."""

from dataclasses import replace
from typing import NamedTuple

from app.forms import Form
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.figures import DAMAGE_TYPES, DEGREES, MATERIALS, SCALES
from pickings.scavenging.campaign.party import SKILLS
from pickings.scavenging.campaign.sites.site import (
    PROBLEM_KINDS,
    SHAPES,
    LikelyProblem,
    ProblemKind,
    Site,
    read_room,
)
from pickings.scavenging.location.problems import HAZARD_KINDS, INHABITANT_KINDS, OBSTACLE_KINDS
from pickings.tables.starter import TAGS


class Detail(NamedTuple):
    label: str
    options: dict[str, str]


_NAMES = dict((*INHABITANT_KINDS.items(), *OBSTACLE_KINDS.items(), *HAZARD_KINDS.items()))
_MATERIAL = Detail("Made of", {one: name for one, (name, _) in MATERIALS.items()})
_DAMAGE = Detail("Damage type", {one: one.capitalize() for one in DAMAGE_TYPES})

KINDS: dict[ProblemKind, str] = {kind: _NAMES[kind] for kind in PROBLEM_KINDS}
DETAILS: dict[ProblemKind, Detail] = {
    **dict.fromkeys(PROBLEM_KINDS, Detail("", {})),
    "lock": _MATERIAL,
    "electronic": _MATERIAL,
    "other": Detail("Skill", SKILLS),
    "trap": _DAMAGE,
    "ongoing": _DAMAGE,
    "occasional": _DAMAGE,
}


def read_site(form: Form, campaign: Campaign, site: Site) -> Site:
    def lines(field: str) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, form.get(field).splitlines())))

    def ticked(field: str, before: tuple[str, ...], offered: tuple[str, ...]) -> tuple[str, ...]:
        """In the order in which they were ticked, since the first count for most."""
        chosen = [one for one in offered if one in form.all(field)]
        return tuple(one for one in dict.fromkeys((*before, *chosen)) if one in chosen)

    return replace(
        site,
        name=form.name(),
        category=form.choice("category", (*campaign.location_categories, site.category)),
        scales=tuple(scale for scale in SCALES if scale in form.all("scales")),
        shape=form.choice("shape", SHAPES),
        rooms=tuple(map(read_room, lines("rooms"))),
        names=lines("names"),
        approaches=lines("approaches"),
        interiors=lines("interiors"),
        signs={degree: form.get(degree) for degree in DEGREES if form.get(degree)},
        rumour=form.get("rumour"),
        items=ticked("items", site.items, campaign.item_categories),
        finds=ticked("finds", site.finds, tuple(TAGS)),
        staple=form.choice("staple", ("", *TAGS)),
    )


def read_likely(form: Form, likely: LikelyProblem) -> LikelyProblem:
    return replace(
        likely,
        name=form.name(),
        cue=form.get("cue"),
        secret=form.get("secret"),
        detail=form.choice("detail", DETAILS[likely.kind].options, ""),
        always=form.flag("always"),
    )
