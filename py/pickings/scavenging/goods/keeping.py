"""Keeping the stash: taking goods in, handing them over, using them up, and correcting them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from pickings.errors import Invalid, Refused
from pickings.events import Event
from pickings.limits import within
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.events import Added, Count, Handed, Recounted, Spent, count_of
from pickings.scavenging.goods.item import LARGEST_AMOUNT, Item
from pickings.scavenging.goods.stash import COMMON, Line, Lot, Share, Stash

NewId = Callable[[], str]
Booked = tuple[Stash, Event]


def holder_name(campaign: Campaign, holder: str) -> str:
    """Blank for the common stash."""
    return campaign.character(holder).name if holder != COMMON else ""


def some_of(line: Line, quantity: int | None, field: str = "count") -> Line:
    """The oldest so many of a line, or with no quantity all of it."""
    if quantity is None:
        return line
    if quantity > line.quantity:
        raise Invalid(f"That is more than the {line.quantity:,} held.", field)
    within("The quantity", quantity, 1, line.quantity, field)
    parts, wanted = [], quantity
    for lot, share in line.parts:
        if taken := min(wanted, share.quantity):
            parts.append((lot, replace(share, quantity=taken)))
            wanted -= taken
    return line._replace(quantity=quantity, parts=tuple(parts))


def counts(lines: Iterable[Line]) -> tuple[Count, ...]:
    return tuple(count_of(line.parts[0][0].id, line.card) for line in lines)


def take_in(stash: Stash, card: Card, new_id: NewId, holder: str = COMMON) -> tuple[Stash, Lot]:
    tools = card.tools or {"": card.quantity}
    shares = tuple(Share(quantity, holder, tool) for tool, quantity in tools.items())
    lot = Lot(stash.new_id(new_id()), card.item, shares)
    return stash.with_lots([lot]), lot


def take_out(stash: Stash, lines: Iterable[Line], to: str | None = None) -> Stash:
    """Move these to another holder, or with none out of the party's hands."""
    lots: dict[str, Lot] = {}
    for line in lines:
        for old, share in line.parts:
            lot = lots.get(old.id) or stash.lot(old.id)
            lot = lot.adding(-share.quantity, share.holder, share.tool)
            lots[lot.id] = (
                replace(lot, spent=lot.spent + share.quantity)
                if to is None
                else lot.adding(share.quantity, to, share.tool)
            )
    return stash.with_lots(lots.values())


def add(stash: Stash, card: Card, new_id: NewId) -> Booked:
    stash, lot = take_in(stash, card, new_id)
    return stash, Added((count_of(lot.id, card),))


def hand_over(stash: Stash, campaign: Campaign, lines: Sequence[Line], to: str) -> Booked:
    name = holder_name(campaign, to)
    moving = [line for line in lines if line.holder != to]
    if not moving:
        raise Refused(f"{name or 'The stash'} has that already.")
    return take_out(stash, moving, to), Handed(counts(moving), name)


def spend(stash: Stash, lines: Sequence[Line], how: Literal["used", "dropped"]) -> Booked:
    return take_out(stash, lines), Spent(counts(lines), how)


def describe(stash: Stash, lot_ids: Iterable[str], item: Item) -> Stash:
    """The GM's own version of an item. A find is one thing, so it changes wherever it is shown."""
    return stash.with_lots(replace(stash.lot(lot_id), item=item) for lot_id in lot_ids)


def recount(stash: Stash, lines: Sequence[Line], quantity: int, field: str = "quantity") -> Booked:
    """The GM's own figure for how much these lines hold. They keep their proportions."""
    within("The quantity", quantity, 1, LARGEST_AMOUNT, field)
    lots: dict[str, Lot] = {}
    wanted = _apportion(quantity, [line.quantity for line in lines])
    for line, target in zip(lines, wanted, strict=True):
        more = target - line.quantity
        for old, share in reversed(line.parts):
            step = max(more, -share.quantity)
            lot = lots.get(old.id) or stash.lot(old.id)
            lots[lot.id], more = lot.adding(step, share.holder, share.tool), more - step
    was = replace(counts(lines)[0], quantity=sum(line.quantity for line in lines), tool="")
    return stash.with_lots(lots.values()), Recounted((was,), quantity)


def _apportion(total: int, weights: list[int]) -> list[int]:
    """Whole numbers in these proportions. The largest remainders take what is left over."""
    exact = [divmod(total * weight, sum(weights)) for weight in weights]
    left = total - sum(whole for whole, _ in exact)
    lucky = sorted(range(len(exact)), key=lambda at: -exact[at][1])[:left]
    return [whole + (at in lucky) for at, (whole, _) in enumerate(exact)]


def split_scrap(stash: Stash, lot_id: str, by_tool: Mapping[str, int]) -> Stash:
    """Share out one find of scrap among its finder's tools (S38). Whoever has it keeps it."""
    lot = stash.lot(lot_id)
    if not by_tool.keys() <= set(lot.tools):
        raise Refused("Scrap is split among the tools that its finder is proficient with.", "S38")
    if (total := sum(by_tool.values())) != lot.held:
        raise Invalid(
            f"The shares add up to {total:,} credits, but the scrap is worth {lot.held:,}.",
            "shares",
        )
    left, split = dict(by_tool), replace(lot, shares=())
    for share in lot.shares:
        wanted = share.quantity
        for tool in left:
            taken = min(wanted, left[tool])
            split = split.adding(taken, share.holder, tool)
            left[tool], wanted = left[tool] - taken, wanted - taken
    return stash.with_lots([split])
