"""A crew as it is saved: models, doses, Stash and history. It refers to no Game."""

from dataclasses import dataclass, field, replace

from pickings.errors import Refused
from pickings.factions.chems import CHEMS, DOSE_LIMIT, Chem
from pickings.factions.crews.history import MOST_SUMMARIES, GameSummary
from pickings.factions.crews.model import MOST_MODELS, Model
from pickings.factions.crews.quests import Counted, Quest
from pickings.factions.crews.rummage_state import Rummage
from pickings.factions.crews.stash import Haul, Stash, check_doses, with_doses
from pickings.limits import LONGEST_NAME, at_most, check_length, distinct, named
from pickings.moves import Restriction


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
    injury_table: str = ""
    injury_table_name: str = ""  # kept so that a deleted table can still be named
    quest: Quest = field(default_factory=Quest)

    def __post_init__(self) -> None:
        named("A crew’s name", self.name)
        check_length("The faction", self.faction, LONGEST_NAME, "faction")
        at_most("models in a crew", self.models, MOST_MODELS)
        distinct("models", (model.id for model in self.models))
        check_doses(self.doses)
        at_most("Games in a history", self.history, MOST_SUMMARIES)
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
    return Crew(crew.id, crew.name, crew.faction, crew.models, crew.doses, crew.stash)
