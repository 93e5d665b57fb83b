"""A group of inhabitants as a GM runs it: who leads, what they are after, and their figures."""

from dataclasses import dataclass

from app.markdown import plain
from app.scavenging.records import play_address
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.muster import muster
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Inhabitants
from pickings.scavenging.location.stat_blocks import StatBlock, Story, story, usual_block


@dataclass(frozen=True)
class Rank:
    """The leader, or all the rest."""

    leader: bool
    title: str
    usual: StatBlock
    block: StatBlock


@dataclass(frozen=True)
class GroupSheet:
    group: Inhabitants
    address: str  # of its own screen
    story: Story
    ranks: list[Rank]
    perception: int


def group_address(location: Location, place: Place, group: Inhabitants) -> str:
    return f"{play_address(location, place)}/inhabitants/{group.id}"


def group_sheet(
    campaign: Campaign, location: Location, place: Place, group: Inhabitants
) -> GroupSheet:
    figures, told, ranks = muster(campaign, location, place, group), story(group), []
    if number := figures.number.value:
        usual = usual_block(group, figures.level)
        title = (
            f"{number} of them, level {figures.level}"
            if number > 1
            else f"One, level {figures.level}"
        )
        ranks.append(Rank(False, title, usual, usual.edited(group.block)))
    if figures.leader_level is not None:
        usual = usual_block(group, figures.leader_level, leader=True)
        title = f"{told.leader[:1].upper()}{told.leader[1:]}, level {figures.leader_level}"
        ranks.append(Rank(True, title, usual, usual.edited(group.leader_block)))
    address = group_address(location, place, group)
    return GroupSheet(group, address, told, ranks, figures.perception.value)


def group_notes(sheet: GroupSheet, depth: int = 2) -> str:
    lines = [
        f"{'#' * min(depth, 6)} {plain(sheet.group.name)}",
        "",
        f"- **Leader:** {plain(sheet.story.leader)}",
        f"- **Doing:** {plain(sheet.story.doing)}",
        f"- **They want:** {plain(sheet.story.wants)}",
        f"- **Passive Perception:** {sheet.perception}",
    ]
    for rank in sheet.ranks:
        block = rank.block
        figures = f"Armor Class {block.armor_class}, {block.hit_points} hit points"
        lines += ("", f"**{plain(rank.title)}:** {figures}, speed {block.speed} ft", "")
        told = (*block.attacks.splitlines(), block.trait)
        lines += (f"- {plain(line)}" for line in told if line.strip())
    return "\n".join(lines)
