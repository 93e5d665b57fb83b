"""The list of crews, and one crew's cards with everything on them that is corrected by hand."""

from dataclasses import replace

from app.look import Look
from app.pages import Missing, Page
from app.paging import paged
from app.routing import action, screen
from app.skirmish.records import CREW, crew_address, save_crew, step_of
from app.skirmish.tabs import tabs
from app.tables.records import find_table, own_table_names
from app.tap import Tap
from pickings.events import Event
from pickings.factions import roster, story
from pickings.factions.chems import CHEMS, DOSE_LIMIT, chem_called
from pickings.factions.crew import MOST_IN_STASH, STASH_LABELS, STATISTICS, Crew
from pickings.factions.perks import PERKS
from pickings.limits import LONGEST_NAME

LIST_HISTORY = "skirmish"
GAMES_SHOWN = 5


@screen("/skirmish/crews")
def crews(look: Look) -> Page:
    context = {"crews": paged(look, look.records.heads(CREW))}
    shown = tabs(look.recent(CREW))
    return Page("skirmish/crews.html", "Crews", context, LIST_HISTORY, tabs=shown, tab="Crew")


@screen("/skirmish/crew/{crew}")
def crew_cards(look: Look) -> Page:
    crew = look.need(CREW)
    context = {
        "crew": crew,
        "history": paged(look, reversed(crew.history), GAMES_SHOWN),
        "tables": injury_tables(look, crew),
        "statistics": STATISTICS,
        "stash_labels": STASH_LABELS,
        "dose_limit": DOSE_LIMIT,
        "chems": CHEMS,
        "perks": PERKS,
    }
    return Page(
        "skirmish/crew.html", "Crew", context, crew.id, "/skirmish/crews", tabs(crew), "Crew"
    )


def injury_tables(look: Look, crew: Crew) -> list[tuple[str, str]]:
    choices = {"": "None: roll a plain d10"} | own_table_names(look.records)
    if crew.injury_table not in choices:
        gone = find_table(look.records, crew.injury_table) is None
        choices[crew.injury_table] = crew.injury_table_name + (" (deleted)" if gone else "")
    return list(choices.items())


def _add(tap: Tap, crew: Crew) -> None:
    taken = {head.name for head in tap.records.heads(CREW)}
    crew = replace(crew, name=roster.unused_name(crew.name, taken))
    save_crew(tap, crew)
    tap.go(crew_address(crew))


def _faction(tap: Tap) -> str:
    return tap.form.text("faction", "The faction", LONGEST_NAME)


@action("skirmish.new_crew", "New crew")
def new_crew(tap: Tap) -> None:
    _add(tap, Crew(tap.new_id(), tap.form.name(label="A crew’s name"), _faction(tap)))


@action("skirmish.sample_crew", "Sample crew")
def add_sample(tap: Tap) -> None:
    _add(tap, roster.sample_crew(tap.new_id))


@action("skirmish.open_crew")
def open_crew(tap: Tap) -> None:
    crew = tap.need(CREW)
    tap.remember(CREW, crew.id)
    tap.go(crew_address(crew))


@action("skirmish.rename", "Rename the crew")
def rename(tap: Tap) -> None:
    name = tap.form.name(label="A crew’s name")
    save_crew(tap, replace(tap.need(CREW), name=name, faction=_faction(tap)))
    tap.say("Saved.")


@action("skirmish.delete_crew", "Delete the crew")
def delete_crew(tap: Tap) -> None:
    crew = tap.need(CREW)
    tap.records.delete(CREW, crew.id)
    tap.say(f"Deleted {crew.name}.")
    tap.go("/skirmish/crews")


def _correct_stash(tap: Tap, crew: Crew, **values: int) -> None:
    save_crew(tap, replace(crew, stash=replace(crew.stash, **values)))
    events = [
        Event("stash.corrected", {"what": STASH_LABELS[name], "value": value})
        for name, value in values.items()
        if value != getattr(crew.stash, name)
    ]
    tap.log(crew.id, events)


@action("skirmish.nudge_stash", "Correct the Stash")
def nudge_stash(tap: Tap) -> None:
    crew, name = tap.need(CREW), tap.form.choice("what", STASH_LABELS)
    _correct_stash(tap, crew, **{name: max(getattr(crew.stash, name) + step_of(tap), 0)})


@action("skirmish.stash", "Correct the Stash")
def type_stash(tap: Tap) -> None:
    typed = {
        name: tap.form.whole(name, label, 0, MOST_IN_STASH) for name, label in STASH_LABELS.items()
    }
    _correct_stash(tap, tap.need(CREW), **typed)
    tap.say("Saved.")


@action("skirmish.add_dose", "Add a dose")
def add_dose(tap: Tap) -> None:
    crew, chem = tap.need(CREW), chem_called(tap.form.get("chem"))
    save_crew(tap, crew.gaining(chem))
    tap.log(crew.id, [Event("chem.added", {"chem": chem.name})])
    over = crew.limit_bar(chem)
    tap.say(f"Added {chem.name}" + (f", over the limit of {DOSE_LIMIT} (F11)." if over else "."))


@action("skirmish.mark_spent", "Spend a dose")
def mark_spent(tap: Tap) -> None:
    crew, chem = tap.need(CREW), chem_called(tap.form.get("chem"))
    save_crew(tap, crew.spending(chem))
    tap.log(crew.id, [Event("chem.marked", {"chem": chem.name})])
    tap.say(f"{chem.name} spent: {chem.effect}.")


@action("skirmish.attach_table", "Serious Injury table")
def attach_table(tap: Tap) -> None:
    table_id = tap.form.get("table")
    table = find_table(tap.records, table_id) if table_id else None
    if table_id and table is None:
        raise Missing("table")
    save_crew(tap, story.attach_table(tap.need(CREW), table))
