"""A location as Markdown, for notes or chat."""

from app.markdown import plain
from app.scavenging.goods.notes import blocks
from app.scavenging.goods.wording import counted
from app.scavenging.location.groups import group_notes
from app.scavenging.location.sheet import Sheet, sheet_of
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.goods.stash import Stash
from pickings.scavenging.location.hauls import cards_of
from pickings.scavenging.location.location import Location


def _place(sheet: Sheet, depth: int, stash: Stash) -> str:
    place = sheet.place
    ranges = (
        f"- {plain(row.item_range.name)}: {row.span}" + (f" ({row.used})" if row.used else "")
        for row in sheet.ranges
    )
    problems = (
        f"- **{plain(entry.problem.name)}**{f' ({entry.state})' if entry.state else ''}: "
        + plain(entry.facts)
        + (f"\n  - Players notice: {plain(lines.cue)}" if lines.cue else "")
        + (f"\n  - For the GM: {plain(lines.secret)}" if lines.secret else "")
        for entry in sheet.entries
        for lines in [entry.problem.lines]
    )
    return blocks(
        f"{'#' * min(depth + 1, 6)} {plain(place.name)}",
        f"{plain(sheet.kind)} · Level {sheet.level.value} · DC {sheet.dc.value} · {sheet.time}",
        place.read_aloud and f"> {plain(place.read_aloud)}",
        f"**One search:** {sheet.exposure}" if sheet.exposure else "",
        "**Item rolls**" if sheet.ranges else "",
        "\n".join(ranges),
        "**Problems**" if sheet.entries else "",
        "\n".join(problems),
        *(group_notes(entry.group, depth + 2) for entry in sheet.entries if entry.group),
        place.notes and f"**GM’s notes:** {plain(place.notes)}",
        "**Found:** " + plain(", ".join(map(counted, cards_of(stash, place.state.finds))))
        if place.state.finds
        else "",
    )


def location_notes(campaign: Campaign, location: Location, stash: Stash) -> str:
    return "\n".join(
        _place(sheet_of(campaign, location, place), len(location.way_to(place)), stash)
        for place in location.branch(location.top)
    )
