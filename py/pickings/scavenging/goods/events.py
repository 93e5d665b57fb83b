"""What happens to goods and credits. Together these account for everything that the party owns."""

from dataclasses import dataclass
from typing import Literal

from pickings.events import Event
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.item import Heap


@dataclass(frozen=True)
class Count:
    """So many of an item, under the name that it had then."""

    lot: str
    name: str = ""
    quantity: int = 1
    heap: Heap = ""
    tool: str = ""


def count_of(lot_id: str, card: Card) -> Count:
    tool = next(iter(card.tools)) if len(card.tools) == 1 else ""
    return Count(lot_id, card.item.name, card.quantity, card.item.heap, tool)


class GoodsEvent(Event):
    goods: tuple[Count, ...]

    @property
    def for_players(self) -> bool:
        return False  # the GM may since have marked one of them as unidentified


class Found(GoodsEvent, tag="loot.found"):
    category: str
    level: int | None = None  # that was added to the roll


class Rerolled(GoodsEvent, tag="loot.rerolled"):
    pass


class Added(GoodsEvent, tag="goods.added"):
    pass


class Recounted(GoodsEvent, tag="goods.recounted"):
    """The GM's correction of `goods` to another quantity."""

    quantity: int


class Handed(GoodsEvent, tag="goods.handed"):
    to: str = ""  # a character's name, or the stash


class Spent(GoodsEvent, tag="goods.spent"):
    how: Literal["used", "dropped"]


class Made(GoodsEvent, tag="goods.made"):
    tool: str
    scrap: int


class Dealt(GoodsEvent, tag="goods.dealt"):
    """`goods` were sold."""

    bought: tuple[Count, ...] = ()
    received: float = 0
    paid: float = 0
    settlement: str = ""


class PurseSet(Event, tag="credits.set"):
    was: float
    now: float
    whose: str = ""


class Paid(Event, tag="credits.paid"):
    credits: float
    by: str = ""
    to: str = ""


class Split(Event, tag="credits.split"):
    each: int
    among: int
