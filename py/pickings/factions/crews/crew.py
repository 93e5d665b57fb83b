"""A crew as it is saved: models, doses, Stash and history. It refers to no Game."""

from dataclasses import dataclass, field, replace

from pickings.errors import Refused
from pickings.factions.chems import CHEMS, DOSE_LIMIT, Chem
from pickings.factions.crews.book import HIGHEST_TIER, AttachedTable, InjuryRoll
from pickings.factions.crews.history import MOST_SUMMARIES, GameSummary, Result
from pickings.factions.crews.model import LONGEST_LINE, MOST_MODELS, Model
from pickings.factions.crews.quests import Counted, Quest
from pickings.factions.crews.rummage_state import Rummage
from pickings.factions.crews.stash import Haul, Stash, check_doses, with_doses
from pickings.limits import LONGEST_NAME, at_most, check_length, distinct, named, within
from pickings.moves import Restriction

MOST_FALLEN = 100
MOST_RENOWN = 500_000


@dataclass(frozen=True)
class Fallen:
    model: Model
    date: str = ""
    cause: str = ""
    opponent: str = ""

    def __post_init__(self) -> None:
        for text in (self.date, self.cause, self.opponent):
            check_length("A line about the fallen", text, LONGEST_LINE, "cause")


@dataclass(frozen=True)
class Crew:
    id: str
    name: str
    faction: str = ""
    models: tuple[Model, ...] = ()
    doses: dict[str, int] = field(default_factory=dict)
    stash: Stash = field(default_factory=Stash)
    history: tuple[GameSummary, ...] = ()
    rummage: Rummage = field(default_factory=Rummage)  # the quick one, outside any Game
    tables: dict[InjuryRoll, AttachedTable] = field(default_factory=dict)
    quest: Quest = field(default_factory=Quest)
    tier: int = 1
    renown: int = 0  # what the player has added to the Ratings, to correct the Reputation
    fallen: tuple[Fallen, ...] = ()
    source: str = ""  # the id of its roster in a list builder

    def __post_init__(self) -> None:
        named("A crew’s name", self.name)
        check_length("The faction", self.faction, LONGEST_NAME, "faction")
        at_most("models in a crew", self.models, MOST_MODELS)
        distinct("models", (model.id for model in self.models))
        check_doses(self.doses)
        at_most("Games in a history", self.history, MOST_SUMMARIES)
        within("The Tier", self.tier, 1, HIGHEST_TIER, "tier")
        within("The correction to Reputation", self.renown, -MOST_RENOWN, MOST_RENOWN, "reputation")
        at_most("fallen models", self.fallen, MOST_FALLEN)
        check_length("A roster’s id", self.source, LONGEST_NAME)

    @property
    def ratings(self) -> int:
        return sum(model.rating for model in self.models)

    @property
    def reputation(self) -> int:
        return max(self.ratings + self.renown, 0)

    @property
    def champions(self) -> int:
        """A Leader is one too."""
        return sum(model.rank_id != "grunt" for model in self.models)

    def games(self, result: Result) -> int:
        return sum(summary.result == result for summary in self.history)

    def model(self, model_id: str) -> Model:
        for model in self.models:
            if model.id == model_id:
                return model
        raise Refused(f"That model is no longer in {self.name}.")

    @property
    def held(self) -> tuple[Chem, ...]:
        return tuple(chem for chem in CHEMS.values() if self.doses.get(chem.id))

    def limit_restriction(self, chem: Chem) -> Restriction | None:
        count = self.doses.get(chem.id, 0)
        if count < DOSE_LIMIT:
            return None
        return Restriction(
            f"You hold {count} doses of {chem.name}; the limit is {DOSE_LIMIT}.", "F11", firm=False
        )

    def gaining(self, chem: Chem) -> "Crew":
        return replace(self, doses=with_doses(self.doses, chem.id, 1))

    def spending(self, chem: Chem) -> "Crew":
        if not self.doses.get(chem.id):
            raise Refused(f"{self.name} has no dose of {chem.name}.", chem.id)
        return replace(self, doses=with_doses(self.doses, chem.id, -1))

    def counting(self, what: Counted, count: int = 1) -> "Crew":
        """The crew with its Quest's goals of that kind moved on, or back."""
        return replace(self, quest=self.quest.counting(what, count))

    def having_rummaged(self, haul: Haul) -> "Crew":
        rare = sum(count for chem_id, count in haul.doses.items() if CHEMS[chem_id].rare)
        return self.counting("rummages").counting("rare_chems", rare)

    def banking(self, **gains: int) -> "Crew":
        return replace(self, stash=self.stash.plus(**gains))


def shareable(crew: Crew) -> Crew:
    """The crew without what only makes sense on this device."""
    return replace(crew, rummage=Rummage(), tables={})


def brought_up_to_date(own: Crew, shared: Crew) -> Crew:
    return replace(shared, rummage=own.rummage, tables=own.tables)
