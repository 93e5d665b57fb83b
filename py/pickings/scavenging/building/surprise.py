"""The random builder (S12)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from random import Random

from pickings.errors import Refused
from pickings.scavenging.building import surprise_words as words
from pickings.scavenging.building.editing import item_categories
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import USUAL_CATEGORIES
from pickings.scavenging.campaign.figures import DEGREES, SCALES, Degree, Scale
from pickings.scavenging.location.location import Distance, Location
from pickings.scavenging.location.muster import LEADER_COST
from pickings.scavenging.location.place import ABOVE_PARENT, Place
from pickings.scavenging.location.problems import TRAITS, Hazard, Inhabitants, Obstacle, Problem
from pickings.scavenging.location.ranges import stocked

SCALE_WEIGHTS: dict[Scale, int] = {"tiny": 1, "small": 8, "average": 8, "large": 4}
DEGREE_WEIGHTS: dict[Distance, tuple[int, ...]] = {
    "near": (1, 19, 45, 35),
    "any": (6, 42, 38, 14),
    "far": (14, 56, 25, 5),
}
INHABITED: dict[Scale, float] = {"tiny": 0, "small": 0.3, "average": 0.55, "large": 0.8}
HOLDS_ANOTHER: dict[Scale, float] = {"tiny": 0, "small": 0.15, "average": 0.3, "large": 0.5}
OBSTRUCTED, TRAPPED, HAZARDOUS, WINDFALL = 0.45, 0.15, 0.4, 0.15


def surprise(campaign: Campaign, location_id: str, random: Random) -> Location:
    blank = Place(1, "Somewhere", "residential", "small", "partly")
    return reroll(campaign, Location(location_id, campaign.id, (blank,)), random)


def quiet_surprise(campaign: Campaign, location_id: str, random: Random) -> Location:
    """A place with no problems, searched lightly enough that a success finds something."""
    scale: Scale = random.choice(("small", "average"))
    blank = Place(1, "Somewhere", "residential", scale, "partly")
    pins = ("scale", "degree", "problems", "inner")
    pinned = Location(location_id, campaign.id, (blank,), pinned=pins)
    return replace(reroll(campaign, pinned, random), pinned=())


def why_not_reroll(location: Location) -> str:
    played = location.visit or any(place.state.fixed_level for place in location.places)
    return "The party has been here. Duplicate it, and re-roll the copy." if played else ""


def reroll(campaign: Campaign, location: Location, random: Random) -> Location:
    """Everything afresh, but for what is pinned."""
    if reason := why_not_reroll(location):
        raise Refused(reason, "S9")
    old, pinned, ids = location.top, location.pinned, count(location.next_id)
    category = old.category
    if "category" not in pinned:
        category = random.choice(list(campaign.location_categories))
    scale = old.scale if "scale" in pinned else _scale(location, random)
    degree = old.degree if "degree" in pinned else _degree(location.distance, random)
    name = old.name if "name" in pinned else _name(category, scale, random)
    place = Place(old.id, name, category, scale, degree, notes=old.notes)
    place = replace(
        place, description=old.description if "name" in pinned else _sight(place, random)
    )
    if "items" not in pinned:
        place = _stocked(campaign, place, random)
    elif (scale, degree) == (old.scale, old.degree):
        place = replace(place, ranges=old.ranges)
    else:
        place = stocked(campaign.house, place, item_categories(old))
    if "problems" in pinned:
        held = ("", *item_categories(place))
        place = place.with_only_problems(
            *(p for p in old.problems if getattr(p, "guards", "") in held)
        )
    else:
        place = place.with_only_problems(*_problems(campaign, place, ids, random))
    inner = location.places[1:] if "inner" in pinned else _inner(campaign, place, ids, random)
    return replace(location, places=(place, *inner), surprise=True)


def _scale(location: Location, random: Random) -> Scale:
    """One that has room for whatever is pinned."""
    sizes = [2] if "problems" in location.pinned and location.top.inhabitants else []
    if "inner" in location.pinned:
        sizes += (max(SCALES[place.scale].size, 2) for place in location.places[1:])
    scales = [scale for scale, row in SCALES.items() if row.size >= max(sizes, default=1)]
    return random.choices(scales, [SCALE_WEIGHTS[scale] for scale in scales])[0]


def _degree(distance: Distance, random: Random) -> Degree:
    return random.choices(list(DEGREES), DEGREE_WEIGHTS[distance])[0]


def _name(category: str, scale: Scale, random: Random) -> str:
    owner, landmark, condition = (
        random.choice(names.split(", "))
        for names in (words.OWNERS, words.LANDMARKS, words.CONDITIONS)
    )
    what = random.choice(words.places(category, scale))
    names = [f"The {what} at {landmark}", f"{owner}’s {what}"]
    if scale != "tiny":
        names += f"{landmark} {what}", f"The {condition} {what}"
    return random.choice(names)


def _sight(place: Place, random: Random) -> str:
    return f"{random.choice(words.SIGHTS[place.degree])} {random.choice(words.AIRS)}"


def _stocked(campaign: Campaign, place: Place, random: Random) -> Place:
    offers = campaign.location_categories.get(place.category) or campaign.item_categories
    items = random.sample(offers, min(USUAL_CATEGORIES, len(offers)))
    return stocked(campaign.house, place, items)


def _problems(
    campaign: Campaign, place: Place, ids: Iterator[int], random: Random
) -> list[Problem]:
    problems: list[Problem] = []
    if random.random() < INHABITED[place.scale]:
        problems.append(_inhabitants(campaign, place, next(ids), random))
    if random.random() < OBSTRUCTED:
        problems.append(_obstacle(place, next(ids), random))
    if random.random() < TRAPPED:
        name, damage_type, electronic = random.choice(words.TRAPS)
        trap = Obstacle(next(ids), "trap", name, electronic=electronic, damage_type=damage_type)
        problems.append(trap)
    if random.random() < HAZARDOUS or not (problems or random.random() < WINDFALL):
        problems.append(_hazard(place, next(ids), random))
    return problems


def _inhabitants(campaign: Campaign, place: Place, group_id: int, random: Random) -> Inhabitants:
    kind = random.choice((*words.GROUPS, *words.LIKELY_GROUPS.get(place.category, ())))
    led = kind != "robots" and len(campaign.party) > LEADER_COST and random.random() < 0.35
    settlements = list(campaign.renown) if kind == "scavengers" else []
    return Inhabitants(
        group_id,
        kind,
        random.choice(words.GROUPS[kind]),
        lower=random.choice((0, 0, 1, 2)),
        leader=random.choice((0, 1, 2)) if led else None,
        traits=tuple(
            one for one, (of, _) in TRAITS.items() if of == kind and random.random() < 0.4
        ),
        settlement=random.choice(settlements or [""]),
    )


def _obstacle(place: Place, obstacle_id: int, random: Random) -> Obstacle:
    tiny = place.scale == "tiny"
    kind, name, material = random.choice(words.LIDS if tiny else words.DOORS)
    rusted = kind == "lock" and random.random() < 0.25
    size = "small" if tiny else "medium"
    return Obstacle(obstacle_id, kind, name, rusted=rusted, material=material, size=size)


def _fitting(hazards: Sequence[tuple[str, str, str]], place: Place) -> list[tuple[str, str]]:
    suited = [hazard for hazard in hazards if place.category in hazard[2].split()]
    return [(name, damage_type) for name, damage_type, _ in suited or hazards]


def _hazard(place: Place, hazard_id: int, random: Random) -> Hazard:
    # Two hours in an ongoing hazard is 12d6, so large places have one less often.
    if random.random() < (0.2 if place.scale == "large" else 0.45):
        return Hazard(hazard_id, "ongoing", *random.choice(_fitting(words.ONGOING, place)))
    return Hazard(hazard_id, "occasional", *random.choice(_fitting(words.OCCASIONAL, place)))


def _inner(
    campaign: Campaign, outer: Place, ids: Iterator[int], random: Random
) -> tuple[Place, ...]:
    """Sometimes a secured place: less searched than the one around it, and of a higher level."""
    if random.random() >= HOLDS_ANOTHER[outer.scale]:
        return ()
    scale = random.choice(list(SCALES)[: SCALES[outer.scale].size - 1])
    name = random.choice(words.places(outer.category, "tiny"))
    if scale != "tiny":
        name = random.choice(words.SEALED_ROOMS.get(outer.category, words.ANY_SEALED_ROOM))
    place = Place(next(ids), name, outer.category, scale, "untouched", parent=outer.id)
    place = replace(_stocked(campaign, place, random), above_parent=random.choice(ABOVE_PARENT))
    return (place.with_only_problems(_obstacle(place, next(ids), random)),)
