"""A GM's own category goes by its name, so renaming one reaches every location that has it."""

from dataclasses import replace

from pickings.scavenging.campaign.own_categories import Renaming
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place


def renamed_location(location: Location, renaming: Renaming) -> Location:
    return replace(location, places=tuple(_place(place, renaming) for place in location.places))


def _place(place: Place, renaming: Renaming) -> Place:
    item, state = renaming.item, place.state
    return replace(
        place,
        category=renaming.location(place.category),
        ranges=tuple(replace(one, category=item(one.category)) for one in place.ranges),
        obstacles=tuple(replace(one, guards=item(one.guards)) for one in place.obstacles),
        own_site=place.own_site and renaming.site(place.own_site),
        state=replace(
            state,
            taken={item(category): n for category, n in state.taken.items()},
            owed={item(category): n for category, n in state.owed.items()},
            finds=tuple(replace(find, category=item(find.category)) for find in state.finds),
        ),
    )
