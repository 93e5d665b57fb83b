import json
from dataclasses import replace

import pytest
from builder_files import CAPS
from phone import SITE, Phone
from skirmish_boards import blues, reds
from skirmish_phone import crew, game, setting_up, started, stock

from app.skirmish.records import CREW, GAME
from app.tables.records import TABLE
from pickings.dice import Formula
from pickings.factions.crews.notation import read_weapon
from pickings.factions.crews.quests import Goal, Quest
from pickings.factions.crews.stash import Stash
from pickings.tables.table import Row, Table
from tools.memory import Memory
from tools.places import ROOT

WOUNDS = Table("wounds", "Wounds", Formula.parse("d6"), (Row(1, 3, "Limp"), Row(5, 6, "Scar")))
GUN = read_weapon('Gun, Rifle 10", 3P')


def recorded(phone, own=None, **result):
    """A Game played without the phone, at its injuries."""
    if own:
        stock(phone, CREW, own)
    phone.open("/skirmish/crew/reds/season").tap("Record a Game")
    return phone.tap("On to injuries", **result)


def say(phone, **meaning):
    return phone.press(phone.element("casualty-0.ada").all("form")[-1], **meaning)


def shown(phone):
    return phone.element("casualty-0.ada").all("form")[-1].values()


def through(phone):
    return phone.tap("On to Story Actions").tap("On to chems").tap("inish")


@pytest.fixture
def serious(phone):
    return say(recorded(phone, reds({"hydra": 1})).tap("Ada"), outcome="serious")


def test_set_up_shows_both_reputations_and_who_sits_out(phone):
    setting_up(phone, reds(rating=40, state="absent", cause="Limp"))
    phone.fill("fixture", opponent="Gulls", reputation="55", scenario="The Pump").tap("Cy")
    assert "Reds: 15 lower" in phone.element("reputations").text
    assert "Ada sits out Absent: Limp" in phone.text
    panel = phone.tap("Start the Game").element("now").text
    assert [name in panel for name in ("Ada", "Bo", "Cy")] == [False, True, False]
    assert game(phone).name == "Reds v Gulls"


def test_an_absence_with_no_name_still_has_its_cause(phone):
    through(say(recorded(phone, reds()).tap("Ada"), outcome="absent")).tap("A new Game")
    assert "Absent: Incapacitated in the last Game" in phone.tap("Set up the Game").text


def test_each_quest_follows_its_own_crews_story(phone):
    crews = (replace(one, quest=Quest(goals=(Goal(3, "wins"),))) for one in (reds(), blues()))
    setting_up(phone, *crews).tap("Record it")
    order = [card.get("id") for card in phone.element("now").all("section")]
    assert order == ["story-0", "quest-reds", "story-1", "quest-blues"]


def test_a_phone_shows_one_crews_story_at_a_time_and_then_both_reports(phone):
    def shown():
        return [card.get("id") for card in phone.element("now").all("section")]

    phone.device["wide"] = False
    setting_up(phone, reds(), blues()).tap("Record it")
    assert shown() == ["story-0"]
    phone.tap("Blues", "side-switch")
    assert shown() == ["story-1"]
    assert through(phone.tap("On to injuries")).said == "Blues has finished. Now Reds."
    assert shown() == ["story-0"]
    through(phone.tap("On to injuries"))
    assert shown() == ["story-0", "story-1"]


def test_the_shops_rows_stay_in_place_as_the_caps_run_out(phone):
    before = setting_up(phone, reds(stash=Stash(caps=15))).element("wares-0").text
    assert phone.tap("Jet for 15").element("wares-0").text == before
    assert "the Stash has 0" in phone.refused("Jet for 15")
    assert crew(phone.tap("Jet anyway"), "reds").doses == {"jet": 2}


def test_a_crew_in_an_unfinished_game_resumes_or_abandons_it(phone):
    first = started(phone, reds(), blues()).address
    phone.open("/skirmish/games").tap("Set up the Game", first="blues")
    assert len(phone.records.ids(GAME)) == 1
    assert phone.find("Resume").get("href") == f"#{first}"
    assert phone.tap("Abandon").tap("Set up the Game").address != first
    assert [head.name for head in phone.records.heads(GAME)] == ["Blues"]


def test_rematches_are_told_apart(phone):
    through(recorded(through(recorded(phone, reds())))).tap("A new Game")
    lines = [line.text for line in phone.element("games").all("small")]
    assert lines == [f"Game {n} · 2027-01-15 · Finished" for n in (2, 1)]


def test_each_step_is_skipped_in_one_tap_survives_a_reload_and_is_undone(phone):
    stock(phone, CREW, reds())
    phone.open("/skirmish/crew/reds/season").tap("Record a Game")

    def position():
        [step] = [e for e in phone.element("story-0").all("li") if e.has("aria-current")]
        return step.text[0]

    for number, button in enumerate(("On to injuries", "On to Story", "On to chems", "Finish"), 2):
        phone.tap(button).reload()
        assert position() == str(number)
    for number in "4321":
        phone.undo()
        assert position() == number
    assert crew(phone, "reds") == reds()


def test_the_story_does_not_lead_past_a_fallen_model(serious):
    assert "No result yet for Ada" in serious.text
    assert "primary" not in serious.find("On to Story Actions").get("class")
    assert "Ada: no result recorded" in through(serious).element("report-0").text


def test_a_hydra_reroll_keeps_real_dice_and_leaves_no_old_result(serious):
    say(serious.tap("With my dice").give(1), result="Gone", outcome="dead")
    serious.tap("Spend Hydra").give(7)
    assert (shown(serious)["result"], shown(serious).get("outcome")) == ([""], None)
    serious.tap("Must roll: Ada").tap("Must roll: Ada").tap("Re-roll (2 left)").give(1)
    assert (shown(serious)["result"], shown(serious)["outcome"]) == (["Gone"], ["dead"])
    assert (
        "Ada Fell on 2027-01-15: Gone" in through(serious).tap("Crew card").tap("The season").text
    )
    assert len(crew(serious.tap("Bring back Ada")).models) == 3


def test_a_gap_or_a_deleted_table_is_named_and_costs_no_dose(serious):
    assert [o.text for o in serious.element("serious-table-reds").all("option")] == [
        "None: roll a plain d10"
    ]
    stock(serious, TABLE, WOUNDS)
    serious.reload().fill("serious-table-reds", table="wounds").will_roll(2).tap("Roll Ada")
    assert shown(serious)["result"] == ["Limp"]
    assert "“Wounds” has no row for 4" in serious.will_roll(4).refused("Spend Hydra")
    serious.records.delete(TABLE, "wounds")
    stock(serious, TABLE)
    assert "“Wounds” no longer exists" in serious.reload().refused("Spend Hydra")
    assert crew(serious, "reds").doses == {"hydra": 1}
    serious.fill("serious-table-reds", table="").will_roll(10).tap("Spend Hydra")
    assert game(serious).sides[0].story.casualties["ada"].serious.number == 10


def test_prices_are_typed_once_for_every_crew_and_go_into_backups(phone):
    recorded(phone, reds(weapons=(GUN,)), result="won", xp="3", parts="5").tap("On to Story")
    phone.tap("Crew Training").fill("choice", model="bo", upgrade="luck").tap(
        "Train Bo", amount="2"
    )
    phone.tap("Modify Weapons")
    phone.tap("Modify the weapon", modification="Scope", range="16", amount="4", added="6")
    assert "taken its 2" in phone.tap("Barter").refused("Take the action", amount="25")
    own = crew(phone.tap("Take the action", amount="25", anyway="1"), "reds")
    assert (own.stash, own.reputation, own.model("bo").luck) == (Stash(25, 1, xp=1), 15, 2)

    other = Phone(seed=2).take_in(json.dumps(phone.backup()))
    stock(other, CREW, blues(weapons=(replace(GUN, range=4),)))
    other.open("/skirmish/crew/blues/season").tap("Record a Game").fill("result-0", result="won")
    other.tap("As last time: 5 Parts, 3 XP").tap("On to injuries").tap("On to Story")
    other.tap("Modify Weapons").tap("Scope").tap("Modify the weapon").tap("Barter: gained 25 Caps")
    own = crew(other, "blues")
    assert (own.stash, own.models[0].weapons[0].range) == (Stash(25, 1, xp=3), 10)


def test_recruits_come_from_a_catalogue_a_copy_or_by_hand(phone):
    recorded(phone, reds(stash=Stash(60), rating=30)).tap("On to Story")
    phone.tap("Recruit", within="now").tap("Load a catalogue")
    for data in CAPS.catalogue():
        phone.upload("catalogue-file", "file", "file", data)
    phone.tap("Deckhand Grunt, Gaff").tap("Recruit this model")
    phone.tap("Recruit", within="now").tap("Ada Leader").tap("Recruit this model", name="Ida")
    phone.tap("Recruit", within="now").tap("By hand")
    assert "costs 20 Caps; the Stash has 18" in phone.refused(
        "Recruit this", name="Pip", rating="20"
    )
    own = crew(phone.tap("Recruit this model", name="Pip", rating="20", amount="18"), "reds")
    assert [model.name for model in own.models[3:]] == ["Deckhand", "Ida", "Pip"]
    assert (own.stash.caps, own.reputation) == (0, 30 + 12 + 30 + 20)
    assert "1 of 2" in phone.text


def test_the_report_tells_the_game_as_text_and_as_markdown(phone):
    setting_up(phone, reds(name="*Ada*"), blues()).fill("fixture", scenario="The Pump")
    phone.tap("Start the Game").tap("*Ada*", within="now").tap("Rummage", within="now")
    phone.will_roll(2, 6).tap("Roll", within="now").tap("for the Stash")
    phone.tap("Injuries 0 of 1: Bo").tap("End the Game")
    phone.tap("On to injuries", result="won", caps="50")
    phone.fill("aftermath-0.bo-None", outcome="absent").tap("On to Story").tap("Scout")
    phone.tap("Take the action", amount="2").tap("On to chems").tap("Finish")
    assert phone.tap("Copy as text").effects[0]["text"].splitlines() == [
        "Reds beat Blues",
        "The Pump · 2027-01-15 · 1 Round",
        "",
        "ROUND BY ROUND",
        "• Round 1: *Ada* Rummaged and found 6 Caps, 2 Parts. Bo was Incapacitated.",
        "",
        "FINDS AND REWARDS",
        "• Found 6 Caps, 2 Parts in 1 Rummage.",
        "• Earned 50 Caps.",
        "",
        "CASUALTIES",
        "• Bo: Absent for a Game.",
        "",
        "THE ROSTER",
        "• Scout (gained 2 Scouting Points).",
    ]
    assert "- Round 1: \\*Ada\\* Rummaged" in phone.tap("Copy as Markdown").effects[0]["text"]


def test_an_organiser_collects_a_league_from_links(phone):
    def link():
        phone.open("/data/share/crew/reds")
        return phone.page.all("input")[0].get("value").removeprefix(f"{SITE}#")

    organiser = Phone(seed=2)
    through(recorded(phone, reds(), result="lost"))
    organiser.open(link()).tap("Add this crew")
    phone.now += 600
    through(recorded(phone, result="won", caps="9"))
    organiser.open(link()).tap("Update Reds").tap("The season")
    assert "1. Reds 2 1 0 1" in organiser.element("standings").text
    charts = [svg.get("aria-label") for svg in organiser.element("chart").all("svg")]
    assert charts == ["Reputation after each Game: 0, 0", "Caps after each Game: 0, 9"]


MOMENTS = json.loads((ROOT / "tests/fixtures/moments-v1.json").read_text(encoding="utf-8"))


def moment(name):
    return Phone(Memory(MOMENTS[name]["storage"]), address=MOMENTS[name]["address"])


def test_a_crew_of_format_1_keeps_its_history_notes_and_table():
    phone = moment("a finished Game")
    assert "Ada: Scar (rolled 6)" in phone.element("report-0").text
    assert "Ada: Scar (rolled 6)" in phone.tap("Crew card").element("history").text
    own = crew(phone)
    assert own.model("ada").notes == "Flamer\nSerious Injury: Scar (rolled 6)"
    assert (own.model("ada").rank, own.tables["serious"].name) == ("Leader", "Wounds")


def test_a_story_phase_of_format_1_keeps_its_rolls():
    assert shown(phone := moment("the Story Phase"))["result"] == ["Scar"]
    assert phone.find("Re-roll (2 left)")
    phone = moment("chems after a Game").tap("Discard and finish")
    assert [(one.name, one.roll) for one in crew(phone, "reds").model("ada").injuries] == [
        ("Scar", 6)
    ]
