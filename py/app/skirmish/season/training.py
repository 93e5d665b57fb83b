"""The Story Actions that change a model: Crew Training, Modify Weapons and Recuperate."""

from typing import TypeVar

from app.action_request import ActionRequest
from app.pages import Missing
from app.request import Request
from app.routing import action
from app.skirmish.crews import words
from app.skirmish.crews.fields import WeaponFields, read_weapon
from app.skirmish.crews.marks import perk_named
from app.skirmish.season.deals import Deal, PriceFields, conclude, deal_of, read_price
from app.ui.view import View
from pickings.factions.crews.book import Price, Refit
from pickings.factions.crews.model import FIGURES, Model
from pickings.factions.game.state import ModelRef
from pickings.factions.season import story_actions

T = TypeVar("T")

PERK = "perk"


class NothingView(View, template="skirmish/season/nothing.html"):
    reason: str


class TrainingView(View, template="skirmish/season/training.html"):
    models: list[tuple[str, str]]
    model: Model
    upgrades: list[tuple[str, str]]
    upgrade: str
    perks: list[tuple[str, str]]  # those trained before, each with its address
    price: PriceFields


class ModifyingView(View, template="skirmish/season/modifying.html"):
    weapons: list[tuple[str, str]]
    chosen: str
    known: list[tuple[str, str]]
    fields: WeaponFields
    price: PriceFields


class RecuperatingView(View, template="skirmish/season/recuperating.html"):
    ailments: list[tuple[str, str]]
    price: PriceFields


def _chosen(request: Request, field: str, choices: dict[str, T]) -> tuple[str, T]:
    """The one that the address names. Until it names one, that is the first."""
    key = request.form.get(field) or next(iter(choices), "")
    if key not in choices:
        raise Missing(field)
    return key, choices[key]


def _trainee(request: Request, deal: Deal) -> tuple[Model, str]:
    _, model = _chosen(request, "model", {model.id: model for model in deal.crew.models})
    return model, request.form.choice("upgrade", (*FIGURES, PERK), FIGURES[0])


def training_view(request: Request, deal: Deal) -> View:
    if not deal.crew.models:
        return NothingView("The crew has no model to train.")
    model, upgrade = _trainee(request, deal)
    figure, perk = ("", request.form.get("known")[:100]) if upgrade == PERK else (upgrade, "")
    price = story_actions.training_price(model, figure, perk, deal.book)
    limit = story_actions.upgrade_restriction(deal.crew, model, price, deal.book)
    names = dict.fromkeys(known.name for known in deal.book.prices_for("train") if known.name)
    return TrainingView(
        [(one.id, f"{one.name} ({one.rank})") for one in deal.crew.models],
        model,
        [*((name, f"{name.title()} {model.figure(name)}") for name in FIGURES), (PERK, "A perk")],
        upgrade,
        [(name, request.link(known=name)) for name in names],
        PriceFields(price, deal.crew, limit),
    )


@action("skirmish.train", "Train {}")
def train(request: ActionRequest) -> None:
    deal = deal_of(request)
    model, upgrade = _trainee(request, deal)
    figure, perk = ("", perk_named(request.form)) if upgrade == PERK else (upgrade, "")
    price = read_price(request.form, story_actions.training_price(model, figure, perk, deal.book))
    who = ModelRef(deal.side, model.id)
    conclude(
        request, price, lambda board, go: story_actions.train(board, who, price, deal.book, go)
    )
    request.name_step(model.name)


def _weapons(deal: Deal) -> dict[str, tuple[Model, int]]:
    return {f"{m.id}.{n}": (m, n) for m in deal.crew.models for n in range(len(m.weapons))}


def modifying_view(request: Request, deal: Deal) -> View:
    if not (weapons := _weapons(deal)):
        return NothingView("No model has a weapon. Give them theirs on the crew card first.")
    key, (model, place) = _chosen(request, "weapon", weapons)
    known = deal.book.prices_for("modify")
    price = next((one for one in known if one.name == request.form.get("known")), Price("modify"))
    return ModifyingView(
        [(key, f"{m.name}: {m.weapons[n].name}") for key, (m, n) in weapons.items()],
        key,
        [(one.name, request.link(known=one.name)) for one in known],
        WeaponFields(price.refit.on(model.weapons[place])),
        PriceFields(price, deal.crew),
    )


@action("skirmish.modify", "Modify {}’s weapon")
def modify(request: ActionRequest) -> None:
    deal = deal_of(request)
    _, (model, place) = _chosen(request, "weapon", _weapons(deal))
    name = request.form.name("modification", "The modification’s name")
    new = read_weapon(request.form, model.weapons[place])
    refit = Refit.between(model.weapons[place], new)
    price, who = (
        read_price(request.form, Price("modify", name, refit=refit)),
        ModelRef(deal.side, model.id),
    )
    conclude(
        request, price, lambda board, go: story_actions.modify(board, who, place, new, price, go)
    )
    request.name_step(model.name)


def _ailments(deal: Deal) -> dict[str, tuple[Model, int | None]]:
    """Each lasting injury by its place, and each absence or capture."""
    return {
        f"{model.id}.{place}": (model, place)
        for model in deal.crew.models
        for place in (*range(len(model.injuries)), *([None] if model.state else []))
    }


def recuperating_view(request: Request, deal: Deal) -> View:
    ailments = [
        (key, f"{m.name}: {words.state(m) if n is None else words.injury(m.injuries[n])}")
        for key, (m, n) in _ailments(deal).items()
    ]
    if not ailments:
        return NothingView("Nobody is injured, Absent or captured.")
    price = deal.book.price_of(Price("recuperate")) or Price("recuperate")
    return RecuperatingView(ailments, PriceFields(price, deal.crew))


@action("skirmish.recuperate", "Recuperate {}")
def recuperate(request: ActionRequest) -> None:
    deal = deal_of(request)
    _, (model, place) = _chosen(request, "injury", _ailments(deal))
    price, who = read_price(request.form, Price("recuperate")), ModelRef(deal.side, model.id)
    conclude(
        request, price, lambda board, go: story_actions.recuperate(board, who, place, price, go)
    )
    request.name_step(model.name)
