"""Adding models to a crew, and editing one."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.forms import Form
from app.pages import Missing, Page
from app.request import Request
from app.routing import action, screen
from app.skirmish.records import CREW, crew_address, save_crew
from app.skirmish.tabs import tabs
from app.ui.view import Untyped
from pickings.factions.crews import roster
from pickings.factions.crews.abilities import Ability
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.model import (
    HIGHEST_STATISTIC,
    MOST_HARM,
    MOST_HEALTH,
    RANKS,
    STATISTICS,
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
        "ranks": RANKS.items(),
        "perks": PERKS.values(),
        "example": roster.EXAMPLE_LINE,
    }
    title = "Add models" if new else "Edit model"
    return Page(
        Untyped("skirmish/crews/model.html", context),
        title,
        crew.id,
        crew_address(crew),
        tabs(crew),
        "Crew",
    )


@screen("/skirmish/crew/{crew}/recruit")
def recruit(request: Request) -> Page:
    return _page(request.need(CREW), Model("new", "New"), new=True)


@screen("/skirmish/crew/{crew}/model/{model}")
def edit(request: Request) -> Page:
    crew = request.need(CREW)
    for model in crew.models:
        if model.id == request.form.get("model"):
            return _page(crew, model, new=False)
    raise Missing("model")


def _read(form: Form, model_id: str) -> Model:
    model = Model(model_id, form.name(label="A model’s name"), form.choice("rank", RANKS))
    figures = {name: form.integer(name, name.title(), 0, HIGHEST_STATISTIC) for name in STATISTICS}
    return replace(
        model,
        **figures,  # type: ignore[arg-type]
        health=form.integer("health", "Health", 1, MOST_HEALTH),
        harm_limit=form.integer("harm_limit", "The Harm limit", 1, MOST_HARM),
        perks=tuple(Ability(perk.name) for perk in PERKS.values() if perk.id in form.all("perks")),
        notes=form.text("notes"),
    )


def _done(request: ActionRequest, crew: Crew, message: str) -> None:
    save_crew(request, crew)
    request.say(message)
    if request.address.partition("?")[0] != crew_address(crew):
        request.go(crew_address(crew))


@action("skirmish.add_model", "Add a model")
def add_model(request: ActionRequest) -> None:
    model = _read(request.form, request.new_id())
    _done(request, roster.with_model(request.need(CREW), model), f"Added {model.name}.")


@action("skirmish.save_model", "Edit a model")
def save_model(request: ActionRequest) -> None:
    crew = request.need(CREW)
    model = _read(request.form, crew.model(request.form.get("model")).id)
    _done(request, roster.with_model(crew, model), f"Saved {model.name}.")


@action("skirmish.paste_models", "Add models")
def paste_models(request: ActionRequest) -> None:
    pasted = roster.paste(request.need(CREW), request.form.get("lines"), request.new_id)
    remarks = {
        "Default statistics, since none were given": [model.name for model in pasted.defaulted],
        "Put in the notes, as not a class or a known perk": [
            f"“{clipped(model.notes, 40)}” ({model.name})" for model in pasted.added if model.notes
        ],
    }
    said = [f"{remark}: {_some(names)}." for remark, names in remarks.items() if names]
    _done(request, pasted.crew, " ".join([f"Models added: {len(pasted.added)}.", *said]))


def _some(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return ", ".join(names[:MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


@action("skirmish.duplicate_model", "Duplicate a model")
def duplicate_model(request: ActionRequest) -> None:
    copy_id = request.new_id()
    crew = roster.duplicated(request.need(CREW), request.form.get("model"), copy_id)
    _done(request, crew, f"Added {crew.model(copy_id).name}.")


@action("skirmish.delete_model", "Delete a model")
def delete_model(request: ActionRequest) -> None:
    crew = request.need(CREW)
    model = crew.model(request.form.get("model"))
    _done(request, roster.without_model(crew, model.id), f"Deleted {model.name}.")
