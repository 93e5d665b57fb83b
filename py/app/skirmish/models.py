"""Adding models to a crew, and editing one."""

from dataclasses import replace

from app.forms import Form
from app.look import Look
from app.pages import Missing, Page
from app.routing import action, screen
from app.skirmish.records import CREW, crew_address, save_crew
from app.skirmish.tabs import tabs
from app.tap import Tap
from pickings.factions import roster
from pickings.factions.crew import (
    HIGHEST_STATISTIC,
    MOST_HARM,
    MOST_HEALTH,
    RANKS,
    STATISTICS,
    Crew,
    Model,
)
from pickings.factions.perks import PERKS
from pickings.tables.text import clipped

MOST_NAMED = 3


def _page(crew: Crew, model: Model, new: bool) -> Page:
    context = {
        "crew": crew,
        "model": model,
        "new": new,
        "statistics": STATISTICS,
        "ranks": [(rank, rank) for rank in RANKS],
        "perks": PERKS.values(),
        "example": roster.EXAMPLE_LINE,
    }
    title = "Add models" if new else "Edit model"
    return Page(
        "skirmish/model.html", title, context, crew.id, crew_address(crew), tabs(crew), "Crew"
    )


@screen("/skirmish/crew/{crew}/recruit")
def recruit(look: Look) -> Page:
    return _page(look.need(CREW), Model("new", "New"), new=True)


@screen("/skirmish/crew/{crew}/model/{model}")
def edit(look: Look) -> Page:
    crew = look.need(CREW)
    for model in crew.models:
        if model.id == look.form.get("model"):
            return _page(crew, model, new=False)
    raise Missing("model")


def _read(form: Form, model_id: str) -> Model:
    model = Model(model_id, form.name(label="A model’s name"), form.choice("rank", RANKS))
    figures = {name: form.whole(name, name.title(), 0, HIGHEST_STATISTIC) for name in STATISTICS}
    return replace(
        model,
        **figures,  # type: ignore[arg-type]
        health=form.whole("health", "Health", 1, MOST_HEALTH),
        harm_limit=form.whole("harm_limit", "The Harm limit", 1, MOST_HARM),
        perks=form.all("perks"),
        notes=form.text("notes"),
    )


def _done(tap: Tap, crew: Crew, message: str) -> None:
    save_crew(tap, crew)
    tap.say(message)
    if tap.address.partition("?")[0] != crew_address(crew):
        tap.go(crew_address(crew))


@action("skirmish.add_model", "Add a model")
def add_model(tap: Tap) -> None:
    model = _read(tap.form, tap.new_id())
    _done(tap, roster.with_model(tap.need(CREW), model), f"Added {model.name}.")


@action("skirmish.save_model", "Edit a model")
def save_model(tap: Tap) -> None:
    crew = tap.need(CREW)
    model = _read(tap.form, crew.model(tap.form.get("model")).id)
    _done(tap, roster.with_model(crew, model), f"Saved {model.name}.")


@action("skirmish.paste_models", "Add models")
def paste_models(tap: Tap) -> None:
    pasted = roster.paste(tap.need(CREW), tap.form.get("lines"), tap.new_id)
    remarks = {
        "Default statistics, since none were given": [model.name for model in pasted.defaulted],
        "Put in the notes, as not a class or a known perk": [
            f"“{clipped(model.notes, 40)}” ({model.name})" for model in pasted.added if model.notes
        ],
    }
    said = [f"{remark}: {_some(names)}." for remark, names in remarks.items() if names]
    _done(tap, pasted.crew, " ".join([f"Models added: {len(pasted.added)}.", *said]))


def _some(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


@action("skirmish.duplicate_model", "Duplicate a model")
def duplicate_model(tap: Tap) -> None:
    copy_id = tap.new_id()
    crew = roster.duplicated(tap.need(CREW), tap.form.get("model"), copy_id)
    _done(tap, crew, f"Added {crew.model(copy_id).name}.")


@action("skirmish.delete_model", "Delete a model")
def delete_model(tap: Tap) -> None:
    crew = tap.need(CREW)
    model = crew.model(tap.form.get("model"))
    _done(tap, roster.without_model(crew, model.id), f"Deleted {model.name}.")
