"""The list of a campaign's locations, with what a GM needs to plan an evening."""

from collections.abc import Callable
from dataclasses import dataclass

from app.pages import Page
from app.paging import Paged, paged
from app.request import Request
from app.routing import screen
from app.scavenging.heads import LocationHead, Progress, read_head
from app.scavenging.records import CAMPAIGN, LOCATION, TOWN, campaign_address
from app.scavenging.tabs import campaign_page
from app.store.kinds import Head
from app.ui.view import View
from app.ui.widgets import plural
from pickings.matching import matches
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.location.exposure import is_deadly
from pickings.scavenging.location.levels import location_level

DANGERS = ("Quiet", "Risky", "Dangerous", "Deadly")
PROGRESS: dict[Progress, str] = {
    "visiting": "Under way",
    "new": "",
    "visited": "Visited",
    "emptied": "Emptied",
}


@dataclass(frozen=True)
class LocationRow:
    id: str
    name: str
    head: LocationHead
    level: int
    deadly: bool

    @property
    def danger(self) -> int:
        return len(DANGERS) - 1 if self.deadly else min(self.head.groups + self.head.hazards, 2)

    @property
    def danger_name(self) -> str:
        return DANGERS[self.danger]

    @property
    def troubles(self) -> str:
        head = self.head
        counts = {"group": head.groups, "hazard": head.hazards, "obstacle": head.obstacles}
        return ", ".join(plural(count, what) for what, count in counts.items() if count)

    @property
    def left(self) -> str:
        return f"up to {plural(self.head.left, 'find')} left" if self.head.left else "nothing left"

    @property
    def state(self) -> str:
        return "Archived" if self.head.archived else PROGRESS[self.head.progress]


A_PAGE = 12
ORDERS: dict[str, Callable[[LocationRow], tuple[int, ...]]] = {
    "level": lambda row: (-row.level,),
    "danger": lambda row: (-row.danger, -row.head.groups - row.head.hazards, -row.level),
    "left": lambda row: (-row.head.left,),
}


class ListingView(View, template="scavenging/location/listing.html"):
    home: str
    query: str
    order: str
    archive: bool
    archived: int
    found: int
    rows: Paged[LocationRow]
    towns: list[Head]

    orders = (
        ("", "Next up"),
        ("name", "Name"),
        ("level", "Level"),
        ("danger", "Danger"),
        ("left", "Most left"),
    )

    @property
    def has_any(self) -> bool:
        return bool(self.found or self.archived or self.query or self.archive)


def row_of(
    request: Request, campaign: Campaign, location_id: str, name: str, head: LocationHead
) -> LocationRow:
    """Only a location with an ongoing hazard is decoded, to see whether that is deadly."""
    level = head.level
    if level is None:
        level = location_level([one.level for one in campaign.party], head.degree, head.problems)
    location = request.records.get(LOCATION, location_id) if head.ongoing else None
    deadly = location and any(is_deadly(campaign, location, one) for one in location.places)
    return LocationRow(location_id, name, head, max(level, int(head.inhabited)), bool(deadly))


def matching(request: Request, campaign: Campaign) -> list[Head]:
    """By the address's `q`, which also looks in the archive and at inner locations' names."""
    heads = request.records.heads(LOCATION, campaign.id)
    if query := request.form.get("q"):
        return [one for one in heads if matches(query, one.name, str(one.about.get("holds", "")))]
    archive = request.form.flag("archived")
    return [head for head in heads if bool(head.about.get("archived")) == archive]


def next_up(heads: list[Head]) -> list[Head]:
    """Those under way, then the unvisited, and the emptied last."""
    ranks: dict[str, int] = {progress: rank for rank, progress in enumerate(PROGRESS)}
    return sorted(heads, key=lambda head: ranks.get(str(head.about.get("progress", "new")), 0))


@screen("/scavenging/campaign/{campaign}")
def locations(request: Request) -> Page:
    campaign, form = request.need(CAMPAIGN), request.form
    heads, order = matching(request, campaign), form.choice("order", ("name", *ORDERS), "")

    def row(head: Head) -> LocationRow:
        return row_of(request, campaign, head.id, head.name, read_head(head))

    if order in ORDERS:
        rows = paged(request, sorted(map(row, heads), key=ORDERS[order]), A_PAGE)
    else:
        page = paged(request, heads if order else next_up(heads), A_PAGE)
        rows = Paged([row(head) for head in page.rows], page.number, page.previous, page.next)
    everything = request.records.heads(LOCATION, campaign.id)
    view = ListingView(
        campaign_address(campaign.id),
        form.get("q"),
        order,
        form.flag("archived"),
        sum(bool(head.about.get("archived")) for head in everything),
        len(heads),
        rows,
        request.records.heads(TOWN, campaign.id),
    )
    return campaign_page(request, campaign, view, campaign.name, tab="Locations")
