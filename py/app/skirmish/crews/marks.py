"""A model's state, Upgrades and lasting injuries, corrected by hand."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.forms import Form
from app.routing import action
from app.skirmish.crews.models import model_of, place_in, save_model
from app.skirmish.records import CREW, crew_address, save_crew
from pickings.errors import Invalid
from pickings.factions.crews import notation, roster
from pickings.factions.crews.model import HIGHEST_STATISTIC, LONGEST_LINE, Injury, State, Upgrade
from pickings.factions.crews.weapons import HIGHEST_RATING

STATES: tuple[State, ...] = ("", "absent", "captured")


def perk_named(form: Form) -> str:
    """As the rules spell it, if they know it."""
    perks, _ = notation.read_abilities(form.name("perk", "The perk"))
    if len(perks) != 1:
        raise Invalid("Give the name of one perk.", "perk")
    return perks[0].name


@action("skirmish.set_state", "{}’s state")
def set_state(request: ActionRequest) -> None:
    crew, model = model_of(request)
    state = request.form.choice("state", STATES)
    cause = request.form.text("cause", "The cause", LONGEST_LINE) if state else ""
    save_model(request, crew, replace(model, state=state, cause=cause))


@action("skirmish.add_upgrade", "Upgrade {}")
def add_upgrade(request: ActionRequest) -> None:
    (crew, model), form = model_of(request), request.form
    figure = "" if form.get("perk") else form.get("figure")
    usual = roster.usual_rating(model, figure)
    rating = form.integer("added", "The Rating", 0, HIGHEST_RATING, usual)
    upgrade = Upgrade(figure, "" if figure else perk_named(form), rating)
    save_model(request, crew, roster.upgraded(model, upgrade))


@action("skirmish.drop_upgrade", "Remove {}’s Upgrade")
def drop_upgrade(request: ActionRequest) -> None:
    crew, model = model_of(request)
    place = place_in(request, "upgrade", model.upgrades)
    save_model(request, crew, roster.without_upgrade(model, place))
    request.say("Removed the Upgrade, and what it added.")


@action("skirmish.add_injury", "Injure {}")
def add_injury(request: ActionRequest) -> None:
    (crew, model), form = model_of(request), request.form
    change = form.integer("change", "The change", -HIGHEST_STATISTIC, HIGHEST_STATISTIC, 0)
    injury = Injury(form.name("result", "The injury"), form.get("figure"), change)
    save_model(request, crew, roster.injured(model, injury))


@action("skirmish.drop_injury", "Heal {}")
def drop_injury(request: ActionRequest) -> None:
    crew, model = model_of(request)
    save_model(request, crew, roster.healed(model, place_in(request, "injury", model.injuries)))
    request.say("Removed the injury, and gave back what it took.")


@action("skirmish.bury", "Move {} to the fallen")
def bury(request: ActionRequest) -> None:
    crew, model = model_of(request)
    save_crew(request, roster.buried(crew, model.id, request.today, ""))
    request.name_step(model.name)
    request.say(f"{model.name} is among the fallen.")
    request.go(crew_address(crew))


@action("skirmish.revive", "Bring {} back")
def revive(request: ActionRequest) -> None:
    crew = roster.revived(request.need(CREW), request.form.get("model"))
    save_crew(request, crew)
    request.name_step(name := crew.model(request.form.get("model")).name)
    request.say(f"{name} is back on the roster.")
