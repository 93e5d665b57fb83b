"""Loading a faction's catalogue, and building a crew by tapping its models and weapon sets."""

from dataclasses import dataclass, replace

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.skirmish.crews.card import crew_page
from app.skirmish.crews.crews import LIST_HISTORY, add_crew
from app.skirmish.crews.models import place_in
from app.skirmish.crews.profiles import ProfileView, armament
from app.skirmish.records import CATALOGUE, CREW, save_crew
from app.store.kinds import Head
from app.ui.view import View
from app.ui.widgets import plural
from pickings.errors import Invalid
from pickings.factions.crews import roster
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.listing import LARGEST_FILE, MOST_FILES, Catalogue, WeaponSet

# In `scratch`: the files chosen since the page opened, a catalogue that lacks its game system,
# what to choose next, and what was assumed in reading the last.
FILES, PENDING, WAITING, REMARKS = (f"catalogue {n}" for n in range(4))


class CataloguesView(View, template="skirmish/crews/catalogues.html"):
    catalogues: list[Head]
    query: str
    waiting: str
    largest: int = LARGEST_FILE


@dataclass(frozen=True)
class SetRow:
    name: str
    profiles: list[tuple[str, str]]
    rating: int


class CatalogueView(View, template="skirmish/crews/catalogue.html"):
    catalogue: Catalogue
    entries: list[tuple[ProfileView, str, list[SetRow]]]
    crew: Crew | None
    remarks: tuple[str, ...]


def set_row(one: WeaponSet) -> SetRow:
    name = " and ".join(weapon.name for weapon in one.weapons) or "No weapon"
    return SetRow(name, armament(one.weapons), one.rating)


def _crew(request: Request) -> Crew | None:
    return request.records.get(CREW, request.form.get("crew"))


def _query(request: Request) -> str:
    return f"?crew={crew.id}" if (crew := _crew(request)) else ""


def _page(request: Request, view: View, title: str, up: str) -> Page:
    crew = _crew(request)
    return crew_page(crew, view, title) if crew else Page(view, title, LIST_HISTORY, up)


@screen("/skirmish/catalogues")
def catalogues(request: Request) -> Page:
    heads, waiting = request.records.heads(CATALOGUE), request.scratch.get(WAITING, "")
    view = CataloguesView(heads, _query(request), waiting)
    up = request.back("/skirmish/crews") if request.form.flag("back") else "/skirmish/crews"
    return _page(request, view, "Catalogues", up)


@screen("/skirmish/catalogue/{catalogue}")
def build(request: Request) -> Page:
    catalogue = request.need(CATALOGUE)
    entries = [
        (ProfileView(entry), entry.group, [set_row(one) for one in entry.weapon_sets])
        for entry in catalogue.models
    ]
    remarks = request.scratch.get(REMARKS, {}).get(catalogue.id, ())
    view = CatalogueView(catalogue, entries, _crew(request), remarks)
    return _page(request, view, "Build a crew", "/skirmish/catalogues")


@action("skirmish.load_catalogue", "Load {}")
def load(request: ActionRequest) -> None:
    """The two files come one at a time, in either order."""
    from pickings.factions.rosters import catalogues as reader

    file = request.form.file("file")
    if file is None:
        raise Invalid("Choose a file.", "file")
    # Taken out first, so that a catalogue which is refused is not tried again with every file.
    earlier, pending = request.scratch.get(FILES, []), request.scratch.pop(PENDING, None)
    try:
        root = reader.opened(file[1])
        files = [*earlier, root][-MOST_FILES:]
        own = root if root.tag == "catalogue" else pending
        waiting = (
            reader.missing_system(own, files) if own else "Now choose your faction’s catalogue."
        )
        read = reader.read(own, files) if own and not waiting else None
    except Invalid as error:
        raise Invalid(str(error), "file") from error
    request.scratch |= {FILES: files, WAITING: waiting, PENDING: None if read else own}
    if read is None:
        request.say(waiting)
        return
    catalogue, remarks = read
    request.scratch[REMARKS] = {catalogue.id: remarks}
    request.records.put(CATALOGUE, catalogue)
    request.name_step(catalogue.name)
    request.say(f"Loaded {catalogue.name}, with {plural(len(catalogue.models), 'model')}.")
    building = f"/skirmish/catalogue/{catalogue.id}{_query(request)}"
    request.go(request.back(building) if request.form.flag("back") else building)


@action("skirmish.delete_catalogue", "Delete {}")
def delete(request: ActionRequest) -> None:
    catalogue = request.need(CATALOGUE)
    request.records.delete(CATALOGUE, catalogue.id)
    request.name_step(catalogue.name)
    request.say(f"Deleted {catalogue.name}. Crews keep their models.")


@action("skirmish.enlist", "Add {}")
def enlist(request: ActionRequest) -> None:
    """With no crew chosen, the first tap makes one."""
    catalogue = request.need(CATALOGUE)
    entry = catalogue.models[place_in(request, "entry", catalogue.models)]
    model = entry.carrying(entry.weapon_sets[place_in(request, "set", entry.weapon_sets)])
    crew = _crew(request)
    if crew is None:
        crew = add_crew(request, Crew(request.new_id(), catalogue.name))
        request.go(request.link(crew=crew.id))
    crew = roster.joined(crew, replace(model, id=request.new_id()))
    save_crew(request, replace(crew, faction=crew.faction or catalogue.name))
    request.name_step(crew.models[-1].name)
