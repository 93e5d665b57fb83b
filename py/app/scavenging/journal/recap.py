"""The evening in a page, to read out or to paste into the group's chat."""

from app import log, markdown
from app.action_request import ActionRequest
from app.pages import Page
from app.paging import Paged, paged
from app.request import Request
from app.routing import action, screen
from app.scavenging.goods.cards import DeckView
from app.scavenging.goods.records import goods_of
from app.scavenging.journal.chapters import Chapter, evenings
from app.scavenging.journal.evening import Recap, Style, Teller, Told, written
from app.scavenging.records import CAMPAIGN, campaign_address
from app.scavenging.tabs import campaign_page
from app.ui.view import View
from pickings.errors import Refused

AUDIENCES = {"players": "For the players", "gm": "For the GM"}
STYLES = {
    "text": Style(str, "{}", "{}:", "{}"),
    "markdown": Style(markdown.plain, "## {}", "### {}", "**{}**"),
}


class RecapView(View, template="scavenging/journal/recap.html"):
    page: Paged[list[Chapter]]
    recap: Recap | None
    audience: str
    audiences: tuple[tuple[str, str], ...] = tuple(AUDIENCES.items())

    def deck(self, visit: Told) -> DeckView:
        return DeckView(visit.best)


def _recap_view(request: Request) -> RecapView:
    campaign, stash = goods_of(request)
    page = paged(request, evenings(log.newest_first(request.records, campaign.id)), 1)
    audience = request.form.choice("for", AUDIENCES, "players")
    teller = Teller(request, campaign, stash, for_players=audience == "players")
    return RecapView(page, teller.recap(page.rows[0]) if page.rows else None, audience)


@screen("/scavenging/campaign/{campaign}/recap")
def recap(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    up = campaign_address(campaign.id, "log")
    return campaign_page(request, campaign, _recap_view(request), "Recap", tab="Log", up=up)


@action("scavenging.copy_recap")
def copy_recap(request: ActionRequest) -> None:
    told = _recap_view(request).recap
    if told is None:
        raise Refused("Nothing has happened yet.")
    request.copy(written(told, STYLES[request.form.choice("style", STYLES)]))
