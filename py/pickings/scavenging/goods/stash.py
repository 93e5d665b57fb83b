"""What the party owns. Each find is kept once, as a lot; hauls and lines are views of the lots."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from pickings.errors import Refused
from pickings.limits import at_most, distinct, named, within
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import JUNK
from pickings.scavenging.campaign.party import MOST_TOOLS
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.item import LARGEST_AMOUNT, Item, check_amount

COMMON = ""  # the holder of what nobody carries
LOTS_A_PAGE = 40
MOST_LOTS = 4_000  # in one page: format 1's whole stash is the first, and merging joins two
MOST_SHARES = 500


@dataclass(frozen=True)
class Share:
    quantity: int = 1
    holder: str = COMMON  # a character's id. What one who has left carried is common again.
    tool: str = ""  # that scrap is for (S38)

    def __post_init__(self) -> None:
        within("The quantity", self.quantity, 1, LARGEST_AMOUNT, "quantity")


@dataclass(frozen=True)
class Lot:
    """What came to the party at one time, and who has it now. It stays when all of it is spent."""

    id: str  # its page's number, a tilde and a few letters. One of format 1 has only letters.
    item: Item
    shares: tuple[Share, ...] = (Share(),)
    spent: int = 0  # sold, used or dropped
    finder: str = ""  # of a heap
    tools: tuple[str, ...] = ()  # the finder's, among which scrap may be split

    def __post_init__(self) -> None:
        named("An item's id", self.id)
        at_most("shares of an item", self.shares, MOST_SHARES)
        at_most("tools", self.tools, MOST_TOOLS)
        within("The quantity spent", self.spent, 0, LARGEST_AMOUNT)
        within("The quantity", self.quantity, 0, LARGEST_AMOUNT, "quantity")

    @property
    def held(self) -> int:
        return sum(share.quantity for share in self.shares)

    @property
    def quantity(self) -> int:
        """As found. It is 0 for a find that the GM has rolled again."""
        return self.held + self.spent

    @property
    def by_tool(self) -> dict[str, int]:
        tools: dict[str, int] = {}
        for share in self.shares:
            if share.tool:
                tools[share.tool] = tools.get(share.tool, 0) + share.quantity
        return tools

    @property
    def card(self) -> Card:
        """Scrap that is all spent still names its tool, where the finder had only one."""
        sole = {} if self.tools[1:] else dict.fromkeys(self.tools, self.quantity)
        return Card(self.item, self.quantity, self.by_tool or sole)

    def adding(self, more: int, holder: str, tool: str) -> "Lot":
        """With more, or fewer, in one share."""
        shares = {(share.holder, share.tool): share.quantity for share in self.shares}
        shares[holder, tool] = shares.get((holder, tool), 0) + more
        return replace(self, shares=tuple(Share(n, *key) for key, n in shares.items() if n))


class Line(NamedTuple):
    """All of one item that one holder has, from however many lots."""

    item: Item
    holder: str
    tool: str
    quantity: int
    parts: tuple[tuple[Lot, Share], ...]  # oldest first

    @property
    def id(self) -> str:
        return f"{self.parts[0][0].id}-{zlib.crc32(f'{self.holder} {self.tool}'.encode()):x}"

    @property
    def worth(self) -> float:
        return (self.item.value or 0) * self.quantity

    @property
    def load(self) -> float:
        return (self.item.weight or 0) * self.quantity

    @property
    def card(self) -> Card:
        quantity = min(self.quantity, LARGEST_AMOUNT)
        return Card(self.item, quantity, {self.tool: quantity} if self.tool else {})


Stack = tuple[tuple[object, str, str], Line]  # a line, after what it shares with any that it joins


def _stacks(lots: Iterable[Lot]) -> list[Stack]:
    return [
        (
            (lot.item.identity, share.holder, share.tool),
            Line(lot.item, share.holder, share.tool, share.quantity, ((lot, share),)),
        )
        for lot in lots
        for share in lot.shares
    ]


def _lines(stacks: Iterable[Stack], campaign: Campaign) -> list[Line]:
    """Identical stacks make one line. The line most lately added to comes first."""
    holders = {COMMON, *(one.id for one in campaign.party)}
    lines: dict[object, Line] = {}
    for key, line in stacks:
        if line.holder not in holders:
            key, line = (key[0], COMMON, line.tool), line._replace(holder=COMMON)
        if old := lines.pop(key, None):
            line = Line(*old[:3], old.quantity + line.quantity, old.parts + line.parts)
        lines[key] = line
    return list(reversed(lines.values()))


def lines_of(lots: Iterable[Lot], campaign: Campaign) -> list[Line]:
    return _lines(_stacks(lots), campaign)


@dataclass(frozen=True)
class Page:
    """A record of a few lots, so that a search costs the same however much the party owns."""

    id: str  # the campaign's, and on all but the first a dot and a running number
    campaign: str
    lots: tuple[Lot, ...] = ()
    purses: dict[str, float] = field(default_factory=dict)  # by holder, on the first page

    def __post_init__(self) -> None:
        at_most("items in one page of a stash", self.lots, MOST_LOTS)
        distinct("items", (lot.id for lot in self.lots))
        at_most("purses", self.purses, MOST_SHARES)
        for credits in self.purses.values():
            check_amount("Credits", credits, "credits")

    @cached_property
    def by_id(self) -> dict[str, Lot]:
        return {lot.id: lot for lot in self.lots}

    @cached_property
    def stacks(self) -> list[Stack]:
        return _stacks(self.lots)

    @cached_property
    def junk(self) -> set[object]:
        return {lot.item.identity for lot in self.lots if lot.item.category == JUNK}


def joined(kept: Page, other: Page) -> Page:
    """Two devices' versions of a page. No lot is ever removed, so none comes back unwanted."""
    return replace(kept, lots=(*kept.lots, *(o for o in other.lots if o.id not in kept.by_id)))


def page_id(campaign_id: str, number: int) -> str:
    return f"{campaign_id}.{number}" if number else campaign_id


def _page_number(lot_id: str) -> int:
    number, tilde, _ = lot_id.partition("~")
    return int(number) if tilde and number.isdecimal() else 0


@dataclass(frozen=True)
class Stash:
    """The saved pages, read as they are needed, with the pages changed since laid on top."""

    campaign: str
    numbers: frozenset[int] = frozenset()
    saved: Callable[[str], Page | None] = field(default=lambda _: None, compare=False)
    changed: dict[int, Page] = field(default_factory=dict)

    def page(self, number: int) -> Page:
        name = page_id(self.campaign, number)
        return self.changed.get(number) or self.saved(name) or Page(name, self.campaign)

    def lots(self) -> Iterator[Lot]:
        """Oldest first. This reads every page."""
        for number in sorted(self.numbers):
            yield from self.page(number).lots

    def lines(self, campaign: Campaign, only: Set[object] | None = None) -> list[Line]:
        """Those of all its lots, or `only` of items with these identities."""
        # A page that has not changed keeps its part of the work.
        stacks = chain.from_iterable(self.page(number).stacks for number in sorted(self.numbers))
        return _lines(stacks if only is None else [s for s in stacks if s[0][0] in only], campaign)

    def at_hand(self, count: int) -> set[object]:
        """The identities of all junk, and of enough else to make the first `count` lines."""
        latest: set[object] = set()
        pages = [self.page(number) for number in sorted(self.numbers, reverse=True)]
        for page in pages:
            if len(latest) < count:
                latest.update(line.item.identity for _, line in page.stacks)
        return latest.union(*(page.junk for page in pages))

    def find(self, lot_id: str) -> Lot | None:
        return self.page(_page_number(lot_id)).by_id.get(lot_id)

    def lot(self, lot_id: str) -> Lot:
        found = self.find(lot_id)
        if found is None:
            raise Refused("The party no longer has that item.")
        return found

    @property
    def next_place(self) -> tuple[int, int]:
        """The page on which the next lot goes, and how many are there already."""
        number = max(self.numbers | {1})
        filled = len(self.page(number).lots)
        return (number, filled) if filled < LOTS_A_PAGE else (number + 1, 0)

    def new_id(self, letters: str) -> str:
        """For the next lot. `letters` are random, so that two devices' finds can be merged."""
        lot_id = f"{self.next_place[0]}~{letters[:4]}"
        while self.find(lot_id):
            lot_id += "x"
        return lot_id

    def with_lots(self, lots: Iterable[Lot]) -> "Stash":
        given: dict[int, dict[str, Lot]] = {}
        for lot in lots:
            given.setdefault(_page_number(lot.id), {})[lot.id] = lot
        pages = {}
        for number, new in given.items():
            page = self.page(number)
            pages[number] = replace(page, lots=tuple((page.by_id | new).values()))
        return self.with_pages(pages)

    def with_pages(self, pages: dict[int, Page]) -> "Stash":
        return replace(self, numbers=self.numbers.union(pages), changed=self.changed | pages)
