"""A Rummage as it is saved, with a crew or in a Game."""

from dataclasses import dataclass, field
from typing import Literal

from pickings.errors import Invalid
from pickings.factions.chems import chem_called
from pickings.factions.crews.model import MOST_MODELS
from pickings.factions.crews.stash import Haul
from pickings.factions.d10 import SIDES
from pickings.factions.perks import check_perks
from pickings.limits import LONGEST_NAME, at_most, check_length, named, within

Stage = Literal["ready", "choosing", "limit", "second", "done"]


@dataclass(frozen=True)
class Rummage:
    """One Rummage, from before the roll to its result.

    At "limit" a Rare Chem was rolled that the crew is full of; "second" is Sticky Fingers' choice.
    """

    stage: Stage = "ready"
    model: str = ""  # a name: the quick Rummage needs no model
    model_id: str = ""
    perks: tuple[str, ...] = ()  # the model's and its crew's, as they were at the last step
    waived: tuple[str, ...] = ()  # those that the player has overruled
    spotters: tuple[str, ...] = ()  # names of friends who have a re-roll to give
    set_by: tuple[str, ...] = ()  # the chem behind each set die; those dice come first
    faces: tuple[int, ...] = ()
    rerolled: tuple[int, ...] = ()
    rare: str = ""
    haul: Haul = field(default_factory=Haul)
    real_dice: bool = False  # the player rolled the first dice, and so rolls the rest
    caps_die: int = 0  # what a perk's extra die of Caps showed

    def __post_init__(self) -> None:
        within("The extra die of Caps", self.caps_die, 0, SIDES)
        check_length("A model’s name", self.model, LONGEST_NAME)
        check_length("A model’s id", self.model_id, LONGEST_NAME)
        check_perks(self.perks)
        check_perks(self.waived)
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
