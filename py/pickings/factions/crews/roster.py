"""Changes to a crew's roster and to its models, whether a rule makes them or the player does."""

import re
from collections.abc import Iterable
from dataclasses import replace

from pickings.errors import Refused
from pickings.factions.crews.abilities import Ability, key_of
from pickings.factions.crews.crew import MOST_FALLEN, Crew, Fallen
from pickings.factions.crews.model import Career, Injury, Model, Upgrade, figure_range
from pickings.factions.crews.weapons import HIGHEST_RATING, Weapon
from pickings.limits import LONGEST_NAME

EXAMPLE_LINE = "Boss, Leader, 5 5 6 5 5 5 3, 3"
# The Rating that an Upgrade adds to a Champion, and to a Grunt (F31).
UPGRADE_RATINGS = {
    **dict.fromkeys(("strength", "perception", "agility"), (10, 7)),
    **dict.fromkeys(("endurance", "luck"), (15, 9)),
    **dict.fromkeys(("charisma", "intelligence"), (8, 5)),
    "health": (20, 12),
}


def with_model(crew: Crew, model: Model) -> Crew:
    """The crew with this model in the place of the one with its id, or at the end."""
    models = {other.id: other for other in crew.models} | {model.id: model}
    return replace(crew, models=tuple(models.values()))


def without_model(crew: Crew, model_id: str) -> Crew:
    gone = crew.model(model_id)
    return replace(crew, models=tuple(model for model in crew.models if model is not gone))


def joined(crew: Crew, model: Model) -> Crew:
    """The crew with a new model at its end, under a name that no other has had."""
    return with_model(crew, replace(model, name=free_name(crew, model.name)))


def duplicated(crew: Crew, model_id: str, new_id: str) -> Crew:
    """The crew with a copy right after the model: Scav gives Scav 2, and Scav 2 gives Scav 3."""
    original = crew.model(model_id)
    copy = replace(unscarred(original), id=new_id, name=free_name(crew, original.name))
    after = crew.models.index(original) + 1
    return replace(crew, models=(*crew.models[:after], copy, *crew.models[after:]))


def free_name(crew: Crew, name: str) -> str:
    models = (*crew.models, *(one.model for one in crew.fallen))
    return unused_name(name, {model.name for model in models})


def stem_of(name: str) -> str:
    return re.sub(r" \d+$", "", name)[: LONGEST_NAME - 5]


def unused_name(name: str, taken: set[str]) -> str:
    stem, number = stem_of(name), 1
    while name in taken:
        number += 1
        name = f"{stem} {number}"
    return name


def numbered(models: Iterable[Model]) -> tuple[Model, ...]:
    """Each with an id and a name of its own."""
    models = list(models)
    given, taken, found = {model.name for model in models}, set[str](), []
    for number, model in enumerate(models):
        name = unused_name(model.name, taken | given) if model.name in taken else model.name
        taken.add(name)
        found.append(replace(model, id=str(number), name=name))
    return tuple(found)


def buried(crew: Crew, model_id: str, date: str, cause: str, opponent: str = "") -> Crew:
    dead = Fallen(replace(crew.model(model_id), state="", cause=""), date, cause, opponent)
    return replace(without_model(crew, model_id), fallen=(*crew.fallen, dead)[-MOST_FALLEN:])


def revived(crew: Crew, model_id: str) -> Crew:
    dead = next((one for one in crew.fallen if one.model.id == model_id), None)
    if dead is None:
        raise Refused("That model is no longer among the fallen.")
    crew = replace(crew, fallen=tuple(one for one in crew.fallen if one is not dead))
    return with_model(crew, dead.model)


def _shifted(model: Model, figure: str, change: int) -> Model:
    """As far as the figure can go."""
    if not figure:
        return model
    low, high = figure_range(figure)
    return model.with_figure(figure, min(max(model.figure(figure) + change, low), high))


def rated(model: Model, change: int) -> Model:
    return replace(model, rating=min(max(model.rating + change, 0), HIGHEST_RATING))


def usual_rating(model: Model, figure: str) -> int:
    """We know of none for a perk."""
    return UPGRADE_RATINGS.get(figure, (0, 0))[model.rank_id == "grunt"]


def upgraded(model: Model, upgrade: Upgrade) -> Model:
    model = rated(_shifted(model, upgrade.figure, 1), upgrade.rating)
    new = upgrade.perk and not model.has_perk(upgrade.perk)
    perks = (*model.perks, Ability(upgrade.perk)) if new else model.perks
    return replace(model, perks=perks, upgrades=(*model.upgrades, upgrade))


def without_upgrade(model: Model, place: int) -> Model:
    upgrades = list(model.upgrades)
    upgrade = upgrades.pop(place)
    model = rated(_shifted(model, upgrade.figure, -1), -upgrade.rating)
    perks = tuple(p for p in model.perks if upgrade.figure or p.key != key_of(upgrade.perk))
    return replace(model, perks=perks, upgrades=tuple(upgrades))


def injured(model: Model, injury: Injury) -> Model:
    hurt = _shifted(model, injury.figure, injury.change)
    change = hurt.figure(injury.figure) - model.figure(injury.figure) if injury.figure else 0
    return replace(hurt, injuries=(*model.injuries, replace(injury, change=change)))


def healed(model: Model, place: int) -> Model:
    injuries = list(model.injuries)
    injury = injuries.pop(place)
    return replace(_shifted(model, injury.figure, -injury.change), injuries=tuple(injuries))


def with_weapon(model: Model, place: int, weapon: Weapon | None) -> Model:
    """None takes the weapon in that place away, and a place past the last adds one."""
    new = (weapon,) if weapon else ()
    return replace(model, weapons=(*model.weapons[:place], *new, *model.weapons[place + 1 :]))


def unscarred(model: Model) -> Model:
    """A model like this one, to which nothing has happened."""
    while model.injuries:
        model = healed(model, -1)
    return replace(model, state="", cause="", career=Career(), source="")


def untrained(model: Model) -> Model:
    model = unscarred(model)
    while model.upgrades:
        model = without_upgrade(model, -1)
    return model
