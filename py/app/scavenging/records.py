"""Campaigns, stashes and locations as records, and where each is shown."""

from app.look import Look
from app.pages import Missing, Redirect
from app.routing import seed
from app.store.kinds import Kind
from app.tap import Tap
from pickings.scavenging.campaign import Campaign, new_campaign
from pickings.scavenging.figures import DEGREES, SCALES
from pickings.scavenging.location import Location, as_new
from pickings.scavenging.place import Place
from pickings.scavenging.problems import LARGEST_ID
from pickings.scavenging.scene import Scene
from pickings.scavenging.stash import Stash

FIRST_CAMPAIGN = "My campaign"


def campaign_address(campaign_id: str, part: str = "") -> str:
    return f"/scavenging/campaign/{campaign_id}/{part}".rstrip("/")


def play_address(location: Location, place: Place | None = None) -> str:
    return f"/scavenging/location/{location.id}/{(place or location.top).id}"


def build_address(location: Location, place: Place | None = None) -> str:
    return f"{play_address(location, place)}/build"


def kind_of(place: Place) -> str:
    return f"{SCALES[place.scale].name} · {place.category} · {DEGREES[place.degree].name}"


def _state(location: Location) -> str:
    if location.visiting:
        return "Under way"
    if not location.visit:
        return ""
    return "Visited" if any(place.open_supplies for place in location.places) else "Emptied"


def _about(location: Location) -> dict[str, str | bool]:
    about: dict[str, str | bool] = {
        "kind": kind_of(location.top),
        "state": _state(location),
        "holds": ", ".join(place.name for place in location.places[1:]),
        "archived": location.archived,
    }
    return {name: value for name, value in about.items() if value}


CAMPAIGN = Kind(
    "campaign",
    Campaign,
    about=lambda campaign: {"party": ", ".join(one.name for one in campaign.party)},
    needs=lambda campaign: [table.id for table in campaign.tables.values()],
    address=lambda campaign: campaign_address(campaign.id),
)
# A stash has its campaign's id, so finding it takes no search.
STASH = Kind(
    "stash", Stash, owner="campaign", address=lambda stash: campaign_address(stash.id, "stash")
)
LOCATION = Kind(
    "location",
    Location,
    owner="campaign",
    about=_about,
    shared=lambda location: as_new(location, location.id),
    address=play_address,
)


def start_campaign(tap: Tap, name: str) -> Campaign:
    campaign = new_campaign(tap.new_id(), name, tap.new_id)
    tap.records.put(CAMPAIGN, campaign)
    tap.remember(CAMPAIGN, campaign.id)
    return campaign


@seed
def first_campaign(tap: Tap) -> None:
    start_campaign(tap, FIRST_CAMPAIGN)


def stash_of(look: Look, campaign: Campaign) -> Stash:
    return look.records.get(STASH, campaign.id) or Stash(campaign.id, campaign.id)


def save_stash(tap: Tap, campaign: Campaign, stash: Stash) -> None:
    if stash != stash_of(tap, campaign):
        tap.records.put(STASH, stash)


def save_location(tap: Tap, location: Location) -> None:
    tap.records.put(LOCATION, location)
    tap.remember(CAMPAIGN, location.campaign)
    tap.remember(LOCATION, location.id)


def scene_of(look: Look) -> Scene:
    location = look.need(LOCATION)
    campaign = look.need(CAMPAIGN, location.campaign)
    return Scene(campaign, location, stash_of(look, campaign))


def save_scene(tap: Tap, scene: Scene) -> None:
    tap.records.put(CAMPAIGN, scene.campaign)
    save_stash(tap, scene.campaign, scene.stash)
    save_location(tap, scene.location)
    tap.log(scene.campaign.id, scene.events)


def place_of(look: Look, location: Location) -> Place:
    for place in location.places:
        if str(place.id) == look.form.get("place"):
            return place
    raise Missing("place")


def part_id(look: Look, field: str = "problem") -> int:
    """The id of a problem or an inner place."""
    return look.form.whole(field, "That part of the location", 1, LARGEST_ID)


def visited(look: Look) -> tuple[Scene, Place]:
    """For a screen. Undo or a re-roll can take an inner place away from under it."""
    scene = scene_of(look)
    try:
        return scene, place_of(look, scene.location)
    except Missing:
        raise Redirect(play_address(scene.location)) from None
