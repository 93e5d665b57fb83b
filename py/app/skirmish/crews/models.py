"""One model's screen: its profile, its weapons, and what the season has done to it."""

from app.action_request import ActionRequest
from app.pages import Missing, Page
from app.request import Request
from app.routing import action, screen
from app.skirmish.crews import words
from app.skirmish.crews.card import crew_page
from app.skirmish.crews.fields import ModelFields, known_weapons, read_model
from app.skirmish.crews.profiles import armament
from app.skirmish.records import CREW, book_of, crew_address, save_book, save_crew
from app.ui.view import View
from pickings.factions.crews import notation, roster
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.model import FIGURES, Model
from pickings.factions.crews.weapons import Weapon
from pickings.matching import matches

WEAPONS_OFFERED = 9


class ModelView(View, template="skirmish/crews/model.html"):
    crew: Crew
    model: Model
    fields: ModelFields
    known: list[Weapon]
    search: str
    offered: int = WEAPONS_OFFERED
    example: str = notation.EXAMPLE_WEAPON

    @property
    def weapons(self) -> list[tuple[str, str]]:
        return armament(self.model.weapons)

    @property
    def upgrades(self) -> list[str]:
        return [words.upgrade(upgrade) for upgrade in self.model.upgrades]

    @property
    def injuries(self) -> list[str]:
        return [words.injury(injury) for injury in self.model.injuries]

    @property
    def figures(self) -> list[tuple[str, str]]:
        return [(name, name.title()) for name in FIGURES]

    @property
    def career(self) -> str:
        return words.career(self.model.career)


def model_of(request: Request) -> tuple[Crew, Model]:
    crew = request.need(CREW)
    for model in crew.models:
        if model.id == request.form.get("model"):
            return crew, model
    raise Missing("model")


def place_in(request: Request, field: str, things: tuple[object, ...]) -> int:
    """The index that a field gives. A field is named for what it picks."""
    place = request.form.get(field)
    if place not in map(str, range(len(things))):
        raise Missing(field)
    return int(place)


def save_model(request: ActionRequest, crew: Crew, model: Model) -> None:
    save_crew(request, roster.with_model(crew, model))
    request.name_step(model.name)


def remember_weapons(request: ActionRequest, *weapons: Weapon) -> None:
    plain = (weapon for weapon in weapons if not weapon.modifications)
    save_book(request, book_of(request).learning(*plain))


@screen("/skirmish/crew/{crew}/model/{model}")
def edit(request: Request) -> Page:
    crew, model = model_of(request)
    search, own = request.form.get("find"), {weapon.key for weapon in model.weapons}
    others = (weapon for key, weapon in known_weapons(request).items() if key not in own)
    known = [weapon for weapon in others if matches(search, weapon.name)]
    view = ModelView(crew, model, ModelFields(model), known, search)
    return crew_page(crew, view, "Edit model", request.back(crew_address(crew)))


@action("skirmish.add_model", "Add {}")
def add_model(request: ActionRequest) -> None:
    crew, model = request.need(CREW), read_model(request, Model(request.new_id(), "New"))
    save_model(request, crew, model)
    remember_weapons(request, *model.weapons)
    request.say(f"Added {model.name}.")
    request.go(crew_address(crew))


@action("skirmish.save_model", "Edit {}")
def save_profile(request: ActionRequest) -> None:
    crew, old = model_of(request)
    save_model(request, crew, model := read_model(request, old))
    request.say(f"Saved {model.name}.")
    request.go(request.back(crew_address(crew)))


@action("skirmish.duplicate_model", "Duplicate {}")
def duplicate_model(request: ActionRequest) -> None:
    """In the model's own form, what was typed is saved first."""
    crew, model = model_of(request)
    if "name" in request.form:
        crew = roster.with_model(crew, model := read_model(request, model))
        request.go(crew_address(crew))
    crew = roster.duplicated(crew, model.id, copy_id := request.new_id())
    save_crew(request, crew)
    request.name_step(model.name)
    request.say(f"Added {crew.model(copy_id).name}.")


@action("skirmish.delete_model", "Delete {}")
def delete_model(request: ActionRequest) -> None:
    crew, model = model_of(request)
    save_crew(request, roster.without_model(crew, model.id))
    request.name_step(model.name)
    request.say(f"Deleted {model.name}.")
    if "stay" not in request.form:
        request.go(crew_address(crew))
