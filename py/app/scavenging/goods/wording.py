"""The words for goods, on screen and in the log."""

from collections.abc import Sequence

from app.log import words
from app.ui.widgets import amount
from pickings.scavenging.campaign.categories import category_name
from pickings.scavenging.campaign.party import tool_name
from pickings.scavenging.goods import events
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.events import Count

MOST_NAMED = 12


def credits_of(number: float) -> str:
    return f"{amount(number)} credit{'' if number == 1 else 's'}"


def title(card: Card) -> str:
    """A heap is named for its tool, and an unidentified find for its category."""
    item = card.item
    if item.unidentified and not (item.name or item.heap):
        return "Unidentified find"
    if len(card.tools) == 1:
        return f"{item.title} for {tool_name(next(iter(card.tools)))}"
    return item.title


def counted(card: Card) -> str:
    """A heap's quantity is its worth, which is given apart."""
    return title(card) + ("" if card.quantity == 1 or card.item.heap else f" ×{card.quantity:,}")


def shares(card: Card) -> str:
    """Of scrap that is split among tools."""
    named = (f"{f'{n:,} ' if n else ''}for {tool_name(tool)}" for tool, n in card.tools.items())
    return ", ".join(named) if len(card.tools) > 1 else ""


def spelt_out(notes: str) -> str:
    return f"Armor Class {notes[3:]}" if notes.startswith("AC ") else notes


def measures(card: Card) -> str:
    item = card.item
    weight = f"{amount(card.load)} lb" if item.weight else ""
    tech = "" if item.tech_level is None else f"tech level {item.tech_level}"
    return " · ".join(filter(None, (weight, tech)))


def particulars(card: Card) -> str:
    worth = "" if card.item.value is None else credits_of(card.worth)
    return " · ".join(filter(None, (worth, measures(card), shares(card))))


def _count(count: Count) -> str:
    if count.heap:
        tool = count.tool and f" for {tool_name(count.tool)}"
        return f"{credits_of(count.quantity)} of {count.name or count.heap}{tool}"
    return count.name + ("" if count.quantity == 1 else f" ×{count.quantity:,}")


def _listed(goods: Sequence[Count]) -> str:
    more = len(goods) - MOST_NAMED
    return ", ".join(map(_count, goods[:MOST_NAMED])) + (f" and {more:,} more" if more > 0 else "")


def _found(e: events.Found) -> str:
    raised = "" if e.level is None else f", +{e.level} for the level"
    return f"Found {_listed(e.goods)} ({category_name(e.category)}{raised})."


def _dealt(e: events.Dealt) -> str:
    sides = ("sold", e.goods, e.received), ("bought", e.bought, e.paid)
    done = (f"{verb} {_listed(goods)} for {credits_of(n)}" for verb, goods, n in sides if goods)
    where = f"At {e.settlement}" if e.settlement else "On the road"
    return f"{where}, the party {', and '.join(done)}."


def _purse(name: str) -> str:
    return f"{name}’s purse" if name else "the party’s purse"


def _made(e: events.Made) -> str:
    return f"Made {_listed(e.goods)} with {tool_name(e.tool)}, from {credits_of(e.scrap)} of scrap."


_SPENT = {"used": "Used up", "dropped": "Dropped"}

words(events.Found, _found)
words(events.Rerolled, lambda e: f"The GM rolls again in place of {_listed(e.goods)}.")
words(events.Added, lambda e: f"Added {_listed(e.goods)}.")
words(events.Recounted, lambda e: f"The GM corrects {_listed(e.goods)} to {e.quantity:,}.")
words(events.Handed, lambda e: f"To {e.to or 'the stash'}: {_listed(e.goods)}.")
words(events.Spent, lambda e: f"{_SPENT[e.how]} {_listed(e.goods)}.")
words(events.Made, _made)
words(events.Dealt, _dealt)
words(events.PurseSet, lambda e: f"Set {_purse(e.whose)} to {amount(e.now)}, from {amount(e.was)}.")
words(events.Paid, lambda e: f"Paid {credits_of(e.credits)} from {_purse(e.by)} to {_purse(e.to)}.")
words(events.Split, lambda e: f"Split the credits {e.among} ways: {e.each:,} each.")
