"""A location, a haul and a stash as Markdown, for notes or chat."""

from app.markdown import plain
from app.scavenging.sheet import Sheet, sheet_of
from app.ui.widgets import amount
from pickings.scavenging.campaign import Campaign
from pickings.scavenging.expedition import summary
from pickings.scavenging.figures import duration
from pickings.scavenging.loot import counted
from pickings.scavenging.scene import Scene
from pickings.scavenging.stash import Item, Stash, by_holder, totals


def _blocks(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def _place(sheet: Sheet, depth: int) -> str:
    place = sheet.place
    ranges = (
        f"- {plain(row.supply.name)}: {row.span}" + (f" ({row.used})" if row.used else "")
        for row in sheet.ranges
    )
    problems = (
        f"- **{plain(entry.problem.name)}**{f' ({entry.state})' if entry.state else ''}: "
        + plain(entry.facts)
        for entry in sheet.entries
    )
    return _blocks(
        f"{'#' * min(depth + 1, 6)} {plain(place.name)}",
        f"{plain(sheet.kind)} · Level {sheet.level.value} · DC {sheet.dc.value} · {sheet.time}",
        place.description and f"> {plain(place.description)}",
        "**Item rolls**" if sheet.ranges else "",
        "\n".join(ranges),
        "**Problems**" if sheet.entries else "",
        "\n".join(problems),
        place.notes and f"**GM’s notes:** {plain(place.notes)}",
        "**Found:** " + plain(", ".join(map(counted, place.finds))) if place.finds else "",
    )


def location_notes(scene: Scene) -> str:
    location = scene.location
    return "\n".join(
        _place(sheet_of(scene, place), len(location.way_to(place)))
        for place in location.branch(location.top)
    )


def particulars(item: Item) -> str:
    shares = {tool: share for tool, share in item.shares.items() if share}
    facts = (
        item.value is not None and f"{amount(item.worth)} cr",
        item.weight and f"{amount(item.load)} lb",
        item.tech_level is not None and f"TL {item.tech_level}",
        *(f"{n:,} for {tool}" if len(shares) > 1 else f"for {tool}" for tool, n in shares.items()),
    )
    return " · ".join(str(fact) for fact in facts if fact)


def _item(item: Item) -> str:
    about = ". ".join(filter(None, (particulars(item), item.notes)))
    return f"- **{plain(counted(item))}**" + (f": {plain(about)}" if about else "")


def haul_notes(scene: Scene) -> str:
    visit = summary(scene.campaign, scene.location)
    held = {item.id: item for item in scene.stash.items}
    finds = (
        _item(held[find.item]) if find.item in held else f"- **{plain(counted(find))}**"
        for find in visit.finds
    )
    costs = (
        f"- {plain(tally.name)}: {tally.damage} damage, {tally.ap} AP"
        for tally in visit.tallies
        if tally.damage or tally.ap
    )
    paid = "\n".join(costs)
    return _blocks(
        f"## Haul from {plain(scene.location.name)}",
        f"{duration(visit.seconds)} spent, and {amount(visit.worth)} credits’ worth found.",
        "\n".join(finds),
        paid and "**What it cost**",
        paid,
    )


def stash_notes(stash: Stash, campaign: Campaign) -> str:
    worth, load = totals(stash.items)
    blocks = [
        f"## {plain(campaign.name)}: the stash",
        f"{amount(stash.credits)} credits, and goods worth {amount(worth)} ({amount(load)} lb).",
    ]
    for holder, items in by_holder(stash, campaign).items():
        if items and holder:
            blocks.append(f"### Carried by {plain(campaign.character(holder).name)}")
        blocks.append("\n".join(map(_item, items)))
    return _blocks(*blocks)
