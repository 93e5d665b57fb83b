"""An evening told by visit, for the GM or for the players, and that telling as text."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from app.log import worded
from app.request import Request
from app.scavenging.goods.wording import counted, credits_of, title
from app.scavenging.journal.chapters import Chapter
from app.scavenging.journal.log import heading
from app.scavenging.records import LOCATION
from app.scavenging.visiting.wording import story
from app.ui.widgets import plural
from pickings.events import Event
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.figures import duration
from pickings.scavenging.goods import events as goods
from pickings.scavenging.goods.cards import Card, as_known, total_worth
from pickings.scavenging.goods.keeping import holder_name
from pickings.scavenging.goods.purses import purses
from pickings.scavenging.goods.stash import Lot, Stash, lines_of
from pickings.scavenging.location.location import Location
from pickings.scavenging.visiting import events as visits

BEST = 4  # finds of each visit
MOST_NAMED = 20  # of what one holder has
# Bookkeeping, and what the recap gives in other ways.
_UNTOLD = (
    goods.Found,
    goods.Rerolled,
    goods.Recounted,
    goods.Added,
    goods.Handed,
    goods.PurseSet,
    visits.ApSpent,
    visits.ComplicationDrawn,
    visits.Left,
    visits.Protected,
    visits.TimePassed,
)


class Told(NamedTuple):
    heading: str
    totals: str
    happened: list[str]
    best: list[Card]


class Holding(NamedTuple):
    name: str
    purse: str
    gained: str  # this evening


class Recap(NamedTuple):
    title: str
    visits: list[Told]
    holdings: list[Holding]


@dataclass(frozen=True)
class Teller:
    request: Request
    campaign: Campaign
    stash: Stash
    for_players: bool

    def recap(self, evening: list[Chapter]) -> Recap:
        """Going back to a place, or to the trader, adds to what was told of it."""
        joined: dict[object, Chapter] = {}
        for chapter in reversed(evening):
            visit = chapter.visit and (chapter.visit.location, chapter.visit.visit)
            earlier = joined[visit].lines if visit in joined else []
            joined[visit] = Chapter(chapter.visit, chapter.lines + earlier)
        told = map(self._told, sorted(joined.values(), key=lambda one: one.visit is None))
        events = [line.event for chapter in reversed(evening) for line in reversed(chapter.lines)]
        date = self.request.date_of(evening[-1].lines[-1].at)
        return Recap(
            f"{self.campaign.name}, {date}",
            [one for one in told if one.happened or one.best],
            self._holdings(events),
        )

    def _card(self, card: Card) -> Card:
        return as_known(card, self.campaign) if self.for_players else card

    def _lots(self, counts: Iterable[goods.Count]) -> list[Lot]:
        lots = map(self.stash.find, dict.fromkeys(count.lot for count in counts))
        return [lot for lot in lots if lot and lot.quantity]

    def _told(self, chapter: Chapter) -> Told:
        events = [line.event for line in reversed(chapter.lines)]
        found = self._lots(c for e in events if isinstance(e, goods.Found) for c in e.goods)
        cards = sorted((self._card(lot.card) for lot in found), key=lambda card: -card.worth)
        seconds = self._seconds(chapter, events)
        worth = total_worth(cards)
        unknown = "at least " if any(card.item.value is None for card in cards) else ""
        totals = (
            duration(seconds) if seconds else "",
            plural(len(cards), "find") if chapter.visit else "",
            f"worth {unknown}{credits_of(worth)}" if worth else "",
        )
        happened = self._happened(chapter, [e for e in events if not isinstance(e, _UNTOLD)])
        if seconds and not (happened or cards):
            happened = ["Nothing came of it."]
        return Told(heading(chapter), ", ".join(filter(None, totals)), happened, cards[:BEST])

    def _location(self, chapter: Chapter) -> Location | None:
        visit = chapter.visit
        return self.request.records.get(LOCATION, visit.location) if visit else None

    def _seconds(self, chapter: Chapter, events: list[Event]) -> int:
        """The visit's length, or its length so far where the GM has not ended it."""
        if left := [event for event in events if isinstance(event, visits.Left)]:
            return left[-1].seconds
        location = self._location(chapter)
        visit = location.visit if location and location.visiting else None
        same = visit and chapter.visit and visit.number == chapter.visit.visit
        return visit.seconds if visit and same else 0

    def _happened(self, chapter: Chapter, events: list[Event]) -> list[str]:
        events = [self._as_known(e) if isinstance(e, goods.GoodsEvent) else e for e in events]
        if not self.for_players:
            return [worded(event) for event in events]
        hidden = self._hidden_names(chapter)
        lines = [
            story(event)
            for event in events
            if event.for_players or isinstance(event, goods.GoodsEvent)
        ]
        return [line for line in lines if not any(name in line for name in hidden)]

    def _hidden_names(self, chapter: Chapter) -> set[str]:
        """The GM may have hidden again what the players knew of when a line was written."""
        location = self._location(chapter)
        if not location:
            return set()
        parts = [part for place in location.places for part in (place, *place.problems)]
        seen = [part.name for part in parts if location.is_seen(part.id)]
        return {part.name for part in parts if not any(part.name in name for name in seen)}

    def _as_known(self, event: goods.GoodsEvent) -> goods.GoodsEvent:
        event = replace(event, goods=tuple(map(self._count, event.goods)))
        if isinstance(event, goods.Dealt):
            return replace(event, bought=tuple(map(self._count, event.bought)))
        return event

    def _count(self, count: goods.Count) -> goods.Count:
        lot = self.stash.find(count.lot)
        if lot is None:
            return goods.Count(count.lot, "something")
        whole = Card(lot.item, max(count.quantity, 1), {count.tool: 0} if count.tool else {})
        card = self._card(whole)
        return (
            goods.Count(count.lot, title(card), card.quantity)
            if card != whole
            else (replace(count, name=lot.item.name))
        )

    def _holdings(self, events: list[Event]) -> list[Holding]:
        gains = (goods.Found, goods.Added, goods.Made, goods.Handed)
        counts = [count for e in events if isinstance(e, gains) for count in e.goods]
        counts += [count for e in events if isinstance(e, goods.Dealt) for count in e.bought]
        lines, holdings = lines_of(self._lots(counts), self.campaign), []
        for holder, credits in purses(self.stash, self.campaign).items():
            names = [counted(self._card(line.card)) for line in lines if line.holder == holder]
            more = [f"and {len(names) - MOST_NAMED:,} more"] if names[MOST_NAMED:] else []
            name = holder_name(self.campaign, holder) or "The stash"
            holdings.append(
                Holding(name, credits_of(credits), ", ".join(names[:MOST_NAMED] + more))
            )
        return holdings


class Style(NamedTuple):
    """How a recap is written out."""

    text: Callable[[str], str]
    title: str
    heading: str
    strong: str


def written(recap: Recap, style: Style) -> str:
    text, blocks = style.text, [style.title.format(style.text(recap.title))]
    for visit in recap.visits:
        best = "; ".join(
            counted(card) + (f" ({credits_of(card.worth)})" if card.worth else "")
            for card in visit.best
        )
        blocks += [
            style.heading.format(text(visit.heading)),
            visit.totals and f"{text(visit.totals)}.",
            "\n".join(f"- {text(line)}" for line in visit.happened),
            best and f"{style.strong.format('Best finds:')} {text(best)}",
        ]
    holdings = (
        f"- {style.strong.format(text(one.name) + ':')} {one.purse}"
        + (f"; {text(one.gained)}" if one.gained else "")
        for one in recap.holdings
    )
    blocks += [style.heading.format("Who has what"), "\n".join(holdings)]
    return "\n\n".join(filter(None, blocks)) + "\n"
