"""Games that the released build left half-way go on, and mean the same."""

import json
from pathlib import Path

from phone import Phone

from tools.memory import Memory

MOMENTS = json.loads((Path(__file__).parents[3] / "fixtures/moments-v1.json").read_text())


def opened(name):
    return Phone(Memory(MOMENTS[name]["storage"]), address=MOMENTS[name]["address"])


# The figures are those that the released build shows for these stores.
def test_an_attack_keeps_its_target_and_its_odds():
    panel = opened("an Attack not yet rolled").element("now").text
    assert "At Rex Endurance 3, Harm 0 of 3" in panel
    assert "Injury or worse 78% → 93%" in panel


def test_a_rolled_attack_does_the_damage_that_it_showed():
    assert "Rex: 1 Injury, 1 Harm" in opened("an Attack rolled").tap("Apply the damage").said


def test_a_confusion_test_is_still_owed_for_the_same_model():
    phone = opened("a Confusion Test owed")
    assert "Rex is Incapacitated" in phone.element("now").text
    phone.tap("Rex Incapacitated").tap("Back in play")
    assert "Confusion" not in phone.element("now").text


def test_a_rummage_keeps_its_models_perks():
    assert "Sticky Fingers gives a second" in opened("a Rummage in a Game").tap("Steady").text
