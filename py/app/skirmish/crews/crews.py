"""The crews on this device, and their standings."""

from dataclasses import dataclass, replace

from app.action_request import ActionRequest
from app.pages import Page
from app.paging import Paged, paged
from app.request import Request
from app.routing import action, screen
from app.skirmish.records import CREW, crew_address, save_crew
from app.skirmish.tabs import tabs
from app.store.kinds import Head
from app.ui.view import View
from pickings.factions.crews import roster
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.sample import sample_crew
from pickings.limits import LONGEST_NAME

LIST_HISTORY = "skirmish"


@dataclass(frozen=True)
class Standing:
    id: str
    name: str
    faction: str
    models: int
    played: int
    won: int
    drew: int
    lost: int
    reputation: int


class StandingsView(View, template="skirmish/crews/standings.html"):
    rows: list[Standing]


class CrewsView(View, template="skirmish/crews/crews.html"):
    crews: Paged[Standing]
    standings: StandingsView | None


def _standing(head: Head) -> Standing:
    counts = ("models", "played", "won", "drew", "lost", "reputation")
    faction = head.about.get("faction", "")
    return Standing(head.id, head.name, faction, *(head.about.get(name, 0) for name in counts))


def standings(request: Request) -> StandingsView | None:
    """By wins, then draws, then the fewest losses. A league's own points are not ours to know."""
    rows = [row for row in map(_standing, request.records.heads(CREW)) if row.played]
    rows.sort(key=lambda row: (-row.won, -row.drew, row.lost, -row.reputation))
    return StandingsView(rows) if rows else None


@screen("/skirmish/crews")
def crews(request: Request) -> Page:
    view = CrewsView(
        paged(request, map(_standing, request.records.heads(CREW))), standings(request)
    )
    return Page(view, "Crews", LIST_HISTORY, tabs=tabs(request.recent(CREW)), tab="Crew")


def add_crew(request: ActionRequest, crew: Crew) -> Crew:
    taken = {head.name for head in request.records.heads(CREW)}
    crew = replace(crew, name=roster.unused_name(crew.name, taken))
    save_crew(request, crew)
    request.go(crew_address(crew))
    return crew


@action("skirmish.new_crew", "New crew")
def new_crew(request: ActionRequest) -> None:
    faction = request.form.text("faction", "The faction", LONGEST_NAME)
    add_crew(request, Crew(request.new_id(), request.form.name(label="A crew’s name"), faction))


@action("skirmish.sample_crew", "Sample crew")
def add_sample(request: ActionRequest) -> None:
    add_crew(request, sample_crew(request.new_id))


@action("skirmish.open_crew")
def open_crew(request: ActionRequest) -> None:
    crew = request.need(CREW)
    request.remember(CREW, crew.id)
    request.go(crew_address(crew))


@action("skirmish.delete_crew", "Delete {}")
def delete_crew(request: ActionRequest) -> None:
    crew = request.need(CREW)
    request.records.delete(CREW, crew.id)
    request.name_step(crew.name)
    request.say(f"Deleted {crew.name}.")
    request.go("/skirmish/crews")
