"""The chem reference."""

from app.pages import Page
from app.request import Request
from app.routing import screen
from app.skirmish.records import CREW
from app.skirmish.tabs import tabs
from app.ui.view import Untyped
from pickings.factions.chems import COMMON, DOSE_LIMIT, RARE, RARE_PRICE
from pickings.factions.rummage.finds import RARE_FROM


@screen("/skirmish/crew/{crew}/chems")
def chem_reference(request: Request) -> Page:
    crew = request.need(CREW)
    context = {
        "crew": crew,
        "common": COMMON,
        "rare": RARE,
        "dose_limit": DOSE_LIMIT,
        "rare_from": RARE_FROM,
        "rare_price": RARE_PRICE,
    }
    return Page(
        Untyped("skirmish/rummage/chems.html", context),
        "Chems",
        crew.id,
        tabs=tabs(crew),
        tab="Chems",
    )
