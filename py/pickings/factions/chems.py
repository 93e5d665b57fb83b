"""The sixteen chems. What a dose does is in its row; the other rules only read the columns."""

from dataclasses import dataclass
from typing import Literal

from pickings.limits import one_of

DOSE_LIMIT = 3
RARE_PRICE = 15

Moment = Literal[
    "before picking",
    "picking",
    "own turn",
    "ending turn",
    "rummage",
    "any pool",
    "body pool",
    "attack pool",
    "ranged pool",
    "targeted",
    "confused",
    "injury",
]
End = Literal["once", "test", "turn", "round", "game"]

MOMENTS: dict[Moment, str] = {
    "before picking": "On your Turn, before picking the Active model",
    "picking": "When picking the Active model",
    "own turn": "At any point in your Turn",
    "ending turn": "When ending a Turn within 3″ of radiation",
    "rummage": "Before a Rummage",
    "any pool": "When building any Test’s pool",
    "body pool": "When building a Strength or Endurance pool",
    "attack pool": "When building an Attack’s pool",
    "ranged pool": "When building a Ranged Attack’s pool",
    "targeted": "When targeted by an Attack, before its pool is built",
    "confused": "When a model fails a Confusion Test",
    "injury": "When rolling for a Serious Injury",
}
ENDS: dict[End, str] = {
    "once": "at once",
    "test": "until the Test or Attack resolves",
    "turn": "until the end of the Turn",
    "round": "until the end of the Round",
    "game": "until the end of the Game",
}


@dataclass(frozen=True)
class Chem:
    """A Common Chem has a `cost` in Caps, and a Rare one a `roll` on the Rare Chem table."""

    id: str
    name: str
    effect: str
    moment: Moment
    ends: End = "once"
    cost: int = 0
    roll: int = 0
    # A statistic, "health", "control" (inches), "dice" (Bonus Dice) or "tested" (the pool's own).
    raises: tuple[tuple[str, int], ...] = ()
    doubles_control: bool = False
    ignores_radiation: bool = False
    # Recovery comes when the dose ends.
    recovers_harm: int = 0
    recovers_fatigue: int = 0
    rerolls: int = 0

    @property
    def rare(self) -> bool:
        return self.roll > 0

    @property
    def when(self) -> str:
        return MOMENTS[self.moment]

    @property
    def lasts(self) -> str:
        return ENDS[self.ends]


# fmt: off
COMMON = (
    Chem("rad-x", "Rad-X", "Ignore radiation’s Endurance penalty", "ending turn", "round",
         cost=5, ignores_radiation=True),
    Chem("psycho", "Psycho", "+2 Bonus Dice", "attack pool", "test",
         cost=6, raises=(("dice", 2),)),
    Chem("nuka-cola", "Nuka-Cola", "Control Area +3″", "picking", "turn",
         cost=8, raises=(("control", 3),)),
    Chem("stimpak", "Stimpak", "Recover up to 2 Harm", "picking",
         cost=9, recovers_harm=2),
    Chem("steady", "Steady", "Perception +1", "ranged pool", "test",
         cost=10, raises=(("perception", 1),)),
    Chem("jet", "Jet", "Any friendly model recovers 1 Fatigue", "before picking",
         cost=15, recovers_fatigue=1),
)
RARE = (
    Chem("psycho-jet", "Psycho Jet", "+2 Bonus Dice, then recover 1 Fatigue", "attack pool", "test",
         roll=1, raises=(("dice", 2),), recovers_fatigue=1),
    Chem("whiskey", "Whiskey", "+2 Strength or Endurance for this Test", "body pool", "test",
         roll=2, raises=(("tested", 2),)),
    Chem("med-x", "Med-X", "The Active model’s Health +1", "own turn", "game",
         roll=3, raises=(("health", 1),)),
    Chem("nuka-cola-dark", "Nuka-Cola Dark", "Control Area +3″ and Luck +1", "picking", "turn",
         roll=4, raises=(("control", 3), ("luck", 1))),
    Chem("day-tripper", "Day Tripper", "Luck +2", "any pool", "test",
         roll=5, raises=(("luck", 2),)),
    Chem("buffout", "Buffout", "Endurance +2", "targeted", "test",
         roll=6, raises=(("endurance", 2),)),
    Chem("mentats", "Mentats", "Pass the Confusion Test instead", "confused",
         roll=7),
    Chem("hydra", "Hydra", "Re-roll a Serious Injury up to 3 times", "injury",
         roll=8, rerolls=3),
    Chem("calmex", "Calmex", "Set one Rummage die instead of rolling it", "rummage",
         roll=9),
    Chem("daddy-o", "Daddy-O", "Control Area doubled", "picking", "game",
         roll=10, doubles_control=True),
)
# fmt: on
CHEMS = {chem.id: chem for chem in COMMON + RARE}


def chem_called(chem_id: str) -> Chem:
    one_of("A chem", chem_id, CHEMS)
    return CHEMS[chem_id]
