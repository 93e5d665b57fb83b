"""A Game as it is saved. It names its crews and their models by id, and any of them may be gone."""

from dataclasses import dataclass, field
from typing import Literal

from pickings.dice import Roll
from pickings.errors import Invalid
from pickings.factions.chems import chem_called
from pickings.factions.crews.abilities import MOST_ABILITIES
from pickings.factions.crews.fixture import MOST_HIGHLIGHTS, Fixture, Highlight
from pickings.factions.crews.model import (
    HARM_LIMIT,
    HIGHEST_STATISTIC,
    MOST_HARM,
    MOST_MODELS,
    STATISTICS,
)
from pickings.factions.crews.rummage_state import Rummage
from pickings.factions.crews.stash import MOST_IN_STASH, Haul
from pickings.factions.crews.story_state import Story
from pickings.factions.crews.weapons import MOST_WEAPONS
from pickings.factions.perks import check_perks
from pickings.factions.traits import CRITICALS
from pickings.limits import LONGEST_NAME, at_most, check_length, distinct, named, one_of, within

ROUNDS = 4
SEARCH_TOKENS = 5
USUAL_SEARCH_TOKENS = range(3, 7)
EXHAUSTED = 2
MOST_ROUNDS = 99
MOST_TOKENS = 99
MOST_NEARBY = 9
MOST_EFFECTS = 30
MOST_INJURIES = 50
MOST_POOL = 30
MOST_HITS = 400
MOST_ENDURANCE = 99
MOST_TARGETS = 20
MOST_USES = 50
MAKESHIFT = -1  # in place of a weapon's index

Mark = Literal["fatigue", "harm", "injuries", "radiation"]
Kind = Literal["test", "melee", "ranged", "confusion", "incoming"]


@dataclass(frozen=True)
class ModelRef:
    """A model on one side. Two crews may use the same model ids."""

    side: int
    model: str

    def __post_init__(self) -> None:
        within("The side", self.side, 0, 1)

    def __str__(self) -> str:
        return f"{self.side}.{self.model}"


@dataclass(frozen=True)
class LastPool:
    """The pool that a model last attacked with, which its next such Attack starts from."""

    kind: Kind
    statistic: str
    size: int

    def __post_init__(self) -> None:
        one_of("The statistic", self.statistic, STATISTICS)
        within("The pool", self.size, 1, MOST_POOL)


@dataclass(frozen=True)
class Use:
    """An Attack that stands in the way of another until the Turn, Round or Game ends."""

    weapon: int
    until: Literal["turn", "round", "game"] = "turn"


@dataclass(frozen=True)
class Condition:
    """How one model stands. `effects` has a chem's id for each dose at work."""

    fatigue: int = 0
    harm: int = 0
    injuries: int = 0
    engaged: bool = False
    engaged_with: tuple[str, ...] = ()  # opponents, as far as Brawls have shown
    radiation: int = 0  # Radiation Tokens within 3″
    out: Literal["", "incapacitated", "fled"] = ""
    effects: tuple[str, ...] = ()
    last_pools: tuple[LastPool, ...] = ()
    uses: tuple[Use, ...] = ()
    waived: tuple[str, ...] = ()  # perks that the player has overruled for this Game
    may_recover: bool = False  # a chem has given it the choice of Harm or an Injury

    def __post_init__(self) -> None:
        within("Fatigue", self.fatigue, 0, EXHAUSTED)
        within("Harm", self.harm, 0, MOST_HARM)
        within("Injuries", self.injuries, 0, MOST_INJURIES)
        within("Nearby Radiation Tokens", self.radiation, 0, MOST_NEARBY)
        at_most("doses at work on one model", self.effects, MOST_EFFECTS)
        at_most("opponents of one model", self.engaged_with, MOST_MODELS)
        at_most("Attacks remembered", self.uses, MOST_USES)
        distinct("last pools", (last.kind for last in self.last_pools))
        check_perks(self.waived)
        for chem_id in self.effects:
            chem_called(chem_id)

    @property
    def exhausted(self) -> bool:
        return self.fatigue == EXHAUSTED


@dataclass(frozen=True)
class Target:
    """One model under Attack. The figures describe one that is not on this phone."""

    model: ModelRef | None = None
    endurance: int = 4
    harm: int = 0
    harm_limit: int = HARM_LIMIT
    statistics: dict[str, int] = field(default_factory=dict)  # for Critical Effects
    endurance_shift: int = 0  # the player's adjustment for one on this phone
    counts: dict[str, int] = field(default_factory=dict)  # what each Critical Effect's dice gave
    falls: bool = False  # the player says that an Injury takes the last of its Health

    def __post_init__(self) -> None:
        within("Endurance", self.endurance, 0, MOST_ENDURANCE, "endurance")
        within("Harm", self.harm, 0, MOST_HARM, "harm")
        within("The Harm limit", self.harm_limit, 1, MOST_HARM, "harm_limit")
        within("The change to Endurance", self.endurance_shift, -MOST_ENDURANCE, MOST_ENDURANCE)
        for name, value in self.statistics.items():
            one_of("The statistic", name, STATISTICS)
            within(name.title(), value, 0, HIGHEST_STATISTIC)
        for critical, count in self.counts.items():
            one_of("A Critical Effect", critical, CRITICALS)
            within("A count of dice", count, 0, MOST_HITS)


@dataclass(frozen=True)
class Test:
    """A Test or an Attack under way. An "incoming" Attack has a target but no model."""

    kind: Kind
    model: ModelRef | None = None
    statistic: str = "strength"
    size: int = 3
    bonus: int = 0
    weapon: int | None = None  # an index into the model's weapons
    targets: tuple[Target, ...] = ()
    aiming: bool = False  # the targets are still being chosen
    options: tuple[str, ...] = ()  # what the player says holds, such as half range
    waived: tuple[str, ...] = ()  # traits, Critical Effects and perks overruled for this roll
    hits: int | None = None  # None until the dice are rolled
    luck_hits: int = 0
    rolls: tuple[Roll, ...] = ()

    def __post_init__(self) -> None:
        one_of("The statistic", self.statistic, STATISTICS, "statistic")
        within("The pool", self.size, 1, MOST_POOL, "size")
        within("Bonus Dice", self.bonus, 0, MOST_POOL, "bonus")
        within("The weapon", self.weapon or 0, MAKESHIFT, MOST_WEAPONS)
        within("Hits", self.hits or 0, 0, MOST_HITS, "hits")
        within("Luck Hits", self.luck_hits, 0, MOST_HITS)
        at_most("rolls in a Test", self.rolls, 3)
        at_most("targets of one Attack", self.targets, MOST_TARGETS)
        at_most("choices in a Test", self.options + self.waived, 4 * MOST_ABILITIES)
        distinct("models in a Test", map(str, self.models))
        if (self.model is None) != (self.kind == "incoming"):
            raise Invalid("A Test needs a model.")
        if bool(self.targets or self.aiming) != self.is_attack:
            raise Invalid("An Attack has a target, and no other Test has.")
        if self.model is None and (self.aiming or not self.models):
            raise Invalid("An opponent’s Attack is on a model of this phone.")

    @property
    def is_attack(self) -> bool:
        return self.kind in ("melee", "ranged", "incoming")

    @property
    def models(self) -> tuple[ModelRef, ...]:
        """All who take part and are on this phone."""
        return tuple(filter(None, (self.model, *(target.model for target in self.targets))))


@dataclass(frozen=True)
class Fall:
    """An Incapacitation that calls for Confusion Tests, and the friends who have taken theirs."""

    model: str
    name: str
    tested: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_length("A model’s name", self.name, LONGEST_NAME)
        at_most("models on a side", self.tested, MOST_MODELS)


@dataclass(frozen=True)
class Progress:
    """What the Active model has done this Turn."""

    acted: bool = False  # once it has, the moment of picking it is past
    free_rummage_used: bool = False
    began_engaged: bool = False
    moved: bool = False
    may_order: tuple[str, ...] = ()  # friends who can still follow its last move

    def __post_init__(self) -> None:
        at_most("models on a side", self.may_order, MOST_MODELS)


@dataclass(frozen=True)
class Side:
    crew: str
    name: str  # kept so that a deleted crew can still be named
    conditions: dict[str, Condition] = field(default_factory=dict)
    passed: bool = False
    falls: tuple[Fall, ...] = ()
    rummages: int = 0
    found: Haul = field(default_factory=Haul)
    story: Story = field(default_factory=Story)
    benched: tuple[str, ...] = ()  # models that sit this Game out

    def __post_init__(self) -> None:
        named("A crew’s name", self.name)
        for models in (self.conditions, self.benched, self.falls):
            at_most("models on a side", models, MOST_MODELS)
        within("Rummages", self.rummages, 0, MOST_IN_STASH)


@dataclass(frozen=True)
class Game:
    id: str
    sides: tuple[Side, ...]
    phase: Literal["setup", "play", "story"] = "setup"
    rounds: int = ROUNDS
    round: int = 1
    search_tokens: int = SEARCH_TOKENS
    radiation_tokens: int = 0
    turn: int = 0  # the side whose Turn it is
    active: str = ""  # a model of that side
    progress: Progress = field(default_factory=Progress)
    rummage: Rummage | None = None
    test: Test | None = None
    fixture: Fixture = field(default_factory=Fixture)
    highlights: tuple[Highlight, ...] = ()

    def __post_init__(self) -> None:
        within("The number of crews", len(self.sides), 1, 2)
        distinct("crews in a Game", (side.crew for side in self.sides))
        within("Rounds", self.rounds, 1, MOST_ROUNDS, "rounds")
        within("The Round", self.round, 1, MOST_ROUNDS, "round")
        within("Search Tokens", self.search_tokens, 0, MOST_TOKENS, "search_tokens")
        within("Radiation Tokens", self.radiation_tokens, 0, MOST_TOKENS, "radiation_tokens")
        within("The side whose Turn it is", self.turn, 0, len(self.sides) - 1)
        at_most("highlights", self.highlights, MOST_HIGHLIGHTS)
        under_way = self.active or self.rummage or self.test
        if (self.rummage and self.test) or (under_way and self.phase != "play"):
            raise Invalid("A Game can do one thing at a time, and only while it is being played.")

    @property
    def name(self) -> str:
        return " v ".join(
            filter(None, (*(side.name for side in self.sides), self.fixture.opponent))
        )

    @property
    def all_passed(self) -> bool:
        return all(side.passed for side in self.sides)

    @property
    def last_round(self) -> bool:
        return self.round >= self.rounds

    @property
    def over(self) -> bool:
        return self.phase == "story" and all(side.story.step == "done" for side in self.sides)
