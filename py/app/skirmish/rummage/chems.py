"""The chem reference."""

from app.pages import Page
from app.request import Request
from app.routing import screen
from app.skirmish.records import CREW
from app.skirmish.tabs import tabs
from app.ui.view import View
from pickings.factions.chems import COMMON, DOSE_LIMIT, RARE, RARE_PRICE, Chem
from pickings.factions.crews.crew import Crew
from pickings.factions.rummage.finds import RARE_FROM


class ChemsView(View, template="skirmish/rummage/chems.html"):
    crew: Crew
    common: tuple[Chem, ...] = COMMON
    rare: tuple[Chem, ...] = RARE
    dose_limit: int = DOSE_LIMIT
    rare_from: int = RARE_FROM
    rare_price: int = RARE_PRICE


@screen("/skirmish/crew/{crew}/chems")
def chem_reference(request: Request) -> Page:
    crew = request.need(CREW)
    return Page(ChemsView(crew), "Chems", crew.id, tabs=tabs(crew), tab="Chems")
