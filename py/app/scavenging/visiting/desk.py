"""What a wide screen has room for beside the place: other locations, the party and the log."""

from itertools import islice

from app import log
from app.request import Request
from app.scavenging.heads import head_of
from app.scavenging.location.listing import LocationRow, next_up, row_of
from app.scavenging.records import LOCATION, campaign_address, out_of
from app.scavenging.visiting.wording import story
from app.ui.view import View
from pickings.scavenging.campaign.party import Character
from pickings.scavenging.visiting.scene import Scene

LOCATIONS_SHOWN = 4
LINES_SHOWN = 8


class DeskView(View, template="scavenging/visiting/desk.html"):
    home: str
    way_out: str
    here: str
    rows: list[LocationRow]
    party: tuple[Character, ...]
    damage: dict[str, int]  # on this visit
    lines: list[str]


def desk_view(request: Request, scene: Scene) -> DeskView:
    campaign, home = scene.campaign, campaign_address(scene.campaign.id)
    found = (request.records.get(LOCATION, one) for one in _nearby(request, scene))
    rows = [row_of(request, campaign, one.id, one.name, head_of(one)) for one in found if one]
    latest = islice(log.newest_first(request.records, campaign.id), LINES_SHOWN)
    location = scene.location
    return DeskView(
        home,
        out_of(request, location),
        location.id,
        rows,
        campaign.party,
        location.visit.damage if location.visit else {},
        [text for line in latest if (text := story(line.event))],
    )


def _nearby(request: Request, scene: Scene) -> list[str]:
    """Chosen once for each location, so that a tap costs the same in a large campaign."""
    here = scene.location.id
    key = here, len(request.records.ids(LOCATION))
    if request.scratch.get("nearby", (None,))[0] != key:
        heads = next_up(request.records.heads(LOCATION, scene.campaign.id))
        others = [one.id for one in heads if one.id != here and not one.about.get("archived")]
        request.scratch["nearby"] = key, [here, *others[: LOCATIONS_SHOWN - 1]]
    ids: list[str] = request.scratch["nearby"][1]
    return ids
