"""A location as the players know it. It is built up from what they know, never pared down."""

from dataclasses import dataclass

from pickings.errors import Invalid
from pickings.limits import at_most, check_length, named, one_of, within
from pickings.scavenging.campaign.campaign import LARGEST_PARTY, Campaign
from pickings.scavenging.campaign.figures import SCALES, Scale
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.stash import Stash
from pickings.scavenging.location.hauls import seen_cards
from pickings.scavenging.location.location import DEEPEST, MOST_PLACES, Location
from pickings.scavenging.location.place import MOST_PROBLEMS, Place
from pickings.scavenging.location.plans.picture import Picture, players_picture
from pickings.scavenging.location.problems import state_of
from pickings.scavenging.location.state import LONGEST_SECONDS, MOST_FINDS
from pickings.scavenging.location.visit import Visit
from pickings.scavenging.visiting.expedition import Tally, summary


@dataclass(frozen=True)
class Sighting:
    name: str
    state: str
    cue: str = ""


@dataclass(frozen=True)
class SeenPlace:
    name: str
    scale: Scale
    depth: int = 0
    description: str = ""
    sightings: tuple[Sighting, ...] = ()
    finds: tuple[str, ...] = ()  # in a link of format 1
    cards: tuple[Card, ...] = ()
    plan: Picture | None = None

    def __post_init__(self) -> None:
        named("A location's name", self.name)
        one_of("The scale", self.scale, SCALES)
        within("A place's depth", self.depth, 0, DEEPEST)
        check_length("The description", self.description)
        at_most("problems in one place", self.sightings, MOST_PROBLEMS)
        at_most("finds", self.finds, MOST_FINDS)


@dataclass(frozen=True)
class PlayerView:
    places: tuple[SeenPlace, ...]
    seconds: int = 0
    tallies: tuple[Tally, ...] = ()

    def __post_init__(self) -> None:
        if not self.places:
            raise Invalid("A player view must show a place.")
        at_most("places in one location", self.places, MOST_PLACES)
        at_most("characters in a party", self.tallies, LARGEST_PARTY)
        within("The time spent", self.seconds, 0, LONGEST_SECONDS)


def player_view(campaign: Campaign, location: Location, stash: Stash) -> PlayerView:
    """No level, DC, range or GM's note, and no problem or inner place that is still hidden."""
    places = tuple(
        _seen(campaign, location, stash, place)
        for place in location.branch(location.top)
        if location.is_seen(place.id)
    )
    visit = summary(campaign, location)
    return PlayerView(places, visit.seconds, tuple(t for t in visit.tallies if t.damage or t.ap))


def _seen(campaign: Campaign, location: Location, stash: Stash, place: Place) -> SeenPlace:
    """With the finds of the latest visit only."""
    depth, visit = len(location.way_to(place)) - 1, location.visit or Visit()
    sightings = tuple(
        Sighting(one.name, state_of(one), one.lines.cue)
        for one in place.problems
        if one.state.known
    )
    finds = [find for find in place.state.finds if find.visit == visit.number]
    cards = seen_cards(campaign, stash, finds)
    plan = players_picture(location, place) if place.plan else None
    plan = None if plan and plan.outline and depth else plan  # the outer plan has its outline
    return SeenPlace(place.name, place.scale, depth, place.in_sight, sightings, (), cards, plan)
