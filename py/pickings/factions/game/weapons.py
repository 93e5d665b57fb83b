"""A model's weapons in play: which it can attack with, and the rows behind their traits."""

from collections.abc import Collection, Iterator, Mapping
from typing import TypeVar

from pickings.factions.crews.abilities import Ability, key_of
from pickings.factions.crews.model import Model
from pickings.factions.crews.weapons import Weapon
from pickings.factions.game.state import MAKESHIFT, Kind
from pickings.factions.traits import CRITICALS, TRAITS, Critical, Trait

Row = TypeVar("Row", Trait, Critical)

MAKESHIFT_WEAPON = Weapon("Makeshift weapon", "melee", dice=2, statistic="strength")

_TRAITS = {key_of(trait.name): trait for trait in TRAITS.values()}
_CRITICALS = {key_of(critical.name): critical for critical in CRITICALS.values()}


def weapon_of(model: Model, index: int | None) -> Weapon | None:
    if index is None:
        return None
    return MAKESHIFT_WEAPON if index == MAKESHIFT else model.weapons[index]


def attacks_of(model: Model) -> Iterator[tuple[Kind, int | None]]:
    """Each kind of Attack with each weapon that serves it. A model with none sets its own pool."""
    if not model.weapons:
        yield from (("ranged", None), ("melee", None))
        return
    weapons = list(enumerate(model.weapons))
    yield from (("ranged", index) for index, weapon in weapons if weapon.type != "melee")
    melee = [index for index, weapon in weapons if _for_brawls(weapon)]
    yield from (("melee", index) for index in melee or [MAKESHIFT])


def _for_brawls(weapon: Weapon) -> bool:
    """One of no stated type is taken to be, unless it has a range or a shooter's Test."""
    shoots = weapon.range or (weapon.dice and weapon.statistic != "strength")
    return weapon.type == "melee" or not (weapon.type or shoots)


def known(ability: Ability) -> Trait | Critical | None:
    return _TRAITS.get(ability.key) or _CRITICALS.get(ability.key)


def traits_of(weapon: Weapon | None, waived: Collection[str] = ()) -> dict[Trait, int]:
    """The traits that the rules know, each with its X."""
    return _rows(_TRAITS, weapon, waived)


def criticals_of(weapon: Weapon | None, waived: Collection[str] = ()) -> dict[Critical, int]:
    return _rows(_CRITICALS, weapon, waived)


def _rows(
    table: Mapping[str, Row], weapon: Weapon | None, waived: Collection[str]
) -> dict[Row, int]:
    # Both lists are read, since a player may have written one under the other's heading.
    written = weapon.traits + weapon.criticals if weapon else ()
    rows = {table[one.key]: one.x for one in written if one.key in table}
    return {row: x for row, x in rows.items() if row.id not in waived}
