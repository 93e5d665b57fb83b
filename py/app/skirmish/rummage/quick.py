"""The quick Rummage behind the front door."""

from app.pages import Page, Redirect
from app.request import Request
from app.routing import screen
from app.skirmish.records import CREW, running_game
from app.skirmish.rummage.views import SETTING, ChoiceView, FoundView, ReadyView
from app.skirmish.tabs import tabs
from app.store.kinds import Head
from app.ui.view import View
from pickings.factions.chems import DOSE_LIMIT
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.model import Model
from pickings.factions.crews.stash import STASH_LABELS
from pickings.factions.perks import perks_called
from pickings.factions.rummage import steps


class QuickView(View, template="skirmish/rummage/quick.html"):
    crew: Crew
    who: str
    last: ChoiceView | FoundView | None
    ready: ReadyView | None
    running: Head | None
    dose_limit: int = DOSE_LIMIT

    @property
    def gifted(self) -> list[Model]:
        """Those for whom it matters who Rummages."""
        return [
            model
            for model in self.crew.models
            if any(p.changes_finds and not p.for_crew for p in perks_called(model.perk_ids))
            and not model.state
        ]

    @property
    def stash(self) -> list[tuple[str, int]]:
        return [(label, getattr(self.crew.stash, name)) for name, label in STASH_LABELS.items()]


@screen("/skirmish")
def door(request: Request) -> Page:
    crew = request.recent(CREW)
    raise Redirect(f"/skirmish/rummage/{crew.id}" if crew else "/skirmish/crews")


@screen("/skirmish/rummage/{crew}")
def quick_rummage(request: Request) -> Page:
    crew = request.need(CREW)
    now, setting = steps.quick(crew), request.scratch.get(SETTING) == crew.id
    last: ChoiceView | FoundView | None = ChoiceView(now)
    ready = None
    if now.rummage.stage in ("ready", "done"):
        last = FoundView(now) if now.rummage.stage == "done" else None
        ready = ReadyView(steps.afresh(now), "Rummage again" if last else "Rummage", setting)
    view = QuickView(crew, now.who, last, ready, running_game(request, crew))
    return Page(view, "Rummage", crew.id, tabs=tabs(crew), tab="Rummage", playing=True)
