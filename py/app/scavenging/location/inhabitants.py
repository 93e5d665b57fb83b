"""A group's own screen: its stat blocks, to edit, print or copy (S41)."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.pages import Page, Redirect
from app.request import Request
from app.routing import action, screen
from app.scavenging.location.groups import GroupSheet, Rank, group_notes, group_sheet
from app.scavenging.records import location_of, part_id, play_address, save_location, shown_place
from app.scavenging.tabs import campaign_page
from app.ui.view import View
from pickings.errors import Refused
from pickings.scavenging.campaign.house_rules import HIGHEST_DC
from pickings.scavenging.location.problems import LARGEST_STAT, Inhabitants, OwnBlock
from pickings.scavenging.location.stat_blocks import usual_story


class InhabitantsView(View, template="scavenging/location/inhabitants.html"):
    sheet: GroupSheet
    back: str


@screen("/scavenging/location/{location}/{place}/inhabitants/{problem}")
def inhabitants(request: Request) -> Page:
    campaign, location = location_of(request)
    place = shown_place(request, location)
    here = play_address(location, place)
    group = next((g for g in place.inhabitants if str(g.id) == request.form.get("problem")), None)
    if group is None:
        raise Redirect(here)
    back = request.back(here)
    view = InhabitantsView(group_sheet(campaign, location, place, group), back)
    return campaign_page(request, campaign, view, group.name, tab="Here", up=back, here=here)


def _sheet(request: Request) -> GroupSheet:
    campaign, location = location_of(request)
    return group_sheet(campaign, location, *location.problem_as(Inhabitants, part_id(request)))


def _save(request: ActionRequest, group: Inhabitants) -> None:
    request.name_step(group.name)
    save_location(request, location_of(request)[1].with_problem(group))


@action("scavenging.edit_story", "Edit {}")
def edit_story(request: ActionRequest) -> None:
    group, form = _sheet(request).group, request.form
    typed = (form.get("leader_name"), form.get("wants"), form.get("doing"))
    pairs = zip(typed, usual_story(group), strict=True)
    leader, wants, doing = ("" if own == usual else own for own, usual in pairs)
    _save(request, replace(group, leader_name=leader, wants=wants, doing=doing))


@action("scavenging.another_story", "Another story for {}")
def another_story(request: ActionRequest) -> None:
    group = _sheet(request).group
    if group.leader_name and group.wants and group.doing:
        raise Refused("All three are your own words. Clear one to have it suggested.")
    _save(request, replace(group, seed=group.seed + 1))


def _rank(request: Request, sheet: GroupSheet) -> Rank:
    for rank in sheet.ranks:
        if rank.leader == request.form.flag("leader"):
            return rank
    raise Refused("That stat block is no longer part of this group.")


def _with_block(group: Inhabitants, rank: Rank, own: OwnBlock) -> Inhabitants:
    return replace(group, leader_block=own) if rank.leader else replace(group, block=own)


@action("scavenging.edit_block", "Edit the stat block of {}")
def edit_block(request: ActionRequest) -> None:
    sheet, form = _sheet(request), request.form
    typed = OwnBlock(
        form.optional_integer("armor_class", "Armor Class", 1, HIGHEST_DC),
        form.optional_integer("hit_points", "Hit points", 1, LARGEST_STAT),
        form.optional_integer("speed", "Speed", 0, LARGEST_STAT),
        form.text("attacks", "The attacks"),
        form.text("trait", "The trait"),
    )
    rank = _rank(request, sheet)
    _save(request, _with_block(sheet.group, rank, rank.usual.changes(typed)))


@action("scavenging.reset_block", "Reset the stat block of {}")
def reset_block(request: ActionRequest) -> None:
    sheet = _sheet(request)
    _save(request, _with_block(sheet.group, _rank(request, sheet), OwnBlock()))
    request.say("The stat block follows their kind and level again.")


@action("scavenging.copy_group")
def copy_group(request: ActionRequest) -> None:
    request.copy(group_notes(_sheet(request)) + "\n")
