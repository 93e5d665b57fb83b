"""Making an item from one tool's scrap (S43)."""

import math
from collections.abc import Sequence

from pickings.errors import Invalid
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.party import tool_name
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.events import Made, count_of
from pickings.scavenging.goods.keeping import Booked, NewId, some_of, take_in, take_out
from pickings.scavenging.goods.stash import COMMON, Line, Stash, lines_of


def scrap_lines(stash: Stash, campaign: Campaign) -> list[Line]:
    """Those in the common stash first, which is the order in which they are spent."""
    lines = lines_of((lot for lot in stash.lots() if lot.item.heap == "scrap"), campaign)
    return sorted((line for line in lines if line.tool), key=lambda line: line.holder != COMMON)


def scrap_by_tool(lines: Sequence[Line], campaign: Campaign) -> dict[str, int]:
    """Each tool that the party is proficient with or has scrap for, whoever carries it."""
    scrap = {tool: 0 for one in campaign.party for tool in one.proficiencies}
    for line in lines:
        scrap[line.tool] = scrap.get(line.tool, 0) + line.quantity
    return scrap


def cost_of(value: float, quantity: int = 1) -> int:
    """Scrap comes in whole credits."""
    return math.ceil(round(value * quantity, 6))


def make(stash: Stash, campaign: Campaign, card: Card, tool: str, new_id: NewId) -> Booked:
    if card.item.value is None:
        raise Invalid("Give it a value: that is what it costs in scrap.", "value")
    cost = owed = cost_of(card.item.value, card.quantity)
    used = []
    for line in scrap_lines(stash, campaign):
        if line.tool == tool and owed:
            used.append(some_of(line, min(owed, line.quantity)))
            owed -= used[-1].quantity
    if owed:
        raise Invalid(
            f"That takes {cost:,} credits of scrap for {tool_name(tool)},"
            f" and the party is {owed:,} short.",
            "value",
        )
    stash, lot = take_in(take_out(stash, used), card, new_id)
    return stash, Made((count_of(lot.id, card),), tool, cost)
