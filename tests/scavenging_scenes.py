"""Campaigns, places and tables for the scavenging tests to start from."""

from dataclasses import replace
from itertools import count

from loaded_dice import Loaded

from pickings.dice import Formula
from pickings.scavenging.building.editing import new_place
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.house_rules import HouseRules
from pickings.scavenging.campaign.party import ENGINEERING_KIT, THIEVES_TOOLS, Character
from pickings.scavenging.goods.stash import Stash
from pickings.scavenging.location.approach import CheckOptions
from pickings.scavenging.location.location import Location
from pickings.scavenging.visiting.loot import LootSources
from pickings.scavenging.visiting.scene import Scene
from pickings.scavenging.visiting.searching import search
from pickings.tables.table import Row, Table

# Their average level is 5. Cy has no proficiency and carries nothing.
ADA = Character(
    "ada",
    "Ada",
    5,
    modifiers={"investigation": 4, "stealth": 3, "sleight-of-hand": 2},
    proficiencies=(THIEVES_TOOLS, "medical-kit"),
    thieves_tools=True,
)
BO = Character("bo", "Bo", 5, modifiers={"engineering": 3}, proficiencies=(ENGINEERING_KIT,), kit=2)
CY = Character("cy", "Cy", 6, modifiers={"strength": 2, "athletics": 5, "attack": 4})
CAMPAIGN = Campaign("c", "Test", (ADA, BO, CY), house=HouseRules(dcs="generous"))

_ids = count(1)


def campaign_with(**house):
    changed = {name.replace("_", "-"): value for name, value in house.items()}
    return replace(CAMPAIGN, house=HouseRules(changed, "generous"))


def place(*problems, id=1, scale="small", degree="mostly", category="industry", **changes):
    """By default the text's garage: DC 15, ten minutes, minimums of 1, 1, 0, 0, 0."""
    made = new_place(CAMPAIGN, id, f"Place {id}", category, scale, degree)
    return replace(made, **changes).with_only_problems(*problems)


def scene_at(*places, campaign=CAMPAIGN):
    return Scene(campaign, Location("l", "c", places or (place(),)), Stash("c"))


def one_row_table(table_id):
    """Whatever is rolled, the item is named after the table."""
    name = table_id.removeprefix("starter-")
    return Table(table_id, name, Formula(((1, 1),)), (Row(1, 1, name, value=10, weight=2),))


class Ones(Loaded):
    """Loaded dice on which a d1 needs no face."""

    def roll(self, *asks):
        return tuple(
            ask.showing([1] * ask.count) if ask.sides == 1 else Loaded.roll(self, ask)[0]
            for ask in asks
        )


def sources(*faces, find=one_row_table, finder=""):
    return LootSources(Ones(*faces), find, lambda: f"i{next(_ids)}", finder)


def searched(scene, total, *faces, at=1, **more):
    """After a search with this total, by Ada with everyone's help."""
    return search(scene, at, CheckOptions(total=total), sources(*faces, **more))


def alone(who, **changes):
    return CheckOptions(who, (), **changes)


def problem(scene, problem_id):
    return scene.location.problem(problem_id)[1]


def spans(a_place):
    return [(item_range.minimum, item_range.maximum) for item_range in a_place.ranges]


def lots(scene):
    return [lot for lot in scene.stash.lots() if lot.shares]


def names(scene):
    return [lot.item.title for lot in lots(scene)]


def kinds(scene):
    return [event.tag for event in scene.events]


def minutes(scene):
    return scene.visit.seconds / 60
