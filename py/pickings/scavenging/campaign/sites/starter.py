"""Our own kinds of site, read on first use. docs/content.md describes their files."""

import pkgutil
from collections import defaultdict
from functools import cache
from typing import cast

from pickings.scavenging.campaign.categories import LOCATION_CATEGORIES
from pickings.scavenging.campaign.figures import DEGREES, Scale
from pickings.scavenging.campaign.sites.site import (
    PROBLEM_KINDS,
    LikelyProblem,
    ProblemKind,
    Shape,
    Site,
    read_room,
)

ANY_CATEGORY = "any"  # of the plain sites, one a scale, which stand in where there is no other
TRAITS = ("migrating", "dogs", "dormant", "worn", "sentient", "rusted", "electronic")


@cache
def starter_sites() -> dict[str, Site]:
    sites = []
    for category in (*LOCATION_CATEGORIES, ANY_CATEGORY):
        data = pkgutil.get_data("pickings.content", f"sites/{category}.txt")
        assert data is not None
        sites += [_site(category, entry) for entry in data.decode().strip().split("\n\n")]
    return {site.id: site for site in sites}


def plain_sites() -> list[Site]:
    return [site for site in starter_sites().values() if site.category == ANY_CATEGORY]


def _site(category: str, entry: str) -> Site:
    heading, *lines = entry.splitlines()
    title, scales, shape = heading.split(" | ")
    site_id, name = title.removeprefix("[").split("] ")
    fields: dict[str, list[str]] = defaultdict(list)
    problems = []
    for line in lines:
        key, text = line.split(": ", 1)
        if key.split()[0] in PROBLEM_KINDS:
            problems.append(_problem(key, text))
        else:
            fields[key].append(text)

    def words(key: str, between: str = " ") -> tuple[str, ...]:
        return tuple(word for text in fields[key] for word in text.split(between))

    return Site(
        site_id,
        name,
        category,
        cast("tuple[Scale, ...]", tuple(scales.split())),
        cast("Shape", shape),
        rooms=tuple(map(read_room, words("rooms", ", "))),
        names=words("names", " | "),
        approaches=tuple(fields["approach"]),
        interiors=tuple(fields["inside"]),
        signs={degree: fields[degree][0] for degree in DEGREES},
        rumour=fields["rumour"][0],
        problems=tuple(problems),
        items=words("items"),
        finds=words("finds"),
        staple="".join(fields["staple"]),
        holds=words("holds"),
    )


def _problem(key: str, text: str) -> LikelyProblem:
    """From a line like `lock steel rusted @Porch: Name | For the players | For the GM`."""
    marks, _, room = key.partition(" @")
    kind, *words = marks.split()
    name, cue, secret = text.split(" | ")
    return LikelyProblem(
        cast("ProblemKind", kind),
        name,
        cue,
        secret,
        detail="".join(word for word in words if word not in (*TRAITS, "always")),
        traits=tuple(word for word in words if word in TRAITS),
        room=room,
        always="always" in words,
    )
