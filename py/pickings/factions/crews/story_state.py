"""One crew’s Story Phase as it is saved, inside the Game that it follows."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Literal

from pickings.factions.crews.history import LONGEST_LINE
from pickings.factions.crews.model import MOST_MODELS
from pickings.factions.crews.stash import MOST_IN_STASH
from pickings.limits import at_most, check_length, within
from pickings.tables.table import LARGEST_RESULT

MOST_REROLLS = 99


@dataclass(frozen=True)
class Casualty:
    """A model that must roll for a Serious Injury. `roll` is None until it has."""

    roll: int | None = None
    rerolls: int = 0
    result: str = ""

    def __post_init__(self) -> None:
        within("Re-rolls", self.rerolls, 0, MOST_REROLLS)
        check_length("The result", self.result, LONGEST_LINE, "result")
        within("The roll", self.roll or 0, -LARGEST_RESULT, LARGEST_RESULT)


@dataclass(frozen=True)
class Story:
    step: Literal["injuries", "chems", "done"] = "injuries"
    fallen: tuple[str, ...] = ()
    casualties: dict[str, Casualty] = field(default_factory=dict)
    sold: int = 0

    def __post_init__(self) -> None:
        for models in (self.fallen, self.casualties):
            at_most("models on a side", models, MOST_MODELS)
        within("Caps for chems sold", self.sold, 0, MOST_IN_STASH)

    def only_for(self, model_ids: Collection[str]) -> "Story":
        kept = {key: casualty for key, casualty in self.casualties.items() if key in model_ids}
        return replace(self, casualties=kept)
