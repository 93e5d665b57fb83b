"""The GM's town: founding it, its map and rumours, and travel."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.log import words
from app.pages import Missing, Page
from app.request import Request
from app.routing import action, screen
from app.scavenging.goods.records import stash_of
from app.scavenging.goods.traders import move_trader
from app.scavenging.records import (
    CAMPAIGN,
    LOCATION,
    TOWN,
    campaign_address,
    kind_of,
    play_address,
    save_location,
    show_players,
    town_address,
)
from app.scavenging.tabs import campaign_page
from app.scavenging.town.drawing import DrawnPin, MapView
from app.scavenging.town.records import town_of
from app.scavenging.visiting.scenes import save_scene
from app.ui.view import View
from app.ui.widgets import plural
from pickings.scavenging.campaign.figures import duration
from pickings.scavenging.campaign.renown import add_settlement, remove_settlement
from pickings.scavenging.location.levels import level_of
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.spot import Spot
from pickings.scavenging.town.founding import found_town
from pickings.scavenging.town.town import Town, next_stop, resettled, rumour
from pickings.scavenging.town.town_map import gm_map
from pickings.scavenging.town.travel import Travelled, travel
from pickings.scavenging.visiting.expedition import end_visit
from pickings.scavenging.visiting.scene import Scene

words(Travelled, lambda e: f"The party travels to {e.to}, which takes {duration(e.seconds)}.")


class StopView(View, template="scavenging/town/stop.html"):
    """The place picked on the map. With no `location` it is the settlement."""

    town: Town
    drawn: DrawnPin
    location: Location | None
    about: str
    address: str  # of the location's own screen
    here: bool

    @property
    def told(self) -> bool:
        return bool(self.location and self.location.spot and self.location.spot.told)


class TownView(View, template="scavenging/town/town.html"):
    town_map: MapView
    stop: StopView
    rows: list[tuple[DrawnPin, str]]  # each with its kind and level
    address: str


@screen("/scavenging/town/{town}")
def town_screen(request: Request) -> Page:
    campaign, town, locations = town_of(request)
    address, home = town_address(town.id), campaign_address(campaign.id)
    by_id = {one.id: one for one in locations}
    wanted = request.form.choice("to", ("home", *by_id), "")
    chosen = by_id.get(wanted) if wanted else next_stop(town, locations)
    links = tuple(f"{address}?to={to}" for to in ("home", *by_id))
    at = chosen.spot.at if chosen and chosen.spot else town.center
    town_map = MapView(gm_map(campaign, town, locations), links, at)
    abouts = [f"Level {level_of(campaign, one, one.top)} · {kind_of(one.top)}" for one in locations]
    rows = list(zip(town_map.pins, abouts, strict=True))
    here = at == town.party
    if chosen:
        drawn, about = rows[locations.index(chosen)]
        stop = StopView(town, drawn, chosen, about, play_address(chosen, chosen.here), here)
    else:
        stop = StopView(town, town_map.settlement, None, "Settlement", "", here)
    view = TownView(town_map, stop, rows, address)
    return campaign_page(request, campaign, view, town.name, tab="Locations", up=home)


@action("scavenging.found_town", "A whole town")
def found(request: ActionRequest) -> None:
    campaign, town, locations = found_town(request.need(CAMPAIGN), request.new_id, request.random)
    request.records.put(CAMPAIGN, campaign)
    request.records.put(TOWN, town)
    for location in reversed(locations):
        save_location(request, location)
    request.announced.append(f"{town.name}, with {len(locations)} locations around it.")
    request.go(town_address(town.id))


@action("scavenging.travel", "Travel to {}")
def set_out(request: ActionRequest) -> None:
    campaign, town, locations = town_of(request)
    to = request.need(LOCATION) if request.form.get("location") else None
    for left in locations:
        if left.visiting and left is not to:
            scene = end_visit(Scene(campaign, left, stash_of(request, campaign)))
            save_scene(request, scene)
            campaign = scene.campaign
    campaign, town, event = travel(campaign, town, to)
    request.records.put(CAMPAIGN, campaign)
    request.records.put(TOWN, town)
    request.log(campaign.id, [event])
    request.name_step(event.to)
    # A passing message would lie over the roll that waits there.
    request.announced.append(f"{duration(event.seconds)} on the road.")
    if to:
        save_location(request, to)
        show_players(request, to)
        request.go(f"{play_address(to)}?again=1" if to.visit else play_address(to))


def _spot(request: Request) -> tuple[Location, Spot]:
    location = request.need(LOCATION)
    if location.spot is None:
        raise Missing("place on the map")
    return location, location.spot


@action("scavenging.tell_rumour", lambda told: "Tell a rumour" if told else "Take a rumour back")
def tell(request: ActionRequest) -> None:
    (location, spot), told = _spot(request), request.form.flag("told")
    request.records.put(LOCATION, replace(location, spot=replace(spot, told=told)))
    request.name_step(int(told))
    request.announced.append(f"The players {'have' if told else 'have not'} heard its rumour.")


@action("scavenging.tell_rumours", "Tell every rumour")
def tell_all(request: ActionRequest) -> None:
    for location in town_of(request)[2]:
        spot = location.spot and replace(location.spot, told=True)
        request.records.put(LOCATION, replace(location, spot=spot))
    request.say("Every location is on the players’ map.")


@action("scavenging.write_rumour", "Rewrite a rumour")
def write_rumour(request: ActionRequest) -> None:
    (location, spot), text = _spot(request), request.form.text("rumour", "The rumour")
    if text != rumour(location):
        request.records.put(LOCATION, replace(location, spot=replace(spot, rumour=text)))


@action("scavenging.name_town", "Rename the town")
def rename(request: ActionRequest) -> None:
    """Its renown, its trader and the scavengers who come from it all follow the name."""
    (campaign, town, _), name = town_of(request), request.form.name()
    if name == town.name:
        return
    renown = campaign.renown.get(town.name, 0)
    request.records.put(
        CAMPAIGN, add_settlement(remove_settlement(campaign, town.name), name, renown)
    )
    request.records.put(TOWN, replace(town, name=name))
    move_trader(request, campaign, town.name, name)
    for head in request.records.heads(LOCATION, campaign.id):
        if location := request.records.get(LOCATION, head.id):
            request.records.put(LOCATION, resettled(location, town.name, name))


@action("scavenging.delete_town", "Delete the town")
def delete(request: ActionRequest) -> None:
    campaign, town, locations = town_of(request)
    request.records.delete(TOWN, town.id)
    kept = [one for one in locations if one.visit]
    for location in locations:
        if location.visit:
            request.records.put(LOCATION, replace(location, spot=None))
        else:
            request.records.delete(LOCATION, location.id)
    gone = f"Deleted {town.name} and {plural(len(locations) - len(kept), 'unvisited location')}."
    request.say(gone + f" Kept {len(kept)} that the party has visited." * bool(kept))
    request.go(campaign_address(campaign.id))
