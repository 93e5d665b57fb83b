"""The list of crews, and one crew's cards with everything on them that is corrected by hand."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.pages import Missing, Page
from app.paging import paged
from app.request import Request
from app.routing import action, screen
from app.skirmish.records import CREW, crew_address, save_crew, step_of
from app.skirmish.tabs import tabs
from app.tables.records import find_table, own_table_names
from app.ui.view import Untyped
from pickings.events import UntypedEvent as Event
from pickings.factions.chems import CHEMS, DOSE_LIMIT, chem_called
from pickings.factions.crews import roster
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.model import STATISTICS
from pickings.factions.crews.stash import MOST_IN_STASH, STASH_LABELS
from pickings.factions.perks import PERKS
from pickings.factions.season import story
from pickings.limits import LONGEST_NAME

LIST_HISTORY = "skirmish"
GAMES_SHOWN = 5


@screen("/skirmish/crews")
def crews(request: Request) -> Page:
    context = {"crews": paged(request, request.records.heads(CREW))}
    shown = tabs(request.recent(CREW))
    return Page(
        Untyped("skirmish/crews/crews.html", context), "Crews", LIST_HISTORY, tabs=shown, tab="Crew"
    )


@screen("/skirmish/crew/{crew}")
def crew_cards(request: Request) -> Page:
    crew = request.need(CREW)
    context = {
        "crew": crew,
        "history": paged(request, reversed(crew.history), GAMES_SHOWN),
        "tables": injury_tables(request, crew),
        "statistics": STATISTICS,
        "stash_labels": STASH_LABELS,
        "dose_limit": DOSE_LIMIT,
        "chems": CHEMS,
        "perks": PERKS,
    }
    return Page(
        Untyped("skirmish/crews/crew.html", context),
        "Crew",
        crew.id,
        "/skirmish/crews",
        tabs(crew),
        "Crew",
    )


def injury_tables(request: Request, crew: Crew) -> list[tuple[str, str]]:
    choices = {"": "None: roll a plain d10"} | own_table_names(request.records)
    if crew.injury_table not in choices:
        gone = find_table(request.records, crew.injury_table) is None
        choices[crew.injury_table] = crew.injury_table_name + (" (deleted)" if gone else "")
    return list(choices.items())


def _add(request: ActionRequest, crew: Crew) -> None:
    taken = {head.name for head in request.records.heads(CREW)}
    crew = replace(crew, name=roster.unused_name(crew.name, taken))
    save_crew(request, crew)
    request.go(crew_address(crew))


def _faction(request: ActionRequest) -> str:
    return request.form.text("faction", "The faction", LONGEST_NAME)


@action("skirmish.new_crew", "New crew")
def new_crew(request: ActionRequest) -> None:
    _add(
        request, Crew(request.new_id(), request.form.name(label="A crew’s name"), _faction(request))
    )


@action("skirmish.sample_crew", "Sample crew")
def add_sample(request: ActionRequest) -> None:
    _add(request, roster.sample_crew(request.new_id))


@action("skirmish.open_crew")
def open_crew(request: ActionRequest) -> None:
    crew = request.need(CREW)
    request.remember(CREW, crew.id)
    request.go(crew_address(crew))


@action("skirmish.rename", "Rename the crew")
def rename(request: ActionRequest) -> None:
    name = request.form.name(label="A crew’s name")
    save_crew(request, replace(request.need(CREW), name=name, faction=_faction(request)))
    request.say("Saved.")


@action("skirmish.delete_crew", "Delete the crew")
def delete_crew(request: ActionRequest) -> None:
    crew = request.need(CREW)
    request.records.delete(CREW, crew.id)
    request.say(f"Deleted {crew.name}.")
    request.go("/skirmish/crews")


def _correct_stash(request: ActionRequest, crew: Crew, **values: int) -> None:
    save_crew(request, replace(crew, stash=replace(crew.stash, **values)))
    events = [
        Event("stash.corrected", {"what": STASH_LABELS[name], "value": value})
        for name, value in values.items()
        if value != getattr(crew.stash, name)
    ]
    request.log(crew.id, events)


@action("skirmish.nudge_stash", "Correct the Stash")
def nudge_stash(request: ActionRequest) -> None:
    crew, name = request.need(CREW), request.form.choice("what", STASH_LABELS)
    _correct_stash(request, crew, **{name: max(getattr(crew.stash, name) + step_of(request), 0)})


@action("skirmish.stash", "Correct the Stash")
def type_stash(request: ActionRequest) -> None:
    typed = {
        name: request.form.integer(name, label, 0, MOST_IN_STASH)
        for name, label in STASH_LABELS.items()
    }
    _correct_stash(request, request.need(CREW), **typed)
    request.say("Saved.")


@action("skirmish.add_dose", "Add a dose")
def add_dose(request: ActionRequest) -> None:
    crew, chem = request.need(CREW), chem_called(request.form.get("chem"))
    save_crew(request, crew.gaining(chem))
    request.log(crew.id, [Event("chem.added", {"chem": chem.name})])
    over = crew.limit_restriction(chem)
    request.say(
        f"Added {chem.name}" + (f", over the limit of {DOSE_LIMIT} (F11)." if over else ".")
    )


@action("skirmish.attach_table", "Serious Injury table")
def attach_table(request: ActionRequest) -> None:
    table_id = request.form.get("table")
    table = find_table(request.records, table_id) if table_id else None
    if table_id and table is None:
        raise Missing("table")
    save_crew(request, story.attach_table(request.need(CREW), table))
