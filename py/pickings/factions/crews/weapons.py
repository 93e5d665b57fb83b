"""A weapon's profile (F24)."""

from dataclasses import dataclass
from typing import Literal

from pickings.factions.crews.abilities import LONGEST_TEXT, MOST_ABILITIES, Ability, key_of
from pickings.limits import at_most, check_length, named, one_of, within

WeaponType = Literal["melee", "pistol", "rifle", "heavy", "grenade", ""]

WEAPON_TYPES: tuple[WeaponType, ...] = ("melee", "pistol", "rifle", "heavy", "grenade")
STATISTICS = ("strength", "perception", "endurance", "charisma", "intelligence", "agility", "luck")
MOST_WEAPONS = 8
MOST_WEAPON_DICE = 20
LONGEST_RANGE = 120
MOST_MODIFICATIONS = 20
HIGHEST_RATING = 9_999


@dataclass(frozen=True)
class Modification:
    """A change that has been made to a weapon, and the Rating that it added (F30)."""

    name: str
    rating: int = 0

    def __post_init__(self) -> None:
        named("A modification’s name", self.name, "modification")
        within("The Rating", self.rating, -HIGHEST_RATING, HIGHEST_RATING, "rating")


@dataclass(frozen=True)
class Weapon:
    """Its Test is `dice` against `statistic`. One with no dice, such as a flare, has no Test."""

    name: str
    type: WeaponType = ""  # blank where its owner did not say
    range: int = 0  # inches
    dice: int = 0
    statistic: str = "strength"
    traits: tuple[Ability, ...] = ()
    criticals: tuple[Ability, ...] = ()
    notes: str = ""
    modifications: tuple[Modification, ...] = ()

    def __post_init__(self) -> None:
        named("A weapon’s name", self.name)
        within("The range", self.range, 0, LONGEST_RANGE, "range")
        within("A weapon’s dice", self.dice, 0, MOST_WEAPON_DICE, "test")
        one_of("The statistic", self.statistic, STATISTICS, "test")
        at_most("traits on a weapon", self.traits, MOST_ABILITIES, "traits")
        at_most("Critical Effects on a weapon", self.criticals, MOST_ABILITIES, "criticals")
        check_length("A weapon’s notes", self.notes, LONGEST_TEXT, "notes")
        at_most("modifications to a weapon", self.modifications, MOST_MODIFICATIONS)

    @property
    def key(self) -> str:
        return key_of(self.name) or self.name

    @property
    def test(self) -> str:
        return f"{self.dice}{self.statistic[0].upper()}" if self.dice else ""
