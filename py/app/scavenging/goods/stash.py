"""The stash: everything that the party owns, who has it, and what is done with picked lines."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from app.action_request import ActionRequest
from app.pages import Page
from app.paging import Paged, paged
from app.request import Request
from app.routing import action, screen
from app.scavenging.goods.browsing import ALL, SORTS, Browsing, browse, browsing_in, picked
from app.scavenging.goods.cards import glyph_of
from app.scavenging.goods.fields import ItemFields
from app.scavenging.goods.items import line_address
from app.scavenging.goods.notes import stash_notes
from app.scavenging.goods.purses import PursesView, purses_view
from app.scavenging.goods.records import book, goods_of
from app.scavenging.goods.wording import counted, particulars, spelt_out
from app.scavenging.records import campaign_address
from app.scavenging.tabs import campaign_page
from app.ui.view import View
from app.ui.widgets import amount
from pickings.errors import Refused
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import category_name
from pickings.scavenging.goods import keeping
from pickings.scavenging.goods.spreadsheet import stash_csv
from pickings.scavenging.goods.stash import COMMON, MOST_LOTS, Line, Stash
from pickings.scavenging.goods.trade import junk_among, selling

PAGE = 30
FEW = 3  # lines, which need no filters


class Row(NamedTuple):
    id: str
    address: str
    glyph: Markup
    name: str
    particulars: str
    text: str
    tags: list[str]
    picked: bool
    heading: tuple[str, str] | None  # a holder's name and totals, above their first line


class Picks(NamedTuple):
    lines: int
    offer: float
    elsewhere: list[str]  # the ids of those that are not on this page


class StashView(View, template="scavenging/goods/stash.html"):
    campaign: Campaign
    home: str
    worth: float
    load: float
    empty: bool
    junk: float | None  # what a trader would give for all of it
    how: Browsing | None
    categories: list[tuple[str, str]]
    page: Paged[Line]
    rows: list[Row]
    picks: Picks
    links: dict[str, str]
    purses: PursesView
    fields: ItemFields
    sorts: tuple[tuple[str, str], ...] = tuple(SORTS.items())

    @property
    def sorted_out(self) -> bool:
        return bool(self.how and self.how[1:] != (ALL, ALL, "holder"))

    @property
    def holders(self) -> list[tuple[str, str]]:
        party = ((one.id, one.name) for one in self.campaign.party)
        return [(ALL, "Anyone"), (COMMON, "Stash"), *party]


@screen("/scavenging/campaign/{campaign}/stash")
def stash_card(request: Request) -> Page:
    campaign, stash = goods_of(request)
    lines, how = stash.lines(campaign), browsing_in(request.form)
    wanted, chosen = browse(lines, campaign, how), picked(request.form, lines)
    page = paged(request, wanted, MOST_LOTS if request.form.flag("whole") else PAGE)
    ids, home = [line.id for line in chosen], campaign_address(campaign.id)
    rows = _rows(campaign, page.rows, wanted if how.sort == "holder" else None, set(ids))
    shown, junk = dict.fromkeys(row.id for row in rows), junk_among(lines)
    categories = sorted({line.item.category for line in lines}, key=category_name)
    links = {
        "all": request.link(pick=list(dict.fromkeys((*ids, *shown)))),
        "none": request.link(pick=None),
        "whole": request.link(whole=1, page=None),
        "cards": f"{home}/cards?{request.link(page=None).partition('?')[2]}",
    }
    view = StashView(
        campaign,
        home,
        sum([line.worth for line in lines]),
        sum([line.load for line in lines]),
        not lines,
        selling(campaign, junk).received if junk else None,
        how if len(lines) > FEW or how.narrowed else None,
        [(ALL, "Any"), *((one, category_name(one) or "None") for one in categories)],
        page,
        rows,
        Picks(len(ids), selling(campaign, chosen).received, [i for i in ids if i not in shown]),
        links,
        purses_view(stash, campaign),
        ItemFields(campaign),
    )
    return campaign_page(request, campaign, view, "Stash", tab="Stash")


def _rows(
    campaign: Campaign, lines: Sequence[Line], grouped: Sequence[Line] | None, ids: set[str]
) -> list[Row]:
    """`grouped` is the lines of every page, where they are listed under their holders."""
    rows, last = [], None
    for line in lines:
        card, item, name = line.card, line.item, keeping.holder_name(campaign, line.holder)
        heading = None
        if grouped and line.holder != last:
            theirs = [one for one in grouped if one.holder == line.holder]
            worth, load = sum([one.worth for one in theirs]), sum([one.load for one in theirs])
            whose = f"Carried by {name}" if name else "In the stash"
            heading, last = (whose, f"{amount(worth)} credits · {amount(load)} lb"), line.holder
        marks = (
            "" if grouped else name,
            card.rarity and "Rare",
            "Unidentified" if item.unidentified else "",
        )
        words = counted(card), particulars(card), spelt_out(item.text), list(filter(None, marks))
        address, glyph = line_address(campaign, line), glyph_of(item)
        rows.append(Row(line.id, address, glyph, *words, line.id in ids, heading))
    return rows


def take_picks(request: ActionRequest, campaign: Campaign, stash: Stash) -> list[Line]:
    """The picked lines, which the address then forgets."""
    lines = picked(request.form, stash.lines(campaign))
    if not lines:
        raise Refused("Tick the lines first.")
    request.go(request.link(pick=None))
    return lines


@action("scavenging.give_picked", "Hand items over")
def give_picked(request: ActionRequest) -> None:
    campaign, stash = goods_of(request)
    lines = take_picks(request, campaign, stash)
    book(request, *keeping.hand_over(stash, campaign, lines, request.form.get("holder")))


@action("scavenging.drop_picked", "Drop items")
def drop_picked(request: ActionRequest) -> None:
    campaign, stash = goods_of(request)
    book(request, *keeping.spend(stash, take_picks(request, campaign, stash), "dropped"))


@action("scavenging.copy_stash")
def copy_stash(request: ActionRequest) -> None:
    campaign, stash = goods_of(request)
    request.copy(stash_notes(stash, campaign))


@action("scavenging.stash_csv")
def export_csv(request: ActionRequest) -> None:
    campaign, stash = goods_of(request)
    # The byte-order mark is what tells Excel that the file is UTF-8.
    text = "\ufeff" + stash_csv(stash, campaign)
    request.download(f"{campaign.name} stash.csv", text, "text/csv")
