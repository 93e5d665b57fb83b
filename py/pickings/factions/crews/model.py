"""One model: its profile (F12), and what a season has done to it (F28 to F30)."""

from dataclasses import dataclass, field, replace
from typing import Literal

from pickings.factions.crews.abilities import MOST_ABILITIES, Ability, key_of
from pickings.factions.crews.weapons import HIGHEST_RATING, MOST_WEAPONS, Weapon
from pickings.factions.crews.weapons import STATISTICS as STATISTICS
from pickings.factions.perks import PERKS
from pickings.limits import LONGEST_NAME, at_most, check_length, distinct, named, one_of, within
from pickings.tables.table import LARGEST_RESULT
from pickings.working import Step

Rank = Literal["leader", "champion", "grunt"]
State = Literal["", "absent", "captured"]

RANKS: dict[Rank, str] = {"leader": "Leader", "champion": "Champion", "grunt": "Grunt"}
FIGURES = (*STATISTICS, "health")
HARM_LIMIT = 3
HIGHEST_STATISTIC = 12
MOST_HEALTH = 9
MOST_HARM = 6
MOST_MODELS = 40
MOST_CHANGES = 40  # Upgrades, or lasting injuries
MOST_COUNTED = 1_000_000
LONGEST_LINE = 500

_PERK_IDS = {key_of(perk.name): perk.id for perk in PERKS.values()}


def figure_range(figure: str) -> tuple[int, int]:
    return (1, MOST_HEALTH) if figure == "health" else (0, HIGHEST_STATISTIC)


@dataclass(frozen=True)
class Upgrade:
    """One more in a `figure`, or else a `perk`, and the Rating that it added."""

    figure: str = ""
    perk: str = ""
    rating: int = 0

    def __post_init__(self) -> None:
        if self.figure:
            one_of("The statistic", self.figure, FIGURES, "figure")
        else:
            named("The perk", self.perk, "perk")
        within("The Rating", self.rating, 0, HIGHEST_RATING, "rating")


@dataclass(frozen=True)
class Injury:
    """A lasting one. `change` is what it really did to the figure, so healing gives that back."""

    name: str = ""  # what the player's book calls it
    figure: str = ""
    change: int = 0
    roll: int | None = None

    def __post_init__(self) -> None:
        check_length("An injury’s name", self.name, LONGEST_LINE, "name")
        one_of("The statistic", self.figure, ("", *FIGURES), "figure")
        within("The change", self.change, -HIGHEST_STATISTIC, HIGHEST_STATISTIC, "change")
        within("The roll", self.roll or 0, -LARGEST_RESULT, LARGEST_RESULT)


@dataclass(frozen=True)
class Career:
    games: int = 0
    rummages: int = 0
    takedowns: int = 0  # enemy models that it Incapacitated
    falls: int = 0

    def __post_init__(self) -> None:
        for count in vars(self).values():
            within("A count in a career", count, 0, MOST_COUNTED)


@dataclass(frozen=True)
class Model:
    """The figures and the Rating are those in force, Upgrades and injuries included."""

    id: str
    name: str
    rank_id: Rank = "grunt"
    strength: int = 4
    perception: int = 4
    endurance: int = 4
    charisma: int = 4
    intelligence: int = 4
    agility: int = 4
    luck: int = 1
    health: int = 1
    harm_limit: int = HARM_LIMIT
    perks: tuple[Ability, ...] = ()
    notes: str = ""
    weapons: tuple[Weapon, ...] = ()
    rating: int = 0
    upgrades: tuple[Upgrade, ...] = ()
    injuries: tuple[Injury, ...] = ()
    state: State = ""  # one that has any sits out
    cause: str = ""  # of that state, in the player's words
    career: Career = field(default_factory=Career)
    profile: str = ""  # what a list builder calls its kind, such as Scavver
    source: str = ""  # the id of its selection in that builder's roster

    def __post_init__(self) -> None:
        named("A model’s id", self.id, "id")
        named("A model’s name", self.name)
        one_of("The class", self.rank_id, RANKS, "rank")
        for name in FIGURES:
            within(name.title(), getattr(self, name), *figure_range(name), name)
        within("The Harm limit", self.harm_limit, 1, MOST_HARM, "harm_limit")
        at_most("perks on a model", self.perks, MOST_ABILITIES, "perks")
        distinct("perks", (perk.key for perk in self.perks))
        check_length("The notes", self.notes, field="notes")
        at_most("weapons on a model", self.weapons, MOST_WEAPONS)
        within("The Rating", self.rating, 0, HIGHEST_RATING, "rating")
        at_most("Upgrades on a model", self.upgrades, MOST_CHANGES)
        at_most("lasting injuries on a model", self.injuries, MOST_CHANGES)
        check_length("The cause", self.cause, LONGEST_LINE, "cause")
        check_length("A profile’s name", self.profile, LONGEST_NAME)
        check_length("A selection’s id", self.source, LONGEST_NAME)

    @property
    def rank(self) -> str:
        return RANKS[self.rank_id]

    @property
    def perk_ids(self) -> tuple[str, ...]:
        """Those of its perks that the rules know."""
        return tuple(_PERK_IDS[perk.key] for perk in self.perks if perk.key in _PERK_IDS)

    def has_perk(self, name: str) -> bool:
        return any(perk.key == key_of(name) for perk in self.perks)

    def figure(self, name: str) -> int:
        value: int = getattr(self, name)
        return value

    def with_figure(self, name: str, value: int) -> "Model":
        one_of("The statistic", name, FIGURES, "figure")
        return replace(self, **{name: value})  # type: ignore[arg-type]

    def steps(self, figure: str) -> tuple[Step, ...]:
        """How a statistic, or Health, came to be what it is."""
        changes = [Step("Upgrade", 1, "F30") for one in self.upgrades if one.figure == figure]
        changes += [
            Step(injury.name or "lasting injury", injury.change, "F29")
            for injury in self.injuries
            if injury.figure == figure and injury.change
        ]
        return (
            Step("profile", self.figure(figure) - sum(s.value for s in changes), "F12"),
            *changes,
        )
