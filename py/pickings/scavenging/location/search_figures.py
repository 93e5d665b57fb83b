"""What a search of a place takes, and whether it can find anything (S13, S16)."""

from pickings.moves import Restriction
from pickings.scavenging.campaign.figures import DEGREES, MINUTE
from pickings.scavenging.campaign.house_rules import HouseRules
from pickings.scavenging.location.levels import plus
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Obstacle
from pickings.working import Step, Working


def search_dc(house: HouseRules, place: Place) -> Working:
    base = Step(DEGREES[place.degree].name.lower(), house[f"dc-{place.degree}"], "S13")
    return plus(
        Working((base,)), "for earlier finds", house["dc-rise"] * place.state.successes, "S16"
    )


def search_seconds(house: HouseRules, place: Place) -> int:
    return house[f"time-{place.scale}"] * MINUTE


def fruitless(place: Place) -> Restriction | None:
    if not place.ranges:
        reason = f"{place.name} has nothing of its own to search."
    elif place.state.picked_clean:
        reason = f"{place.name} is picked clean, until something there changes."
    elif place.open_ranges:
        return None
    elif claimable(place):
        reason = f"{place.name} has no more to search, but a roll is waiting to be claimed."
    elif any(place.locked(item_range) for item_range in place.ranges):
        reason = f"All that is left at {place.name} is locked away."
    else:
        reason = f"{place.name} has been emptied."
    return Restriction(reason, "S16")


def claimable(place: Place) -> tuple[Obstacle, ...]:
    return tuple(
        one
        for one in place.obstacles
        if one.guards and one.state.overcome and not one.state.claimed
    )
