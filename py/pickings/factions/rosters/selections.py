"""A New Recruit or BattleScribe roster: forces of selections, some of which are models."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pickings.errors import Invalid
from pickings.factions.crews import notation, roster
from pickings.factions.crews.abilities import key_of
from pickings.factions.crews.listing import Listing
from pickings.factions.crews.model import MOST_CHANGES, MOST_MODELS, Model, Upgrade
from pickings.factions.crews.weapons import HIGHEST_RATING
from pickings.factions.rosters import profiles
from pickings.factions.rosters.files import Node
from pickings.factions.rosters.profiles import FIGURE_NAMES, Reader
from pickings.limits import LONGEST_NAME
from pickings.tables.text import clipped, paragraphs

_TRAINING = re.compile(r"increase (\w+) by (\d)\b", re.IGNORECASE)


@dataclass(frozen=True)
class _Found:
    """A model's selection, inside `wrappers` that hold no other model and so speak for it."""

    selection: Node
    profile: Node
    wrappers: tuple[Node, ...]
    categories: tuple[str, ...]

    @property
    def count(self) -> int:
        return max(_number(node) for node in (self.selection, *self.wrappers))


def read(root: Node) -> Listing:
    if root.tag in ("catalogue", "gameSystem"):
        raise Invalid("This is a catalogue or a game system, not a roster. Load it as a catalogue.")
    if root.tag != "roster":
        raise Invalid("This XML is not a New Recruit or BattleScribe roster.")
    forces = list(_within(root, "forces"))
    top = [selection for force in forces for selection in force.all("selections")]
    found = {selection: list(_models(selection, ())) for selection in top}
    every = [one for some in found.values() for one in some]
    if not every:
        game = clipped(root["gameSystemName"], LONGEST_NAME) or "another game"
        if any(node.all("characteristics") for node in root.walk()):
            raise Invalid(f"This roster is for {game}: no profile has S, P, E, C, I, A and L.")
        raise Invalid(f"This roster, for {game}, has no models in it.")
    if sum(one.count for one in every) > MOST_MODELS:
        raise Invalid(f"There can be at most {MOST_MODELS} models in a crew.")
    reader = Reader(profiles.rule_texts(r for node in root.walk() for r in node.all("rules")))
    models = []
    for one in every:
        model = _model(reader, one)
        models += [replace(model, source=f"{model.source}.{n}") for n in range(one.count)]
    if others := [profiles.name_of(s, otherwise="?") for s, some in found.items() if not some]:
        reader.remarks[f"Not models, so left out: {clipped(', '.join(others), 300)}."] = None
    return Listing(
        profiles.name_of(root, otherwise=""),
        roster.numbered(models),
        clipped(next(filter(None, (f["catalogueName"] for f in forces)), ""), LONGEST_NAME),
        root["id"][:LONGEST_NAME],
        tuple(reader.remarks),
    )


def _within(node: Node, kind: str) -> Iterator[Node]:
    for child in node.all(kind):
        yield child
        yield from _within(child, kind)


def _number(selection: Node) -> int:
    number = re.match(r"\d{1,9}", selection["number"])
    return int(number[0]) if number else 1


def _models(selection: Node, categories: tuple[str, ...]) -> Iterator[_Found]:
    own = tuple(category["name"] for category in selection.all("categories"))
    categories = own if profiles.rank_in(own) else categories
    profile = next(filter(profiles.is_model, selection.all("profiles")), None)
    inner = [one for child in selection.all("selections") for one in _models(child, categories)]
    if profile:
        yield _Found(selection, profile, (), categories)
    elif len(inner) == 1:
        inner = [replace(inner[0], wrappers=(*inner[0].wrappers, selection))]
    yield from inner


def _carried(selection: Node) -> Iterator[Node]:
    """The selection and all in it, but for other models."""
    yield selection
    for child in selection.all("selections"):
        if _number(child) and not any(_models(child, ())):
            yield from _carried(child)


def _model(reader: Reader, found: _Found) -> Model:
    own = (found.selection, *found.wrappers)
    name = profiles.name_of(found.selection, found.profile, otherwise="Model")
    model = reader.model(name, found.profile, list(found.categories), found.selection.all("rules"))
    rating = 0.0
    for part in (part for node in own for part in _carried(node)):
        # A builder gives the number and the cost for all the models together.
        shared = found.count if _number(part) >= found.count else 1
        rating += profiles.cost_of(part) / shared
        custom = part["customName"] if part not in own and len(part.all("profiles")) == 1 else ""
        weapons = [reader.weapon(p, custom) for p in part.all("profiles") if profiles.is_weapon(p)]
        model = replace(model, weapons=(*model.weapons, *weapons))
        if part not in own and not weapons:
            model = _with_extra(reader, model, part, _number(part) // max(shared, 1))
        model = profiles.with_notes(model, [paragraphs(part.values.get("customNotes", ""))])
    custom = next(filter(None, (node["customName"] for node in own)), name)
    return replace(
        model,
        name=clipped(custom, LONGEST_NAME),
        rating=min(max(round(rating), 0), HIGHEST_RATING),
        source=found.selection["id"][:60],
    )


def _with_extra(reader: Reader, model: Model, part: Node, times: int) -> Model:
    """A selection that is no weapon: training, a perk, or else a note."""
    name = part["name"]
    if (training := _TRAINING.search(name)) and training[1].lower() in FIGURE_NAMES:
        steps = int(training[2]) or 1
        each = min(max(round(profiles.cost_of(part) / _number(part) / steps), 0), HIGHEST_RATING)
        for _ in range(min(times * steps, MOST_CHANGES)):
            model = roster.upgraded(model, Upgrade(FIGURE_NAMES[training[1].lower()], rating=each))
        reader.remarks[f"{model.name}: “{name[:80]}” is added to the profile, as an Upgrade."] = (
            None
        )
        return model
    if key_of(name) in notation.PERK_NAMES or key_of(name) in profiles.rule_texts(
        part.all("rules")
    ):
        return profiles.with_perks(model, notation.read_abilities(name, reader.texts)[0])
    told = [
        " ".join([profile["name"], *profiles.characteristics(profile).values()])
        for profile in part.all("profiles")
    ]
    if part.all("selections") and not told:
        return model
    return profiles.with_notes(model, reader.noted(model.name, [": ".join([name, *told])]))
