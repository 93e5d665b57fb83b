"""The log."""

from app import log, markdown
from app.action_request import ActionRequest
from app.pages import Page
from app.paging import paged
from app.request import Request
from app.routing import action, screen
from app.scavenging.records import CAMPAIGN
from app.scavenging.tabs import untyped_page


@screen("/scavenging/campaign/{campaign}/log")
def journal(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    context = {"lines": paged(request, log.newest_first(request.records, campaign.id), 30)}
    return untyped_page(request, campaign, "campaign/log", "Log", context, tab="Log")


@action("scavenging.copy_log")
def copy_log(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    request.copy(markdown.log(campaign.name, log.newest_first(request.records, campaign.id)))
