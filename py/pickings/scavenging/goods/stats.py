"""The damage or Armor Class with which an item's notes open, in any GM's table as in ours."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from pickings.scavenging.campaign.figures import DAMAGE_TYPES

_END = r"(?:[.,;](?:\s+|$)|\s*\n\s*|$)"
_DAMAGE = re.compile(
    r"(?:damage:? )?(?P<figure>(?:(?P<count>\d{0,3})d(?P<sides>\d{1,3})"
    r"(?: ?(?P<sign>[-+−]) ?(?P<bonus>\d{1,3}))?|(?P<flat>\d{1,3})(?= \w)))"
    rf"(?: (?P<type>{'|'.join(DAMAGE_TYPES)}))?(?: damage)?{_END}",
    re.IGNORECASE | re.ASCII,
)
_ARMOR = re.compile(
    r"(?:AC|Armou?r Class):? (?P<figure>(?P<plus>\+)?(?P<points>\d{1,2}))"
    rf"(?: ?(?P<dex>\+ ?Dex(?: modifier)?(?: \(max (?P<most>\d)\))?))?{_END}",
    re.IGNORECASE | re.ASCII,
)
_FIELD = re.compile(rf"(?P<figure>\d{{1,3}}) (?P<unit>regenerating hit points){_END}")


@dataclass(frozen=True)
class Damage:
    count: int
    sides: int  # 0 for a flat figure
    bonus: int
    type: str


@dataclass(frozen=True)
class Armor:
    kind: Literal["light", "medium", "heavy", "shield"]
    points: int
    most_dex: int | None  # None for no limit


@dataclass(frozen=True)
class Stats:
    colour: str  # the rest of the notes
    figure: str = ""  # as written: "1d6", "AC 12"
    unit: str = ""  # as written: "piercing", "+ Dex (max 2)"
    damage: Damage | None = None
    armor: Armor | None = None


@lru_cache(maxsize=512)
def stats_of(notes: str) -> Stats:
    if found := _DAMAGE.match(notes):
        damage = _damage(found)
        return Stats(notes[found.end() :], found["figure"], damage.type or "damage", damage)
    if found := _ARMOR.match(notes):
        figure = f"AC {found['figure']}"
        return Stats(notes[found.end() :], figure, found["dex"] or "", armor=_armor(found))
    if found := _FIELD.match(notes):
        return Stats(notes[found.end() :], found["figure"], found["unit"])
    return Stats(notes)


def _damage(found: re.Match[str]) -> Damage:
    damage_type = (found["type"] or "").lower()
    if found["flat"]:
        return Damage(0, 0, int(found["flat"]), damage_type)
    bonus = int(found["bonus"] or 0) * (1 if found["sign"] == "+" else -1)
    return Damage(int(found["count"] or 1), int(found["sides"]), bonus, damage_type)


def _armor(found: re.Match[str]) -> Armor:
    points = int(found["points"])
    if found["plus"]:
        return Armor("shield", points, None)
    if found["most"]:
        return Armor("medium", points, int(found["most"]))
    return Armor("light", points, None) if found["dex"] else Armor("heavy", points, 0)
