"""The perks that touch Rummage, chems or radiation. Each is a switch on a model."""

from collections.abc import Iterable
from dataclasses import dataclass

from pickings.limits import distinct, one_of
from pickings.moves import Restriction


@dataclass(frozen=True)
class Perk:
    id: str
    name: str
    effect: str
    ours: str = ""
    caps_times: int = 1
    parts_times: int = 1
    free_rummage: bool = False
    spots: bool = False
    caps_die: bool = False
    second_chem: bool = False
    no_chems: bool = False
    ignores_radiation: bool = False
    never_confused: bool = False

    @property
    def changes_finds(self) -> bool:
        return self.caps_times * self.parts_times > 1 or self.caps_die or self.second_chem


# fmt: off
PERKS = {perk.id: perk for perk in (
    Perk("strong-back", "Strong Back", "Once a Turn, a Rummage costs no Fatigue",
         free_rummage=True),
    Perk("spotter", "Spotter", "A friend in this model’s Control Area may re-roll one Rummage die",
         spots=True),
    Perk("scrapper", "Scrapper", "Doubles the Caps and the Parts",
         caps_times=2, parts_times=2),
    Perk("cap-collector", "Cap Collector", "Doubles the Caps",
         "With Scrapper, the Caps are multiplied by four.", caps_times=2),
    Perk("fortune-finder", "Fortune Finder", "One more d10 of Caps after any Rummage",
         "The die is added after any doubling.", caps_die=True),
    Perk("sticky-fingers", "Sticky Fingers",
         "Finding a chem gives a second Common Chem costing up to the total", second_chem=True),
    Perk("machine", "Machine", "Cannot use chems, ignores radiation and passes Confusion Tests",
         no_chems=True, ignores_radiation=True, never_confused=True),
    Perk("rad-resistant", "Rad Resistant", "Ignores radiation",
         ignores_radiation=True),
)}
# fmt: on


def check_perks(ids: tuple[str, ...]) -> None:
    for perk in ids:
        one_of("A perk", perk, PERKS, "perks")
    distinct("perks", ids)


def perks_called(ids: Iterable[str]) -> tuple[Perk, ...]:
    return tuple(PERKS[perk] for perk in ids)


def chem_use_restriction(name: str, perks: tuple[str, ...]) -> Restriction | None:
    for perk in perks_called(perks):
        if perk.no_chems:
            return Restriction(
                f"{name} is a {perk.name} and cannot use chems.", perk.id, firm=False
            )
    return None
