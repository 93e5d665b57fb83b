"""Goods as one Actor for Foundry's dnd5e system, in the fields of its version 5.1.

A credit is a gold piece. Fields that are left out take the system's defaults.
"""

import json
import re
from collections.abc import Iterable
from typing import Literal

from pickings.scavenging.campaign.party import tool_name
from pickings.scavenging.goods.cards import Card, Rarity
from pickings.scavenging.goods.stats import Armor, Damage
from pickings.tables.inert import for_foundry, for_foundry_name

ActorType = Literal["group", "character"]
Fields = dict[str, object]

VERSIONS = {"coreVersion": "13.341", "systemId": "dnd5e", "systemVersion": "5.1.0"}

_WEAPONS = {
    "one-handed-small-arms": ("martialR", {"amm", "fir"}),
    "two-handed-small-arms": ("martialR", {"amm", "fir", "two"}),
    "heavy-weapons": ("martialR", {"amm", "hvy", "two"}),
    "super-heavy-weapons": ("siege", {"amm", "hvy", "two"}),
    "melee-weapons": ("martialM", set[str]()),
}
_WORN = {
    "armor": "clothing",  # with no Armor Class in its notes
    "shields": "shield",
    "clothing": "clothing",
    "self-shields": "trinket",
    "combat-accessories": "trinket",
    "cybernetics": "trinket",
    "dark-gear": "trinket",
}
_CONSUMABLES = {"ammunition": "ammo", "demolitions": "trinket"}
_LOOT = {"junk": "junk", "scrap": "material", "": "gear"}
_PROPERTIES = {
    "finesse": "fin",
    "light": "lgt",
    "heavy": "hvy",
    "reach": "rch",
    "thrown": "thr",
    "two-handed": "two",
}
_RARITIES: dict[Rarity, str] = {"": "", "rare": "rare", "precious": "veryRare"}
# A property is a whole clause, so that "sheds light" makes no weapon Light.
_PROPERTY = re.compile(rf"(?:^|[.,] )({'|'.join(_PROPERTIES)})(?=[.,]| \(|$)", re.IGNORECASE)
_RANGE = re.compile(r"\b(?:thrown|range) \(?(\d{1,5})/(\d{1,5})", re.IGNORECASE | re.ASCII)
_ATTACK = "pickingsattack00"


def as_actor(name: str, kind: ActorType, cards: Iterable[Card], credits: float = 0) -> str:
    gold, copper = divmod(round(credits * 100), 100)
    actor = {
        "name": for_foundry_name(name),
        "type": kind,
        "system": {"currency": {"gp": gold, "sp": copper // 10, "cp": copper % 10}},
        "items": [_item(number, card) for number, card in enumerate(cards, 1)],
        "_stats": VERSIONS,
    }
    return json.dumps(actor, ensure_ascii=False, indent=1) + "\n"


def _item(number: int, card: Card) -> Fields:
    item, (kind, own) = card.item, _own_fields(card)
    tech = "" if item.tech_level is None else f"Tech level {item.tech_level}."
    text = "".join(f"<p>{for_foundry(part)}</p>" for part in (item.text, tech) if part)
    name = (
        " for ".join((item.title, " and ".join(map(tool_name, card.tools)))) if card.tools else ""
    )
    system = {
        "description": {"value": text},
        "quantity": card.quantity,
        "weight": {"value": item.weight or 0, "units": "lb"},
        "price": {"value": item.value or 0, "denomination": "gp"},
        "rarity": _RARITIES[card.rarity],
        "identified": not item.unidentified,
        "unidentified": {"name": "Unidentified find"},
    }
    return {
        "_id": f"pickings{number:08}",
        "name": for_foundry_name(name or item.title),
        "type": kind,
        "system": system | own,
        "_stats": VERSIONS,
    }


def _own_fields(card: Card) -> tuple[str, Fields]:
    """The type of item, and the fields that only that type has."""
    category, stats = card.item.category, card.stats
    if category in _CONSUMABLES:
        damage = {"damage": {"base": _damage(stats.damage)}} if stats.damage else {}
        return "consumable", {"type": {"value": _CONSUMABLES[category]}, **damage}
    if stats.damage or category in _WEAPONS:
        return "weapon", _weapon(card)
    if stats.armor:
        return "equipment", _armor(stats.armor, category)
    if category in _WORN:
        return "equipment", {"type": {"value": _WORN[category]}}
    return "loot", {"type": {"value": _LOOT[card.item.heap]}}


def _damage(damage: Damage) -> Fields:
    return {
        "number": damage.count or None,
        "denomination": damage.sides or None,
        "bonus": str(damage.bonus or ""),
        "types": [damage.type] if damage.type not in ("", "radiation") else [],  # which it lacks
    }


def _weapon(card: Card) -> Fields:
    stats = card.stats
    kind, usual = _WEAPONS.get(card.item.category, ("simpleM", set()))
    written = {_PROPERTIES[word.lower()] for word in _PROPERTY.findall(stats.colour)}
    attack = {"type": {"value": "melee" if kind.endswith("M") else "ranged"}}
    fields: Fields = {
        "type": {"value": kind},
        "properties": sorted(usual | written),
        "activities": {_ATTACK: {"_id": _ATTACK, "type": "attack", "attack": attack}},
    }
    if stats.damage:
        fields["damage"] = {"base": _damage(stats.damage)}
    if reach := _RANGE.search(stats.colour):
        fields["range"] = {"value": int(reach[1]), "long": int(reach[2]), "units": "ft"}
    return fields


def _armor(armor: Armor, category: str) -> Fields:
    """Foundry counts one shield only, so a bonus from anything else is a trinket's."""
    kind = _WORN.get(category, "shield") if armor.kind == "shield" else armor.kind
    return {"type": {"value": kind}, "armor": {"value": armor.points, "dex": armor.most_dex}}
