"""A crew as it is saved: models, doses, Stash and history. It refers to no Game."""

from dataclasses import dataclass, field, replace
from typing import Literal

from pickings.errors import Invalid, Refused
from pickings.factions.bars import Bar
from pickings.factions.chems import CHEMS, DOSE_LIMIT, Chem, chem_called
from pickings.factions.finds import SIDES, Find, rummage_options
from pickings.factions.perks import check_perks
from pickings.limits import LONGEST_NAME, at_most, check_length, distinct, named, one_of, within

STATISTICS = ("strength", "perception", "endurance", "charisma", "intelligence", "agility", "luck")
RANKS = ("Leader", "Champion", "Grunt")
STASH_LABELS = {
    "caps": "Caps",
    "parts": "Parts",
    "scouting": "Scouting Points",
    "reach": "Reach",
    "xp": "XP",
}
HARM_LIMIT = 3
HIGHEST_STATISTIC = 12
MOST_HEALTH = 9
MOST_HARM = 6
MOST_MODELS = 40
MOST_DOSES = 99
MOST_IN_STASH = 1_000_000
MOST_MEMORIES = 500
LONGEST_LINE = 500


@dataclass(frozen=True)
class Model:
    id: str
    name: str
    rank: str = "Grunt"
    strength: int = 4
    perception: int = 4
    endurance: int = 4
    charisma: int = 4
    intelligence: int = 4
    agility: int = 4
    luck: int = 1
    health: int = 1
    harm_limit: int = HARM_LIMIT
    perks: tuple[str, ...] = ()
    notes: str = ""

    def __post_init__(self) -> None:
        named("A model’s id", self.id, "id")
        named("A model’s name", self.name)
        one_of("The class", self.rank, RANKS, "rank")
        for name in STATISTICS:
            within(name.title(), getattr(self, name), 0, HIGHEST_STATISTIC, name)
        within("Health", self.health, 1, MOST_HEALTH, "health")
        within("The Harm limit", self.harm_limit, 1, MOST_HARM, "harm_limit")
        check_perks(self.perks)
        check_length("The notes", self.notes, field="notes")


@dataclass(frozen=True)
class Stash:
    caps: int = 0
    parts: int = 0
    scouting: int = 0
    reach: int = 0
    xp: int = 0

    def __post_init__(self) -> None:
        for name, label in STASH_LABELS.items():
            within(label, getattr(self, name), 0, MOST_IN_STASH, name)

    def plus(self, **gains: int) -> "Stash":
        totals = {name: min(getattr(self, name) + n, MOST_IN_STASH) for name, n in gains.items()}
        return replace(self, **totals)


def check_doses(doses: dict[str, int]) -> None:
    for chem_id, count in doses.items():
        within(f"Doses of {chem_called(chem_id).name}", count, 0, MOST_DOSES)


def with_doses(doses: dict[str, int], chem_id: str, change: int) -> dict[str, int]:
    """The doses after a gain or a loss, in the order of the chem tables and without zeros."""
    changed = doses | {chem_id: min(doses.get(chem_id, 0) + change, MOST_DOSES)}
    return {chem: changed[chem] for chem in CHEMS if changed.get(chem)}


@dataclass(frozen=True)
class Haul:
    """What one Rummage gave, or all of a Game's."""

    caps: int = 0
    parts: int = 0
    doses: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        within("Caps found", self.caps, 0, MOST_IN_STASH)
        within("Parts found", self.parts, 0, MOST_IN_STASH)
        check_doses(self.doses)

    def plus(self, other: "Haul") -> "Haul":
        doses = self.doses
        for chem_id, count in other.doses.items():
            doses = with_doses(doses, chem_id, count)
        caps, parts = self.caps + other.caps, self.parts + other.parts
        return Haul(min(caps, MOST_IN_STASH), min(parts, MOST_IN_STASH), doses)


@dataclass(frozen=True)
class Rummage:
    """One Rummage, from before the roll to its result.

    At "limit" a Rare Chem was rolled that the crew is full of; "second" is Sticky Fingers' choice.
    """

    stage: Literal["ready", "choosing", "limit", "second", "done"] = "ready"
    model: str = ""  # a name: the quick Rummage needs no model
    perks: tuple[str, ...] = ()
    spotters: tuple[str, ...] = ()  # names of friends who have a re-roll to give
    set_by: tuple[str, ...] = ()  # the chem behind each set die; those dice come first
    faces: tuple[int, ...] = ()
    rerolled: tuple[int, ...] = ()
    rare: str = ""
    haul: Haul = Haul()
    real_dice: bool = False  # the player rolled the first dice, and so rolls the rest
    caps_die: int = 0  # what a perk's extra die of Caps showed

    def __post_init__(self) -> None:
        within("The extra die of Caps", self.caps_die, 0, SIDES)
        check_length("A model’s name", self.model, LONGEST_NAME)
        check_perks(self.perks)
        at_most("Spotters", self.spotters, MOST_MODELS)
        for name in self.spotters:
            named("A Spotter’s name", name)
        for chem_id in self.set_by:
            chem_called(chem_id)
        for face in self.faces:
            within("A Rummage die", face, 1, SIDES)
        for die in self.rerolled:
            within("The place of a re-rolled die", die, 0, 1)
        if self.rare or self.stage == "limit":
            chem_called(self.rare)
        if self.stage == "ready":
            fits = len(self.set_by) == len(self.faces) < 2 and not self.rerolled
        else:
            fits = len(self.set_by) <= len(self.faces) == 2
        if not fits:
            raise Invalid("A Rummage has two dice.")

    @property
    def find(self) -> Find:
        return rummage_options(*self.faces)


@dataclass(frozen=True)
class Memory:
    """One finished Game in a crew's history."""

    date: str = ""
    opponent: str = ""
    rounds: int = 1
    rummages: int = 0
    found: Haul = Haul()
    sold: int = 0  # Caps, for Rare Chems
    injuries: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_length("The date", self.date, LONGEST_NAME)
        check_length("The opponent’s name", self.opponent, LONGEST_NAME)
        for count in (self.rounds, self.rummages, self.sold):
            within("A count in the history", count, 0, MOST_IN_STASH)
        at_most("Serious Injuries", self.injuries, MOST_MODELS)
        for injury in self.injuries:
            check_length("A Serious Injury", injury, 2 * LONGEST_LINE)


@dataclass(frozen=True)
class Crew:
    id: str
    name: str
    faction: str = ""
    models: tuple[Model, ...] = ()
    doses: dict[str, int] = field(default_factory=dict)
    stash: Stash = Stash()
    history: tuple[Memory, ...] = ()
    rummage: Rummage = Rummage()  # the quick one, outside any Game
    injury_table: str = ""
    injury_table_name: str = ""  # kept so that a deleted table can still be named

    def __post_init__(self) -> None:
        named("A crew’s name", self.name)
        check_length("The faction", self.faction, LONGEST_NAME, "faction")
        at_most("models in a crew", self.models, MOST_MODELS)
        distinct("models", (model.id for model in self.models))
        check_doses(self.doses)
        at_most("Games in a history", self.history, MOST_MEMORIES)
        check_length("A table’s id", self.injury_table)
        check_length("A table’s name", self.injury_table_name)

    def model(self, model_id: str) -> Model:
        for model in self.models:
            if model.id == model_id:
                return model
        raise Refused(f"That model is no longer in {self.name}.")

    @property
    def held(self) -> tuple[Chem, ...]:
        return tuple(chem for chem in CHEMS.values() if self.doses.get(chem.id))

    def limit_bar(self, chem: Chem) -> Bar | None:
        count = self.doses.get(chem.id, 0)
        if count < DOSE_LIMIT:
            return None
        return Bar(f"You hold {count} doses of {chem.name}; the limit is {DOSE_LIMIT}.", "F11")

    def gaining(self, chem: Chem) -> "Crew":
        return replace(self, doses=with_doses(self.doses, chem.id, 1))

    def spending(self, chem: Chem) -> "Crew":
        if not self.doses.get(chem.id):
            raise Refused(f"{self.name} has no dose of {chem.name}.", chem.id)
        return replace(self, doses=with_doses(self.doses, chem.id, -1))

    def banking(self, **gains: int) -> "Crew":
        return replace(self, stash=self.stash.plus(**gains))


def shareable(crew: Crew) -> Crew:
    """The crew without what only makes sense on this device."""
    return Crew(crew.id, crew.name, crew.faction, crew.models, crew.doses, crew.stash)
