"""The fields of a model and of a weapon, which several forms hold, and reading them back."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from app.forms import Form
from app.request import Request
from app.skirmish.records import CREW, book_of, catalogues_of
from app.ui.view import View
from pickings.errors import Invalid
from pickings.factions.crews import notation
from pickings.factions.crews.abilities import LONGEST_TEXT, Ability
from pickings.factions.crews.model import FIGURES, MOST_HARM, RANKS, Model, figure_range
from pickings.factions.crews.weapons import (
    HIGHEST_RATING,
    LONGEST_RANGE,
    WEAPON_TYPES,
    Weapon,
)
from pickings.factions.perks import PERKS, Perk


def known_weapons(request: Request) -> dict[str, Weapon]:
    """By key, every weapon on the device: those last typed, then the crews', then catalogues'."""
    ids = dict.fromkeys([request.form.get("crew"), *request.records.ids(CREW)])
    crews = filter(None, (request.records.get(CREW, crew_id) for crew_id in ids))
    entries = (entry for catalogue in catalogues_of(request) for entry in catalogue.models)
    found: dict[str, Weapon] = {}
    for weapon in (
        *reversed(book_of(request).weapons),
        *(weapon for crew in crews for model in crew.models for weapon in model.weapons),
        *(weapon for entry in entries for one in entry.weapon_sets for weapon in one.weapons),
    ):
        if not weapon.modifications and not (weapon.key in found and found[weapon.key].dice):
            found[weapon.key] = weapon
    return found


def typed_weapon(line: str, known: Mapping[str, Weapon], field: str) -> Weapon:
    """A name alone is enough for one that is known."""
    try:
        weapon = notation.read_weapon(line)
    except Invalid as error:
        raise Invalid(str(error), field) from error
    return weapon if weapon.dice else known.get(weapon.key, weapon)


def _unknown(abilities: Iterable[Ability]) -> list[Ability]:
    return [ability for ability in abilities if ability.key not in notation.KNOWN]


def _abilities(form: Form, field: str, old: Iterable[Ability]) -> tuple[Ability, ...]:
    """Each keeps its text, unless the form has a field for that."""
    texts = {one.key: one.text for one in old}
    for key in texts:
        if f"text.{key}" in form:
            texts[key] = form.text(f"text.{key}", "The text", LONGEST_TEXT)
    try:
        found, rest = notation.read_abilities(form.get(field), texts)
    except Invalid as error:
        raise Invalid(str(error), field) from error
    if rest:
        raise Invalid(f"“{rest[0][:60]}” is not a name. Put it in the notes.", field)
    return tuple(replace(one, text=one.text or texts.get(one.key, "")) for one in found)


class ModelFields(View, template="skirmish/crews/model_fields.html"):
    model: Model | None
    perks: tuple[Perk, ...] = tuple(PERKS.values())
    figures: tuple[str, ...] = FIGURES
    example: str = notation.EXAMPLE_WEAPON

    @property
    def shown(self) -> Model:
        return self.model or Model("new", "New")

    @property
    def ranks(self) -> list[tuple[str, str]]:
        return list(RANKS.items())

    @property
    def other_perks(self) -> list[Ability]:
        return [perk for perk in self.shown.perks if perk.key not in notation.PERK_NAMES]


def read_model(request: Request, old: Model) -> Model:
    form = request.form
    model = replace(old, name=form.name(label="A model’s name"), rank_id=form.choice("rank", RANKS))
    for name in FIGURES:
        model = model.with_figure(name, form.integer(name, name.title(), *figure_range(name)))
    ticked = [Ability(perk.name) for perk in PERKS.values() if perk.id in form.all("perks")]
    wanted = {perk.key: perk for perk in (*ticked, *_abilities(form, "others", old.perks))}
    kept = {p.key: p if p.key in notation.PERK_NAMES else wanted.get(p.key, p) for p in old.perks}
    lines = [line for line in form.text("weapons", "The weapons").splitlines() if line.strip()]
    known = known_weapons(request) if lines else {}
    return replace(
        model,
        harm_limit=form.integer("harm_limit", "The Harm limit", 1, MOST_HARM),
        rating=form.integer("rating", "The Rating", 0, HIGHEST_RATING, 0),
        # In the order that they had.
        perks=tuple(perk for key, perk in (kept | wanted | kept).items() if key in wanted),
        weapons=(*old.weapons, *(typed_weapon(line, known, "weapons") for line in lines)),
        notes=form.text("notes"),
    )


class WeaponFields(View, template="skirmish/crews/weapon_fields.html"):
    weapon: Weapon

    @property
    def types(self) -> list[tuple[str, str]]:
        return [(kind, kind.title()) for kind in WEAPON_TYPES]

    @property
    def unknown(self) -> list[Ability]:
        both = _unknown((*self.weapon.traits, *self.weapon.criticals))
        return list({ability.key: ability for ability in both}.values())


def read_weapon(form: Form, old: Weapon) -> Weapon:
    dice, statistic, rest = notation.read_test(form.get("test"))
    if rest:
        raise Invalid("Write the Test as dice and a statistic’s letter, like 4P.", "test")
    had = (*old.traits, *old.criticals)
    return replace(
        old,
        name=form.name("weapon_name", "A weapon’s name"),
        type=form.choice("type", WEAPON_TYPES, old.type),
        range=form.integer("range", "The range", 0, LONGEST_RANGE, 0),
        dice=dice,
        statistic=statistic,
        traits=_abilities(form, "traits", had),
        criticals=_abilities(form, "criticals", had),
        notes=form.text("weapon_notes", longest=LONGEST_TEXT),
    )
