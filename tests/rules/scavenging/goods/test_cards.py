"""What a card says, what players are told of it, and how it goes to Foundry."""

import json
import re

import pytest
from scavenging_scenes import CAMPAIGN, campaign_with

from pickings.scavenging.campaign.categories import ITEM_CATEGORIES, default_table
from pickings.scavenging.goods.cards import Card, as_known
from pickings.scavenging.goods.catalogue import item_of
from pickings.scavenging.goods.foundry import as_actor
from pickings.scavenging.goods.item import Item, heap_of
from pickings.scavenging.goods.stash import Lot
from pickings.scavenging.goods.stats import stats_of
from pickings.tables.starter import starter_items

STARTERS = [
    item_of([row], category)
    for category in ITEM_CATEGORIES
    for row in starter_items(default_table(category))
]


@pytest.mark.parametrize(
    ("notes", "figure", "unit", "colour"),
    [
        ("1d6 piercing. Loud.", "1d6", "piercing", "Loud."),
        ("Damage: 2d8 + 1 Fire damage, cone", "2d8 + 1", "fire", "cone"),
        ("1 fire.", "1", "fire", ""),
        ("d8", "d8", "damage", ""),
        ("AC 12 + Dex (max 2). Smells.", "AC 12", "+ Dex (max 2)", "Smells."),
        ("Armor Class 14", "AC 14", "", ""),
        ("AC +2. Dented.", "AC +2", "", "Dented."),
        ("8 regenerating hit points. Hums.", "8", "regenerating hit points", "Hums."),
        ("2d6 rounds, loose.", "", "", "2d6 rounds, loose."),
        ("3 fire lighters.", "", "", "3 fire lighters."),
        ("AC 240 volts.", "", "", "AC 240 volts."),
        ("12", "", "", "12"),
    ],
)
def test_the_opening_sentence_gives_damage_or_armor_class(notes, figure, unit, colour):
    stats = stats_of(notes)
    assert (stats.figure, stats.unit, stats.colour) == (figure, unit, colour)


def test_a_starter_item_has_its_line_without_saving_it_and_keeps_it_when_renamed():
    assert all(item.notes is None and item.text for item in STARTERS)
    armor = [item for item in STARTERS if item.category in ("armor", "shields")]
    assert all(stats_of(item.text).armor for item in armor)
    renamed = Item("Mine", armor[0].category).with_text(armor[0].text)
    assert renamed.notes == armor[0].text


def test_players_know_only_the_look_of_what_is_unidentified_and_no_hidden_worth():
    orb = Item("Orb", "dark-gear", 9000, 2, 5, "Whispers.")
    unknown = as_known(Card(Item(**vars(orb) | {"unidentified": True}), 3), CAMPAIGN)
    assert unknown == Card(Item(category="dark-gear", weight=2, unidentified=True), 3)
    shy = campaign_with(hide_worth=1)
    assert as_known(Card(orb), shy) == Card(Item("Orb", "dark-gear", None, 2, 5, "Whispers."))
    assert (Card(orb).rarity, as_known(Card(orb), shy).rarity) == ("precious", "")
    assert "73" not in repr(as_known(Card(heap_of("scrap"), 73, {"loom": 73}), shy))


def exported(*items):
    return json.loads(as_actor("Haul", "group", [Card(item, 2) for item in items], 12.34))


def test_foundry_gets_weapons_armor_prices_and_weights_in_their_fields():
    actor = exported(
        Item(
            "Knife", "melee-weapons", 6, 0.5, 0, "1d4+1 slashing. Finesse, light. Thrown (20/60)."
        ),
        Item("Vest", "armor", 30, 16, 0, "AC 12 + Dex (max 2)."),
        Item("Lid", "shields", 4, 3, 0, "AC +1."),
        Item("<b>@Macro[x]", notes="[[/r 1d20]]", unidentified=True),
    )
    knife, vest, lid, odd = (item["system"] for item in actor["items"])
    assert [one["type"] for one in actor["items"]] == ["weapon", "equipment", "equipment", "loot"]
    assert actor["system"]["currency"] == {"gp": 12, "sp": 3, "cp": 4}
    assert knife["damage"]["base"] == {
        "number": 1,
        "denomination": 4,
        "bonus": "1",
        "types": ["slashing"],
    }
    assert (knife["properties"], knife["range"]["long"]) == (["fin", "lgt", "thr"], 60)
    assert (knife["quantity"], knife["price"]["value"], knife["weight"]["value"]) == (2, 6, 0.5)
    assert (vest["type"]["value"], vest["armor"]) == ("medium", {"value": 12, "dex": 2})
    assert (lid["type"]["value"], lid["armor"]["value"]) == ("shield", 1)
    assert not odd["identified"]
    assert not re.search(
        r"<b>|Macro\[|\[\[", actor["items"][3]["name"] + odd["description"]["value"]
    )


# The fields of dnd5e 5.1's data models that the export may use, and what each takes.
NUMBER, MAYBE = (int, float), (int, type(None))
DAMAGE = {"base": {"number": MAYBE, "denomination": MAYBE, "bonus": str, "types": list}}
PHYSICAL = {
    "description": {"value": str},
    "quantity": int,
    "weight": {"value": NUMBER, "units": ["lb"]},
    "price": {"value": NUMBER, "denomination": ["gp"]},
    "rarity": ["", "common", "uncommon", "rare", "veryRare", "legendary", "artifact"],
    "identified": bool,
    "unidentified": {"name": str},
}
SCHEMA = {
    "weapon": {
        "type": {"value": ["simpleM", "simpleR", "martialM", "martialR", "improv", "siege"]},
        "damage": DAMAGE,
        "properties": list,
        "range": {"value": NUMBER, "long": NUMBER, "units": ["ft"]},
        "activities": dict,
    },
    "equipment": {
        "type": {"value": ["light", "medium", "heavy", "shield", "clothing", "trinket"]},
        "armor": {"value": int, "dex": MAYBE},
    },
    "consumable": {"type": {"value": ["ammo", "food", "potion", "trinket"]}, "damage": DAMAGE},
    "loot": {"type": {"value": ["gear", "junk", "material", "resource", "treasure"]}},
}


def fits(value, schema):
    if isinstance(schema, dict):
        return all(name in schema and fits(field, schema[name]) for name, field in value.items())
    return value in schema if isinstance(schema, list) else isinstance(value, schema)


def test_every_starter_item_fits_foundrys_schema():
    items = exported(*STARTERS, heap_of("junk"), heap_of("scrap"))["items"]
    assert [
        one["name"] for one in items if not fits(one["system"], PHYSICAL | SCHEMA[one["type"]])
    ] == []
    assert len({one["_id"] for one in items if re.fullmatch("[A-Za-z0-9]{16}", one["_id"])}) == len(
        items
    )


def test_scrap_that_is_all_spent_still_names_its_only_tool():
    spent = Lot("a", heap_of("scrap"), (), 48, "ada", ("medical-kit",))
    assert (spent.card.quantity, spent.card.tools) == (48, {"medical-kit": 48})
