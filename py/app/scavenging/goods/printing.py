"""Cards nine to a page, to cut out and hand over."""

from collections.abc import Iterable

from app.pages import Page
from app.paging import Paged, paged
from app.request import Request
from app.routing import screen
from app.scavenging.goods.browsing import browse, browsing_in, picked
from app.scavenging.goods.cards import DeckView
from app.scavenging.goods.records import goods_of
from app.scavenging.records import campaign_address
from app.scavenging.tabs import campaign_page
from app.ui.view import View
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.goods.cards import Card, as_known

TO_A_SHEET = 9
SHEETS = 10  # at a time


class PrintView(View, template="scavenging/goods/printing.html"):
    cards: Paged[Card]

    @property
    def sheets(self) -> list[DeckView]:
        cards = self.cards.rows
        return [DeckView(cards[at : at + TO_A_SHEET]) for at in range(0, len(cards), TO_A_SHEET)]


def print_view(request: Request, campaign: Campaign, cards: Iterable[Card]) -> PrintView:
    known = (as_known(card, campaign) for card in cards)
    return PrintView(paged(request, known, TO_A_SHEET * SHEETS))


@screen("/scavenging/campaign/{campaign}/cards")
def stash_cards(request: Request) -> Page:
    """The picked lines, or else all that the stash's filters let through."""
    campaign, stash = goods_of(request)
    lines = stash.lines(campaign)
    wanted = picked(request.form, lines) or browse(lines, campaign, browsing_in(request.form))
    view = print_view(request, campaign, (line.card for line in wanted))
    up = request.back(campaign_address(campaign.id, "stash"))
    return campaign_page(request, campaign, view, "Cards to print", tab="Stash", up=up)
