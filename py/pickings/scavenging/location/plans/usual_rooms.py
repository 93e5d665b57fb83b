"""The rooms of a place that is no particular kind of site."""

from pickings.scavenging.campaign.figures import Scale
from pickings.scavenging.campaign.sites.site import ROOMS_AT, Room

# Every list has the same sizes, so a change of category renames rooms and moves no wall.
_SIZES = (2, 3, 2, 1, 3, 2, 1, 4, 2, 2, 1)
_NAMES = {
    "residential": "Front hall, Living room, Kitchen, Pantry, Bedroom, Study, Bathroom,"
    " Dining hall, Guest room, Laundry, Stairwell",
    "commercial": "Shopfront, Sales floor, Stockroom, Office, Showroom, Loading bay, Washroom,"
    " Main concourse, Staff room, Cash office, Stairwell",
    "industry": "Loading bay, Workshop, Parts store, Office, Machine room, Boiler room, Lockers,"
    " Works floor, Canteen, Control room, Stairwell",
    "medical": "Reception, Treatment room, Dispensary, Office, Ward, Laboratory, Linen store,"
    " Main ward, Operating room, Morgue, Stairwell",
    "agriculture": "Porch, Barn floor, Feed store, Tool room, Stalls, Dairy, Tack room,"
    " Machine shed, Granary, Bunkhouse, Pump room",
    "military": "Guard post, Barracks, Stores, Radio room, Mess, Briefing room, Washroom,"
    " Vehicle bay, Infirmary, Generator room, Cells",
}
_ANY = (
    "Entrance, Main room, Storeroom, Office, Workroom, Side room, Washroom, Great hall,"
    " Sleeping quarters, Boiler room, Stairwell"
)
_COMPARTMENTS = (Room("Main compartment", 3), Room("Top shelf", 2), Room("Drawer", 1))


def usual_rooms(category: str, scale: Scale) -> tuple[Room, ...]:
    if scale == "tiny":
        return _COMPARTMENTS
    names = _NAMES.get(category, _ANY).split(", ")
    return tuple(map(Room, names, _SIZES))[: ROOMS_AT[scale]]
