"""The builder's card for what can be found: item categories and their ranges."""

from app.action_request import ActionRequest
from app.routing import action
from app.scavenging.building.changes import edited_place, save_place, save_rebuilt
from app.scavenging.location.sheet import RangeRow, Sheet
from app.ui.view import View
from app.ui.widgets import plural
from pickings.scavenging.building import editing
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import category_name
from pickings.scavenging.campaign.house_rules import HouseRules
from pickings.scavenging.location import ranges
from pickings.scavenging.location.place import ItemRange, Place
from pickings.scavenging.location.state import MOST_ROLLS


class RangesView(View, template="scavenging/building/ranges.html"):
    house: HouseRules
    place: Place
    rows: list[RangeRow]
    offered: list[tuple[str, str, bool]]  # each with its name, and whether the place holds it
    others: list[tuple[str, str]]
    points_left: int
    can_plunder: bool

    @property
    def plundered(self) -> bool:
        return any(one.plunder for one in self.place.ranges)

    def no_lower(self, item_range: ItemRange) -> str:
        restriction = ranges.lowering_restriction(self.house, self.place, item_range)
        return restriction.reason if restriction else ""

    def no_higher(self, item_range: ItemRange) -> str:
        restriction = ranges.raising_restriction(self.place, item_range)
        return restriction.reason if restriction else ""

    def how_set(self, item_range: ItemRange) -> str:
        typed = ranges.is_typed(self.place, item_range)
        return "typed" if typed else plural(item_range.points, "point")


def ranges_view(campaign: Campaign, sheet: Sheet) -> RangesView:
    place = sheet.place
    held = editing.item_categories(place)
    offered = dict.fromkeys((*campaign.location_categories.get(place.category, ()), *held))
    return RangesView(
        campaign.house,
        place,
        sheet.ranges,
        [(item, category_name(item), item in held) for item in offered],
        [(item, category_name(item)) for item in campaign.item_categories if item not in offered],
        ranges.points_left(campaign.house, place),
        ranges.can_plunder(place),
    )


@action("scavenging.toggle_item", "Change the item categories")
def toggle_item(request: ActionRequest) -> None:
    campaign, location, place = edited_place(request)
    place = editing.toggle_item(campaign, place, request.form.raw("item"))
    save_rebuilt(request, location, location.with_places(place))


@action("scavenging.spend_point", "Spend a point")
def spend_point(request: ActionRequest) -> None:
    campaign, location, place = edited_place(request)
    save_place(
        request, location, ranges.spend_point(campaign.house, place, request.form.raw("item"))
    )


@action("scavenging.take_point", "Take a point back")
def take_point(request: ActionRequest) -> None:
    _, location, place = edited_place(request)
    save_place(request, location, ranges.take_point_back(place, request.form.raw("item")))


@action("scavenging.take_points", "Take the points back")
def take_points(request: ActionRequest) -> None:
    _, location, place = edited_place(request)
    save_place(request, location, ranges.take_points_back(place))


@action("scavenging.share_points", "Share out the points")
def share_points(request: ActionRequest) -> None:
    campaign, location, place = edited_place(request)
    save_place(
        request, location, ranges.stocked(campaign.house, place, editing.item_categories(place))
    )


@action("scavenging.type_ranges", "Type the ranges")
def type_ranges(request: ActionRequest) -> None:
    _, location, place = edited_place(request)
    for n, item_range in enumerate(place.ranges):
        least = max(item_range.maximum - place.rolls_left(item_range), 1)
        maximum = request.form.integer(f"maximum-{n}", "The maximum", least, MOST_ROLLS)
        minimum = request.form.integer(f"minimum-{n}", "The minimum", 0, maximum)
        place = ranges.type_range(place, item_range.category, minimum, maximum)
    save_place(request, location, place)


@action("scavenging.plunder", "Raiders’ plunder")
def plunder(request: ActionRequest) -> None:
    _, location, place = edited_place(request)
    item = request.form.raw("item")
    save_place(
        request, location, ranges.add_plunder(place, item) if item else ranges.drop_plunder(place)
    )
