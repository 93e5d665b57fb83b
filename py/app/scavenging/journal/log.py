"""The log, grouped by visit."""

from typing import NamedTuple

from app import log, markdown
from app.action_request import ActionRequest
from app.log import Line
from app.pages import Page
from app.paging import Paged, paged
from app.request import Request
from app.routing import action, screen
from app.scavenging.journal.chapters import Chapter, chapters
from app.scavenging.records import CAMPAIGN, campaign_address
from app.scavenging.tabs import campaign_page
from app.ui.view import View
from pickings.events import Worded

TO_A_PAGE = 5


def heading(chapter: Chapter) -> str:
    if visit := chapter.visit:
        return visit.place + (f", visit {visit.visit}" if visit.visit > 1 else "")
    return "Earlier play" if isinstance(chapter.lines[-1].event, Worded) else "Between visits"


class Entry(NamedTuple):
    heading: str
    date: str
    lines: list[Line]


class LogView(View, template="scavenging/journal/log.html"):
    name: str
    home: str
    page: Paged[Chapter]
    entries: list[Entry]


@screen("/scavenging/campaign/{campaign}/log")
def journal(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    page = paged(request, chapters(log.newest_first(request.records, campaign.id)), TO_A_PAGE)
    entries = [
        Entry(heading(one), request.date_of(one.lines[0].at), one.lines) for one in page.rows
    ]
    view = LogView(campaign.name, campaign_address(campaign.id), page, entries)
    return campaign_page(request, campaign, view, "Log", tab="Log")


@action("scavenging.copy_log")
def copy_log(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    newest = chapters(log.newest_first(request.records, campaign.id))
    parts = [markdown.log(heading(one), one.lines) for one in newest]
    request.copy("\n".join([f"# {markdown.plain(campaign.name)}\n", *reversed(parts)]))
