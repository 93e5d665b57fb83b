"""Making things from scrap: what the party can afford now, and how far off the rest is."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.scavenging.goods.cards import glyph_of
from app.scavenging.goods.fields import ItemFields, card_in
from app.scavenging.goods.records import book, goods_of
from app.scavenging.goods.wording import counted, spelt_out
from app.scavenging.records import campaign_address
from app.scavenging.tabs import campaign_page
from app.tables.records import find_table, own_table_names
from app.ui.view import View
from pickings.errors import Invalid, Refused
from pickings.matching import matches
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import category_name
from pickings.scavenging.campaign.party import tool_name
from pickings.scavenging.goods import making
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.catalogue import Entry, entries_of, tables_for
from pickings.scavenging.goods.item import LARGEST_AMOUNT
from pickings.scavenging.goods.stash import Stash

SHOWN = 6  # of each list
MOST_SHOWN = 200
TABLE = "table:"  # before the id of one of the GM's own, as a source
MOST_MADE = 9_999


class Row(NamedTuple):
    number: int
    glyph: Markup
    name: str
    text: str
    cost: int | None  # None where its table gives no value


class Shelf(NamedTuple):
    rows: list[Row]
    total: int


class MakingView(View, template="scavenging/goods/making.html"):
    tools: list[tuple[str, str, int]]
    tool: str
    scrap: int
    sources: list[tuple[str, str]]
    source: str
    words: str
    each: str
    now: Shelf
    later: Shelf
    unpriced: Shelf
    more_address: str
    fields: ItemFields


def _entries(request: Request, campaign: Campaign) -> Iterator[Entry]:
    """Those of the source that the form names: a table, a category, or else every category."""
    source, find = request.form.get("from"), partial(find_table, request.records)
    if source.startswith(TABLE) and (table := find(source.removeprefix(TABLE))):
        served = (one for one in campaign.item_categories if campaign.table_for(one) == table.id)
        yield from entries_of(next(served, ""), [table])
        return
    for category in [source] if source in campaign.item_categories else campaign.item_categories:
        with suppress(Refused):  # Loot tables says what is missing
            yield from entries_of(category, tables_for(campaign, category, find))


def _each(request: Request) -> int:
    return request.form.integer("each", "The quantity", 1, MOST_MADE, default=1)


def _tool(request: Request, campaign: Campaign, stash: Stash) -> tuple[dict[str, int], str]:
    """The scrap for each tool, and the tool chosen: by default the one with most."""
    scrap = making.scrap_by_tool(making.scrap_lines(stash, campaign), campaign)
    return scrap, request.form.choice("tool", scrap, max(scrap, key=scrap.__getitem__, default=""))


@screen("/scavenging/campaign/{campaign}/make")
def workbench(request: Request) -> Page:
    campaign, stash = goods_of(request)
    (scrap, tool), words, each = _tool(request, campaign, stash), request.form.get("q"), 1
    with suppress(Invalid):  # Make says what is wrong with it
        each = _each(request)
    most, held = MOST_SHOWN if request.form.flag("more") else SHOWN, scrap.get(tool, 0)
    wanted = [
        (number, entry, None if entry.value is None else making.cost_of(entry.value, each))
        for number, entry in enumerate(_entries(request, campaign))
        if not words or matches(words, entry.name)
    ]
    wanted.sort(key=lambda one: one[2] or 0)

    def shelf(some: list[tuple[int, Entry, int | None]]) -> Shelf:
        cards = ((number, Card(entry.item, each), cost) for number, entry, cost in some[:most])
        rows = [
            Row(n, glyph_of(c.item), counted(c), spelt_out(c.item.text), cost)
            for n, c, cost in cards
        ]
        return Shelf(rows, len(some))

    own = [(TABLE + key, name) for key, name in own_table_names(request.records).items()]
    categories = [(one, category_name(one)) for one in campaign.item_categories]
    view = MakingView(
        [(one, tool_name(one), credits) for one, credits in scrap.items()],
        tool,
        held,
        [("", "Any category"), *own, *categories],
        request.form.get("from"),
        words,
        request.form.get("each"),
        shelf([one for one in reversed(wanted) if one[2] is not None and one[2] <= held]),
        shelf([one for one in wanted if one[2] is not None and one[2] > held]),
        shelf([one for one in wanted if one[2] is None]),
        "" if request.form.flag("more") else request.link(more=1),
        ItemFields(campaign),
    )
    up = campaign_address(campaign.id, "stash")
    return campaign_page(request, campaign, view, "Making", tab="Stash", up=up)


def _make(request: ActionRequest, card: Card) -> None:
    campaign, stash = goods_of(request)
    tool = _tool(request, campaign, stash)[1]
    book(request, *making.make(stash, campaign, card, tool, request.new_id))
    request.name_step(card.item.name)


@action("scavenging.make", "Make {}")
def make(request: ActionRequest) -> None:
    """An entry that has no value takes the one typed beside it."""
    number = request.form.integer("entry", "The item", 0, LARGEST_AMOUNT)
    entries = list(_entries(request, goods_of(request)[0]))
    if number >= len(entries):
        raise Refused("That item is no longer in its table.")
    item = entries[number].item
    if item.value is None:
        value = request.form.optional_number("value", "The value", 0, LARGEST_AMOUNT)
        item = replace(item, value=value)
    _make(request, Card(item, _each(request)))


@action("scavenging.make_own", "Make {}")
def make_own(request: ActionRequest) -> None:
    _make(request, card_in(request.form))
