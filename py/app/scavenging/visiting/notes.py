"""A haul as Markdown, for notes or chat."""

from app.markdown import plain
from app.scavenging.campaign.notes import blocks, item_line
from app.ui.widgets import amount
from pickings.scavenging.campaign.figures import duration
from pickings.scavenging.campaign.stash import counted
from pickings.scavenging.visiting.expedition import summary
from pickings.scavenging.visiting.scene import Scene


def haul_notes(scene: Scene) -> str:
    visit = summary(scene.campaign, scene.location)
    held = {item.id: item for item in scene.stash.items}
    finds = (
        item_line(held[find.item]) if find.item in held else f"- **{plain(counted(find))}**"
        for find in visit.finds
    )
    costs = (
        f"- {plain(tally.name)}: {tally.damage} damage, {tally.ap} AP"
        for tally in visit.tallies
        if tally.damage or tally.ap
    )
    paid = "\n".join(costs)
    return blocks(
        f"## Haul from {plain(scene.location.name)}",
        f"{duration(visit.seconds)} spent, and {amount(visit.worth)} credits’ worth found.",
        "\n".join(finds),
        paid and "**What it cost**",
        paid,
    )
