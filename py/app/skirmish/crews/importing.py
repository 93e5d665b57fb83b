"""Bringing models in from a roster or a typed list: choose or paste, check the preview, add."""

from dataclasses import dataclass, replace

from app.action_request import ActionRequest
from app.pages import Missing, Page, Redirect
from app.request import Request
from app.routing import action, screen
from app.skirmish.crews.card import crew_page
from app.skirmish.crews.crews import LIST_HISTORY, add_crew
from app.skirmish.crews.fields import ModelFields, known_weapons
from app.skirmish.crews.profiles import ProfileView
from app.skirmish.records import CATALOGUE, CREW, catalogues_of, crew_address, save_crew
from app.store.kinds import Head, Kind
from app.ui.view import View
from app.ui.widgets import isolated, plural
from pickings.errors import Invalid
from pickings.factions.crews import roster, updating
from pickings.factions.crews.abilities import key_of
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.listing import LARGEST_FILE, Listing
from pickings.factions.crews.model import MOST_MODELS
from pickings.limits import LONGEST_NAME

SOURCE_ADDRESS, PREVIEW_ADDRESS = "/skirmish/import", "/skirmish/import/preview"


@dataclass(frozen=True)
class Preview:
    id: str
    listing: Listing
    crew: str = ""  # the one whose Add models it came from


PREVIEW_ID = "roster"
PREVIEW = Kind("roster", Preview, local=True)


class SourceView(View, template="skirmish/crews/source.html"):
    crew: Crew | None
    typed: str
    catalogues: list[Head]
    fields: ModelFields
    example: str = roster.EXAMPLE_LINE
    largest: int = LARGEST_FILE


class PreviewView(View, template="skirmish/crews/preview.html"):
    listing: Listing
    profiles: list[ProfileView]
    crew: Crew | None
    twin: Crew | None  # the crew that this is a roster of
    changes: list[str]
    dropping: bool

    @property
    def rating(self) -> int:
        return sum(model.rating for model in self.listing.models)

    @property
    def no_room(self) -> str:
        full = self.crew and len(self.crew.models) + len(self.profiles) > MOST_MODELS
        return f"There can be at most {MOST_MODELS} models in a crew." if full else ""


def _page(crew: Crew | None, view: View, title: str, up: str) -> Page:
    return crew_page(crew, view, title, up) if crew else Page(view, title, LIST_HISTORY, up)


def _source(request: Request, crew: Crew | None) -> SourceView:
    preview = request.records.get(PREVIEW, PREVIEW_ID)
    typed = preview.listing.typed if preview and preview.crew == (crew.id if crew else "") else ""
    return SourceView(crew, typed, request.records.heads(CATALOGUE), ModelFields(None))


@screen("/skirmish/crew/{crew}/recruit")
def add_models(request: Request) -> Page:
    crew = request.need(CREW)
    return crew_page(crew, _source(request, crew), "Add models")


@screen(SOURCE_ADDRESS)
def source(request: Request) -> Page:
    return _page(None, _source(request, None), "Import a roster", "/skirmish/crews")


def _read(request: Request, data: bytes | str, answers: dict[int, int]) -> Listing:
    from pickings.factions.rosters import crews

    entries = [entry for catalogue in catalogues_of(request) for entry in catalogue.models]
    return crews.read(data, answers, entries, list(known_weapons(request).values()))


@action("skirmish.read_roster")
def read(request: ActionRequest) -> None:
    file = request.form.file("file")
    try:
        listing = _read(request, file[1] if file else request.form.raw("lines"), {})
    except Invalid as error:
        raise Invalid(str(error), "file" if file else "lines") from error
    if file and not listing.name:
        listing = replace(listing, name=file[0].rpartition(".")[0][:LONGEST_NAME])
    request.records.put(PREVIEW, Preview(PREVIEW_ID, listing, request.form.get("crew")))
    request.go(PREVIEW_ADDRESS)


def _preview(request: Request) -> Preview:
    preview = request.records.get(PREVIEW, PREVIEW_ID)
    if preview is None:
        raise Missing("preview")
    return preview


def _twin(request: Request, preview: Preview) -> Crew | None:
    """The crew that came from this roster, or has its name, or else shares a model with it."""
    listing, opened = preview.listing, request.records.get(CREW, preview.crew)
    found = (request.records.get(CREW, head.id) for head in request.records.heads(CREW))
    crews = [crew for crew in (opened, *found) if crew and crew.models]
    names = {model.name for model in listing.models}
    twins = (
        *(crew for crew in crews if crew.source and crew.source == listing.source),
        *(crew for crew in crews if key_of(crew.name) == key_of(listing.name) != ""),
        *(c for c in crews[:1] if c is opened and any(m.name in names for m in c.models)),
    )
    return next(iter(twins), None)


def _changes(update: updating.Update) -> list[str]:
    groups = {
        "New": update.added,
        "Changed": update.changed,
        "Not in this roster, so removed": update.removed,
        "Dead, and staying among the fallen": update.dead,
    }
    return [f"{k}: {', '.join(m.name for m in models)}." for k, models in groups.items() if models]


@screen(PREVIEW_ADDRESS)
def check(request: Request) -> Page:
    preview = request.records.get(PREVIEW, PREVIEW_ID)
    if preview is None:
        raise Redirect("/skirmish/crews")
    listing, crew = preview.listing, request.records.get(CREW, preview.crew)
    twin, ids = _twin(request, preview), (f"new {n}" for n in range(MOST_MODELS))
    update = twin and updating.updated(twin, listing, ids.__next__)
    view = PreviewView(
        listing,
        [ProfileView(model) for model in listing.models],
        crew,
        twin,
        _changes(update) if update else [],
        bool(update and update.removed),
    )
    return _page(crew, view, "Preview", f"{crew_address(crew)}/recruit" if crew else SOURCE_ADDRESS)


@action("skirmish.answer_line")
def answer(request: ActionRequest) -> None:
    preview, form = _preview(request), request.form
    answers = {q.line: q.answer for q in preview.listing.questions if q.answer is not None}
    lines = [q.line for q in preview.listing.questions if form.get("line") in ("all", str(q.line))]
    answers |= dict.fromkeys(lines, form.integer("reading", "The reading", 0, 1))
    listing = replace(_read(request, preview.listing.typed, answers), name=preview.listing.name)
    request.records.put(PREVIEW, replace(preview, listing=listing))


def _taken(request: ActionRequest) -> Preview:
    preview = _preview(request)
    if question := preview.listing.unanswered:
        raise Invalid(f"First say how line {question.line} is meant.")
    request.records.delete(PREVIEW, PREVIEW_ID)
    return preview


@action("skirmish.import_models", "Add models")
def import_models(request: ActionRequest) -> None:
    preview = _taken(request)
    crew, listing = request.need(CREW, preview.crew), preview.listing
    if not crew.models:
        crew = replace(crew, faction=crew.faction or listing.faction, source=listing.source)
    for model in listing.models:
        crew = roster.joined(crew, replace(model, id=request.new_id()))
    save_crew(request, crew)
    request.say(f"Added {plural(len(listing.models), 'model')}.")
    request.go(crew_address(crew))


@action("skirmish.import_crew", "Import {}")
def import_crew(request: ActionRequest) -> None:
    listing = _taken(request).listing
    models = tuple(replace(model, id=request.new_id()) for model in listing.models)
    name = request.form.name(label="A crew’s name")
    crew = Crew(request.new_id(), name, listing.faction, models, source=listing.source)
    request.name_step(name := add_crew(request, crew).name)
    request.say(f"Imported {name}.")


@action("skirmish.update_crew", "Update {}")
def update_crew(request: ActionRequest) -> None:
    listing, keep = _taken(request).listing, request.form.flag("keep")
    update = updating.updated(request.need(CREW), listing, request.new_id, keep)
    save_crew(request, update.crew)
    request.name_step(update.crew.name)
    request.say(isolated(" ".join([f"Updated {update.crew.name}.", *_changes(update)])))
    request.go(crew_address(update.crew))
