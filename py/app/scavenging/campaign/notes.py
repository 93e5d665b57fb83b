"""Items and the stash as Markdown, for notes or chat."""

from app.markdown import plain
from app.ui.widgets import amount
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.party import tool_name
from pickings.scavenging.campaign.stash import Item, Stash, by_holder, counted, totals


def blocks(*parts: str) -> str:
    return "\n\n".join(filter(None, parts)) + "\n"


def particulars(item: Item) -> str:
    shares = {tool: share for tool, share in item.shares.items() if share}
    facts = (
        item.value is not None and f"{amount(item.worth)} cr",
        item.weight and f"{amount(item.load)} lb",
        item.tech_level is not None and f"TL {item.tech_level}",
        *(
            f"{n:,} for {tool_name(tool)}" if len(shares) > 1 else f"for {tool_name(tool)}"
            for tool, n in shares.items()
        ),
    )
    return " · ".join(str(fact) for fact in facts if fact)


def item_line(item: Item) -> str:
    about = ". ".join(filter(None, (particulars(item), item.notes)))
    return f"- **{plain(counted(item))}**" + (f": {plain(about)}" if about else "")


def stash_notes(stash: Stash, campaign: Campaign) -> str:
    worth, load = totals(stash.items)
    parts = [
        f"## {plain(campaign.name)}: the stash",
        f"{amount(stash.credits)} credits, and goods worth {amount(worth)} ({amount(load)} lb).",
    ]
    for holder, items in by_holder(stash, campaign).items():
        if items and holder:
            parts.append(f"### Carried by {plain(campaign.character(holder).name)}")
        parts.append("\n".join(map(item_line, items)))
    return blocks(*parts)
