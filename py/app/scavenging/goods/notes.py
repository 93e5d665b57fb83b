"""Goods as Markdown, for notes or chat."""

from collections.abc import Sequence

from app.markdown import plain
from app.scavenging.goods.wording import counted, credits_of, particulars
from app.ui.widgets import amount
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.goods.cards import Card, total_load, total_worth
from pickings.scavenging.goods.purses import purses
from pickings.scavenging.goods.stash import Stash


def blocks(*parts: str) -> str:
    return "\n\n".join(filter(None, parts)) + "\n"


def card_line(card: Card) -> str:
    about = ". ".join(filter(None, (particulars(card), card.item.text)))
    return f"- **{plain(counted(card))}**" + (f": {plain(about)}" if about else "")


def _totals(credits: float, cards: Sequence[Card]) -> str:
    worth, load = amount(total_worth(cards)), amount(total_load(cards))
    return f"{credits_of(credits)}, and goods worth {worth} ({load} lb)."


def stash_notes(stash: Stash, campaign: Campaign) -> str:
    lines, held = stash.lines(campaign), purses(stash, campaign)
    parts = [
        f"## {plain(campaign.name)}: the stash",
        _totals(sum(held.values()), [line.card for line in lines]),
    ]
    for holder, credits in held.items():
        cards = [line.card for line in reversed(lines) if line.holder == holder]
        if holder and (cards or credits):
            name = plain(campaign.character(holder).name)
            parts += [f"### Carried by {name}", _totals(credits, cards)]
        parts.append("\n".join(map(card_line, cards)))
    return blocks(*parts)
