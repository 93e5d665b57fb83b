"""A location of format 1 keeps its state in play, and gets a floor plan."""

import json

from phone import Phone

from app.scavenging.records import CAMPAIGN, LOCATION, play_address
from pickings.scavenging.location.levels import level_working
from tools.places import ROOT

BACKUP = (ROOT / "tests/fixtures/backup-v1.json").read_text(encoding="utf-8")
OLD = [line["data"] for line in json.loads(BACKUP)["records"] if line["kind"] == "location"]


def test_levels_rolls_and_problems_mean_what_they_did():
    records, fixed = Phone().take_in(BACKUP, "Replace").records, 0
    for old in OLD:
        location = records.get(LOCATION, old["id"])
        campaign = records.get(CAMPAIGN, location.campaign)
        for was, place in zip(old["places"], location.places, strict=True):
            if "fixed_level" in was:
                fixed += 1
                steps = level_working(campaign, location, place).steps
                assert [vars(step) for step in steps] == was["fixed_level"]["steps"]
            taken = [one.get("taken", 0) for one in was.get("supplies", ())]
            assert [place.taken(one) for one in place.ranges] == taken
            families = ("inhabitants", "obstacles", "hazards")
            problems = [one for family in families for one in was.get(family, ())]
            for had, problem in zip(problems, place.problems, strict=True):
                assert problem.name == had["name"]
                assert bool(problem.state.known) == had.get("known", False)
    assert fixed


def test_its_plan_is_the_same_before_and_after_its_next_save():
    phone = Phone().take_in(BACKUP, "Replace")
    assert OLD
    for old in OLD:
        phone.open(play_address(phone.records.get(LOCATION, old["id"])))
        before = [path.get("d") for path in phone.element("plan").all("path")]
        phone.send("scavenging.describe", notes="Edited.").reload()
        assert phone.records.get(LOCATION, old["id"]).top.plan
        assert [path.get("d") for path in phone.element("plan").all("path")] == before != []
