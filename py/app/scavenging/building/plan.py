"""The GM's card for a floor plan: its rooms, and redrawing, pinning and downloading it."""

from markupsafe import Markup

from app.action_request import ActionRequest
from app.request import Request
from app.routing import action
from app.scavenging.building.changes import edited_place, save_edit
from app.scavenging.location.plans.drawing import figure, sheet, thumbnail
from app.scavenging.records import build_address, play_address, save_location
from app.ui.view import View
from pickings.moves import Restriction
from pickings.scavenging.building import nesting
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.plans import planning
from pickings.scavenging.location.plans.picture import Mark, gm_picture, open_picture
from pickings.scavenging.location.plans.plan import MOST_ROOMS

PIXELS = 70  # a square, as most virtual tabletops have it


class RoomView(View, template="scavenging/building/room.html"):
    index: int
    name: str
    marks: list[Mark]
    no_inner: Restriction | None
    close: str


class PlanCard(View, template="scavenging/building/plan.html"):
    figure: Markup
    thumbnail: Markup
    room: RoomView | None
    outer: tuple[str, str] | None  # its name and address
    redrawable: bool
    pinned: bool
    no_redraw: Restriction | None

    pixels = PIXELS


def plan_card(
    request: Request, location: Location, place: Place, building: bool = False
) -> PlanCard:
    """A tap on an inner location goes there, and one on any other room opens it below the plan."""
    address = build_address if building else play_address
    picture, here = gm_picture(location, place), address(location, place)
    links = tuple(
        address(location, location.place(room.place)) if room.place else f"{here}?room={n}"
        for n, room in enumerate(picture.rooms)
    )
    opened = f"{here}?room={request.form.get('room')}"
    chosen, room = links.index(opened) if opened in links else None, None
    if chosen is not None:
        marks = [mark for mark in picture.marks if mark.room == chosen]
        no_inner = nesting.inner_restriction(location, place)
        room = RoomView(chosen, picture.rooms[chosen].name, marks, no_inner, here)
    outer = location.around(place)
    return PlanCard(
        figure(picture, links, chosen),
        thumbnail(picture.rooms),
        room,
        (outer.name, address(location, outer)) if outer else None,
        building or not location.visit,
        "plan" in location.pinned,
        planning.redraw_restriction(location),
    )


def _room(request: ActionRequest) -> int:
    return request.form.integer("room", "The room", 0, MOST_ROOMS)


@action("scavenging.redraw_plan", "Re-roll the floor plan")
def redraw(request: ActionRequest) -> None:
    _, location, place = edited_place(request)
    redrawn = planning.redraw(location, place, request.random)
    save_location(request, location.with_places(redrawn))
    request.announced.append("The floor plan is redrawn.")


@action("scavenging.pin_plan", lambda on: "Pin the floor plan" if on else "Unpin the floor plan")
def pin(request: ActionRequest) -> None:
    _, location, _ = edited_place(request)
    request.name_step(int(request.form.flag("pinned")))
    save_location(request, location.pinning("plan", request.form.flag("pinned")))


@action("scavenging.name_room", "Rename a room")
def rename_room(request: ActionRequest) -> None:
    _, location, place = edited_place(request)
    name = request.form.name("room_name")
    save_location(request, planning.rename_room(location, place, _room(request), name))


@action("scavenging.room_apart", "Make a room an inner location")
def room_apart(request: ActionRequest) -> None:
    campaign, location, place = edited_place(request)
    larger = nesting.room_apart(campaign, location, place, _room(request))
    save_edit(request, location, larger)
    request.go(build_address(larger, larger.places[-1]))


@action("scavenging.download_plan")
def download(request: ActionRequest) -> None:
    _, location, place = edited_place(request)
    marked, ending = request.form.flag("marked"), request.form.choice("ending", ("png", "svg"))
    drawn = sheet((gm_picture if marked else open_picture)(location, place), pixels=PIXELS)
    name = f"{place.name} {'GM ' * marked}{drawn.frame.width}x{drawn.frame.height}.{ending}"
    request.download(name, str(drawn.__html__()), "image/svg+xml")
