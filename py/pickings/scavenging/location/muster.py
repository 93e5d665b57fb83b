"""How many inhabitants there are, how keen, and what they take the party for (S19 to S21)."""

from dataclasses import dataclass

from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.renown import Greeting, standing
from pickings.scavenging.location.levels import level_of, plus
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Inhabitants
from pickings.working import Step, Working

LEADER_COST = 2
BASE_PERCEPTION = 10


@dataclass(frozen=True)
class Muster:
    """A group's figures. `number` leaves out the leader."""

    number: Working
    level: int
    leader_level: int | None
    perception: Working

    @property
    def heads(self) -> int:
        return self.number.value + (self.leader_level is not None)


def muster(campaign: Campaign, location: Location, place: Place, group: Inhabitants) -> Muster:
    level = level_of(campaign, location, place)
    lower = min(group.lower, level - 1)
    leader_level = None if group.leader is None else level + group.leader
    if group.number:
        number = Working((Step("set by the GM", group.number),))
    else:
        fixed = place.state.fixed_level
        characters = (fixed and fixed.party_size) or len(campaign.party)
        number = Working((Step("player characters", characters, "S19"),))
        number = plus(number, "for their lower level", lower, "S19")
        number = plus(number, "house rule", campaign.house[f"crowd-{place.scale}"], "S19")
        if leader_level is not None:
            number = plus(number, "for the leader", -min(LEADER_COST, number.value), "S19")
    if group.perception:
        perception = Working((Step("set by the GM", group.perception),))
    else:
        keenest = leader_level or level - lower
        perception = Working((Step("base", BASE_PERCEPTION, "S20"),))
        perception = plus(perception, f"for level {keenest}", keenest // 3, "S20")
    number = plus(number, "arrived since", group.state.arrived, "S17")
    return Muster(number, level - lower, leader_level, perception)


def greeting(campaign: Campaign, group: Inhabitants) -> Greeting | None:
    """What scavengers take the party for (S21)."""
    renown = campaign.renown.get(group.settlement, 0)
    return standing(renown) if group.kind == "scavengers" else None
