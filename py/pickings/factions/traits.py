"""What weapons' traits and Critical Effects do. The other rules only read the columns."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Trait:
    """One with an `if_so` works only if the player says that it holds."""

    id: str
    name: str
    effect: str
    ours: str = ""
    if_so: str = ""  # worded with {x}, and {half} for half the weapon's range
    fatigue: int = 0
    x_bonus_dice: bool = False
    charge_dice: int = 0  # in place of the usual Bonus Die for moving into Engagement
    needs_x_strength: bool = False  # for any Bonus Dice
    area: bool = False
    attacks_a_turn: int = 1
    once_a: Literal["", "round", "game"] = ""
    irradiates: bool = False
    non_lethal: bool = False


@dataclass(frozen=True)
class Critical:
    """One with `against` rolls X dice, and does `each` for every die above that statistic."""

    id: str
    name: str
    effect: str
    ours: str = ""
    lowers_endurance: int = 0
    adds_harm: int = 0
    overflow_injures: bool = False  # once the Hits reach Endurance
    against: str = ""
    each: Literal["", "hit", "harm", "fatigue", "inch"] = ""  # Fatigue comes once at most
    toxic: bool = False
    endurance_test: int = 0  # dice, which must score a Hit for each Harm


# fmt: off
TRAITS = {trait.id: trait for trait in (
    Trait("aim", "Aim", "May take 1 more Fatigue for X Bonus Dice",
          if_so="Aim: dice +{x}, Fatigue +1", fatigue=1, x_bonus_dice=True),
    Trait("storm", "Storm", "X Bonus Dice within half range",
          if_so="Within {half}: dice +{x}", x_bonus_dice=True),
    Trait("wind-up", "Wind Up", "Moving into Engagement gives 2 Bonus Dice in place of 1",
          charge_dice=2),
    Trait("unwieldy", "Unwieldy", "No Bonus Dice while Strength is below X",
          "The dice for a target’s Harm are lost too.", needs_x_strength=True),
    Trait("area", "Area", "One roll with no Bonus Dice, then damage for each model within X″",
          area=True),
    Trait("pulse", "Pulse", "One roll with no Bonus Dice, then damage for each of several targets",
          area=True),
    Trait("fast", "Fast", "Two Attacks a Turn",
          "Both are made with this weapon.", attacks_a_turn=2),
    Trait("slow", "Slow", "One Attack a Round",
          once_a="round"),
    Trait("one-and-done", "One and Done", "One Attack a Game",
          once_a="game"),
    Trait("irradiate", "Irradiate", "Adds a Radiation Token",
          "It does so hit or miss, and each target is marked as near it.", irradiates=True),
    Trait("non-lethal", "Non-Lethal", "Never injures",
          "Nor does it Incapacitate, however many Hits it scores.", non_lethal=True),
    Trait("big-swing", "Big Swing", "May take 1 more Fatigue for X more inches",
          if_so="Big Swing: reach +{x}″, Fatigue +1", fatigue=1),
)}
CRITICALS = {critical.id: critical for critical in (
    Critical("pierce", "Pierce", "Endurance counts as 1 lower",
             "Endurance 1 stays 1.", lowers_endurance=1),
    Critical("ignite", "Ignite",
             "Before damage, roll X dice: each above the target’s Agility is one more Hit",
             against="agility", each="hit"),
    Critical("maim", "Maim", "After damage, 1 more Harm, lost if over the limit",
             adds_harm=1),
    Critical("suppress", "Suppress",
             "After damage, roll X dice: if any is above the target’s Intelligence, it suffers "
             "1 Fatigue", against="intelligence", each="fatigue"),
    *(Critical(name.lower(), name,
               "After damage, roll X dice: each above the target’s Endurance is 1 Harm, or an "
               "Injury if over the limit. Machines are immune",
               against="endurance", each="harm", toxic=True) for name in ("Poison", "Tranquilize")),
    Critical("meltdown", "Meltdown",
             "After damage the target tests 2E, and is injured if it scores fewer Hits than it "
             "has Harm", "The Test has the target’s Luck dice.", endurance_test=2),
    Critical("showstopper", "Showstopper",
             "If the Hits reach Endurance, Harm over the limit is an Injury",
             overflow_injures=True),
    Critical("pushback", "Pushback",
             "Roll X dice: the target is moved 1″ for each above its Strength",
             against="strength", each="inch"),
)}
# fmt: on
