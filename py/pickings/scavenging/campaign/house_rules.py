"""The figures that a campaign may change, with their defaults and origins."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pickings.errors import Invalid
from pickings.limits import within
from pickings.scavenging.campaign.figures import (
    DEGREES,
    LADDER,
    MATERIALS,
    OBJECT_SIZES,
    PROFICIENCY,
    SCALES,
    SEARCH_DCS,
    WEALTH_ROWS,
    Preset,
)
from pickings.working import Origin

HIGHEST_DC = 60
LONGEST_MINUTES = 1_440


class Figure(NamedTuple):
    topic: str
    label: str
    default: int
    low: int
    high: int
    origin: Origin
    rule: str
    note: str = ""

    @property
    def is_switch(self) -> bool:
        return self.high == 1


def _house_rules() -> Iterator[tuple[str, Figure]]:
    topic = "House rules"
    rise = "Added to a search’s difficulty after each success"
    counts = "Counts all of a place’s successes, even those from before you set it."
    yield "dc-rise", Figure(topic, rise, 0, 0, 20, "Ours", "S16", counts)
    slow = "An obstacle takes ten minutes for each point of difficulty"
    yield "slow-obstacles", Figure(topic, slow, 0, 0, 1, "Ours", "S31")
    hidden = "Players do not see what any find is worth"
    yield "hide-worth", Figure(topic, hidden, 0, 0, 1, "Ours", "S44")
    for scale, row in list(SCALES.items())[1:]:
        yield f"crowd-{scale}", Figure("More inhabitants", row.name, 0, 0, 50, "Ours", "S19")


def _searching() -> Iterator[tuple[str, Figure]]:
    for scale, (name, _, minutes, _) in SCALES.items():
        topic = "Minutes to search"
        yield f"time-{scale}", Figure(topic, name, minutes, 1, LONGEST_MINUTES, "Borrowed", "S13")
    for degree, (name, _, reduction) in DEGREES.items():
        dc = SEARCH_DCS["standard"][degree]
        yield (
            f"dc-{degree}",
            Figure("Search difficulty (DC)", name, dc, 1, HIGHEST_DC, "Ours", "S13"),
        )
        topic = "Finds lost to earlier searchers, at a Tiny place"
        yield f"reduction-{degree}", Figure(topic, name, reduction, 0, 10, "Borrowed", "S6")


def _trade() -> Iterator[tuple[str, Figure]]:
    topic = "Prices, in percent of value"
    for key, label, share in (("buys", "A trader pays", 50), ("sells", "A trader asks", 100)):
        yield f"trader-{key}", Figure(topic, label, share, 0, 1_000, "Ours", "S44")


def _fifth_edition() -> Iterator[tuple[str, Figure]]:
    for material, (name, armor) in MATERIALS.items():
        topic = "Armor Class of objects"
        yield f"ac-{material}", Figure(topic, name, armor, 1, HIGHEST_DC, "SRD", "S28")
    for size, pair in OBJECT_SIZES.items():
        for build, points in zip(("fragile", "resilient"), pair, strict=True):
            topic, label = "Hit points of objects", f"{size.title()}, {build}"
            yield f"hp-{size}-{build}", Figure(topic, label, points, 1, 999, "SRD", "S28")
    for rung, dc in LADDER.items():
        topic = "Difficulty ladder"
        yield f"ladder-{rung}", Figure(topic, rung.capitalize(), dc, 1, HIGHEST_DC, "SRD", "S25")
    for level, bonus in PROFICIENCY.items():
        label = f"From level {level}"
        yield f"proficiency-{level}", Figure("Proficiency bonus", label, bonus, 0, 20, "SRD", "S26")


FIGURES = dict((*_house_rules(), *_searching(), *_trade(), *_fifth_edition()))
_PRESET_FIGURES = {
    preset: {f"dc-{degree}": dc for degree, dc in dcs.items()} for preset, dcs in SEARCH_DCS.items()
}


@dataclass(frozen=True)
class HouseRules:
    changed: dict[str, int] = field(default_factory=dict)
    dcs: Preset = "standard"
    wealth: Preset = "standard"

    def __post_init__(self) -> None:
        for key, value in self.changed.items():
            if key not in FIGURES:
                raise Invalid(f"There is no house rule called “{key[:40]}”.")
            figure = FIGURES[key]
            within(figure.label, value, figure.low, figure.high, key)

    def __getitem__(self, key: str) -> int:
        return self.changed[key] if key in self.changed else self.default(key)

    def default(self, key: str) -> int:
        return _PRESET_FIGURES[self.dcs].get(key, FIGURES[key].default)

    @property
    def wealth_rows(self) -> int:
        return WEALTH_ROWS[self.wealth]

    @property
    def has_own_dcs(self) -> bool:
        return not self.changed.keys().isdisjoint(_PRESET_FIGURES[self.dcs])

    def with_dcs(self, preset: Preset) -> "HouseRules":
        """The preset's search DCs, in place of any that the GM has typed."""
        return replace(self, dcs=preset).setting(_PRESET_FIGURES[preset])

    def setting(self, values: dict[str, int]) -> "HouseRules":
        """These rules with some figures changed. One put back to its default is forgotten."""
        merged = HouseRules(self.changed | values).changed
        return replace(self, changed={k: n for k, n in merged.items() if n != self.default(k)})

    def proficiency(self, level: int) -> int:
        return self[f"proficiency-{max(start for start in PROFICIENCY if start <= level)}"]
