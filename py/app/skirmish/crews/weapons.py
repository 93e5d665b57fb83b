"""Giving a model a weapon, and editing one."""

from urllib.parse import quote

from app.action_request import ActionRequest
from app.pages import Missing, Page
from app.request import Request
from app.routing import action, screen
from app.skirmish.crews.card import crew_page
from app.skirmish.crews.fields import WeaponFields, known_weapons, read_weapon, typed_weapon
from app.skirmish.crews.models import model_of, place_in, remember_weapons, save_model
from app.ui.view import View
from pickings.errors import Invalid
from pickings.factions.crews import notation, roster
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.model import Model


class WeaponView(View, template="skirmish/crews/weapon.html"):
    model: Model
    fields: WeaponFields


def _model_address(crew: Crew, model: Model) -> str:
    return f"/skirmish/crew/{crew.id}/model/{quote(model.id)}"


@screen("/skirmish/crew/{crew}/model/{model}/weapon/{weapon}")
def edit(request: Request) -> Page:
    crew, model = model_of(request)
    view = WeaponView(
        model, WeaponFields(model.weapons[place_in(request, "weapon", model.weapons)])
    )
    return crew_page(crew, view, "Edit weapon", _model_address(crew, model))


@action("skirmish.add_weapon", "Arm {}")
def add_weapon(request: ActionRequest) -> None:
    (crew, model), known = model_of(request), known_weapons(request)
    if "known" in request.form:
        weapon = known.get(request.form.get("known"))
        if weapon is None:
            raise Missing("weapon")
    elif line := request.form.get("line"):
        remember_weapons(request, weapon := typed_weapon(line, known, "line"))
    else:
        raise Invalid(f"Write a weapon like “{notation.EXAMPLE_WEAPON}”.", "line")
    save_model(request, crew, roster.with_weapon(model, len(model.weapons), weapon))
    request.say(f"{model.name} has {weapon.name}.")


@action("skirmish.save_weapon", "Edit {}’s weapon")
def save_weapon(request: ActionRequest) -> None:
    crew, model = model_of(request)
    place = place_in(request, "weapon", model.weapons)
    remember_weapons(request, weapon := read_weapon(request.form, model.weapons[place]))
    save_model(request, crew, roster.with_weapon(model, place, weapon))
    request.say(f"Saved {weapon.name}.")
    request.go(request.back(_model_address(crew, model)))


@action("skirmish.drop_weapon", "Disarm {}")
def drop_weapon(request: ActionRequest) -> None:
    crew, model = model_of(request)
    place = place_in(request, "weapon", model.weapons)
    save_model(request, crew, roster.with_weapon(model, place, None))
    request.say(f"Removed {model.weapons[place].name}. The Rating is as it was.")
