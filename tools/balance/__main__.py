"""Prints the tables of docs/balance.md, and fails if a target is missed."""

import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import pairwise
from statistics import fmean, median, quantiles
from typing import NamedTuple

from pickings.tables.starter import STARTER_TABLES, starter_ranges
from tools.balance.evenings import LOCATIONS, Evening, party_of_level, play_evenings

LEVELS = (1, 3, 5, 10, 15, 20)
EVENINGS = 1_000
PRECIOUS = 5_000


class Figures(NamedTuple):
    haul: float
    poor_haul: float
    rich_haul: float
    finds: float
    precious: float
    complicated: float
    damage: float
    deadly: float
    fit: float
    medicine: float
    food: float


ROWS = {
    "haul": ("Median haul, in credits", ",.0f"),
    "poor_haul": ("One evening in ten brings less than", ",.0f"),
    "rich_haul": ("One evening in ten brings more than", ",.0f"),
    "finds": ("Finds in an evening", ".1f"),
    "precious": (f"Evenings with a find worth {PRECIOUS:,} or more", ".1%"),
    "complicated": ("Evenings with a complication", ".1%"),
    "damage": ("Hazard and trap damage to a character in an evening", ".1f"),
    "deadly": ("Locations where one search would drop a character", ".1%"),
    "fit": ("Finds tagged for their site", ".0%"),
    "medicine": ("A pharmacy’s Tools and Kits that are medicine", ".0%"),
    "food": ("A smokehouse’s Utilities that are food", ".0%"),
}


@cache
def _tags() -> dict[str, tuple[str, ...]]:
    ranges = (some for table in STARTER_TABLES for some in starter_ranges(table))
    return {item.row.name: item.tags for some in ranges for item in some}


def _share(cases: Iterable[object]) -> float:
    return fmean([bool(case) for case in cases] or [float("nan")])


def figures(evenings: Sequence[Evening]) -> Figures:
    hauls = [sum(card.worth for _, card in one.finds) for one in evenings]
    poor, *_, rich = quantiles(hauls, n=10)
    # Junk and self shields have no tags.
    tagged = [
        (site, card.item.category, tags)
        for one in evenings
        for site, card in one.finds
        if (tags := _tags().get(card.item.name))
    ]

    def fit(site_id: str, category: str, tag: str) -> float:
        return _share(
            tag in tags for site, of, tags in tagged if (site.id, of) == (site_id, category)
        )

    return Figures(
        median(hauls),
        poor,
        rich,
        fmean(len(one.finds) for one in evenings),
        _share(any(card.worth >= PRECIOUS for _, card in one.finds) for one in evenings),
        _share(one.complications for one in evenings),
        fmean(one.damage for one in evenings),
        fmean(one.deadly for one in evenings) / LOCATIONS,
        _share({*site.finds} & {*tags} for site, _, tags in tagged),
        fit("pharmacy", "tools-and-kits", "medicine"),
        fit("smokehouse", "utilities", "food"),
    )


def targets(by_level: dict[int, Figures]) -> dict[str, bool]:
    every, third = by_level.values(), by_level[3]
    return {
        "The median haul at level 3 is 1,000 to 3,000 credits": 1_000 <= third.haul <= 3_000,
        "It rises with each level": all(low.haul < high.haul for low, high in pairwise(every)),
        "A find worth 5,000 at level 3 comes in under 1 evening in 10": third.precious < 1 / 10,
        "A complication comes in at least 1 evening in 5": all(
            one.complicated >= 1 / 5 for one in every
        ),
        "A deadly hazard is in under 1 location in 50": all(one.deadly < 1 / 50 for one in every),
        "At least half of a pharmacy’s Tools and Kits are medicine": all(
            one.medicine >= 1 / 2 for one in every
        ),
        "At least half of a smokehouse’s Utilities are food": all(
            one.food >= 1 / 2 for one in every
        ),
    }


def _measure(number: int, level: int) -> Figures:
    return figures(play_evenings(party_of_level(level), number, seed=level))


def main(number: int) -> None:
    with ProcessPoolExecutor() as pool:
        by_level = dict(zip(LEVELS, pool.map(partial(_measure, number), LEVELS), strict=True))
    print(f"{number:,} evenings at each level, with Standard DCs and wealth.\n")
    print("| Party level |", " | ".join(map(str, LEVELS)), "|")
    print("|---|" + "--:|" * len(LEVELS))
    for name, (label, style) in ROWS.items():
        cells = (format(getattr(one, name), style) for one in by_level.values())
        print(f"| {label} |", " | ".join(cells), "|")
    met = targets(by_level)
    print("\n| Target | Met |\n|---|---|")
    for target, is_met in met.items():
        print(f"| {target} | {'Yes' if is_met else 'No'} |")
    sys.exit(not all(met.values()))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else EVENINGS)
