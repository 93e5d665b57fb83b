"""Running a visit from the location's screen."""

import re

from scavenging_phone import add, build, campaign, items, location, says, stash, tab, total

from app import log
from pickings.events import EVENTS
from pickings.scavenging.visiting import events


def test_odds_come_first_and_follow_the_helpers(phone):
    build(phone).tap("Play")
    # Wren needs a 10, a 15 for an extra roll, and meets a complication on 5 or less.
    phone.fill("helpers-search", helpers="")
    assert "Wren succeeds 55% An extra find 30%" in says(phone, "chances")
    assert "A complication 25%" in says(phone, "chances")
    phone.fill("helpers-search", helpers=campaign(phone).party[1].id)
    assert "+5 against 15 · best of 2 dice" in says(phone.reload(), "chances")
    assert "Wren succeeds 80%" in says(phone, "chances")  # 1 − 0.45²


def test_a_search_with_real_dice_survives_a_reload_and_is_undone_whole(phone):
    build(phone).tap("Play").tap("With my dice: Search")
    phone.give(12).reload()
    assert "Heavy Weapons" in phone.keypad
    while phone.keypad:
        phone.give(re.search(r"gives (\d+)", phone.refused("Enter", numbers=999))[1])
    assert "17 against 15 Success" in says(phone, "result")
    found = items(phone)
    assert [item.category for item in found] == ["heavy-weapons", "ammunition"]
    assert (items(phone.undo()), location(phone).visit) == ((), None)
    assert items(phone.redo()) == found
    assert "Investigation 17 against difficulty 15" in tab(phone, "Log").text


def test_margin_and_ap_rolls_go_to_the_stash_or_a_character(phone):
    total(build(phone).tap("Play"), 20).tap("Ammunition")
    assert "at its maximum" in phone.refused("Ammunition")
    moth = campaign(phone).party[1]
    phone.fill("picks", payer=moth.id).tap("Utilities")
    phone.fill(f"give-{list(stash(phone).lots())[-1].id}", holder=moth.id)
    assert [one.ap for one in campaign(phone).party] == [1, 0, 1, 1]
    assert "Carried by Moth" in tab(phone, "Stash").text
    summary = says(tab(phone, "Here").tap("Done").tap("End the visit"), "now")
    assert "Time 10 min Finds 4" in summary
    assert "Moth spent 1 Action Point" in summary


def test_a_lock_explains_its_dice_jams_and_is_then_attacked(phone):
    add(build(phone), "Mechanical lock", rusted="1", size="tiny").tap("Play")
    assert "Moth +5 best" in phone.text
    phone.fill("check", who=campaign(phone).party[3].id)
    assert "Disadvantage: improvised tools" in says(phone, "chances")
    phone.will_roll(19, 2).tap("Pick the lock")
    assert "jams" in says(phone, "news")
    assert "jammed" in phone.fill("check", way="pick").refused("Pick the lock")
    phone.fill("check", way="attack").will_roll(10, 3, 3).tap("Attack it", dice="2d6")
    assert "takes 6 bludgeoning damage, and breaks" in says(phone, "news")
    assert says(phone, "latest") == "20 min 6 s on the clock"


def test_hacking_names_the_tech_levels_and_an_ap_halves_the_time(phone):
    add(build(phone), "Electronic lock", tech_level="4").tap("Play")
    assert "Disadvantage ×2: tech level 2 kit on a tech level 4 device" in says(phone, "chances")
    assert says(total(phone, 10).reload().tap("Solder has 1"), "latest") == "10 min on the clock"


def test_a_gms_adjustment_stays_with_its_own_check(phone):
    add(build(phone), "Collapse").tap("Play").fill("edge-climb2", bonus="4")
    assert "+9 against 10" in says(phone, "chances")
    assert "+5 against 15" in says(phone.tap("Let them past"), "chances")


def test_scavengers_greet_the_party_by_its_renown_and_robots_can_be_woken(phone):
    tab(phone.open("/scavenging"), "Setup").tap("Add", within="settlements", name="Sump", renown=10)
    add(add(build(phone), "Scavengers"), "Robots").tap("Play").tap("Enter openly")
    assert "know as friends" in says(phone, "news")
    assert "they take orders" in says(total(phone.tap("Wake Robots"), 11), "news")


def test_each_complication_changes_the_location_or_the_clock(phone):
    add(add(build(phone), "Zombies"), "Occasional hazard").tap("Play")
    total(phone.tap("Let them in unseen"), -10)
    assert "5 complications" in says(phone, "now")
    assert says(phone.tap("Slow going"), "latest") == "15 min on the clock"
    assert "Wren takes 3" in says(phone.tap("Disturbed"), "now")
    phone.tap("Interrupted").tap("One more arrives")
    assert "5 of them, level 3" in says(phone, "now")
    phone.tap("Fought off").tap("Locked away: Utilities").tap("Picked clean")
    assert "picked clean" in says(phone, "now")
    phone.tap("Take on Locked box").tap("Use the key").tap("Claim it")
    assert [item.category for item in items(phone)] == ["utilities"]
    assert phone.tap("The place has changed").find("Search", within="now")


def test_long_exposure_is_warned_of_and_protection_is_totalled(phone):
    add(build(phone, scale="large"), "Ongoing hazard").tap("Play")
    assert "Deadly: hazards deal about 42 each (12d6)" in says(phone, "now")
    total(phone.will_roll(*[3] * 12), 14).tap("Moth: Half").tap("Solder: None")
    phone.fill("takes-0-4", takes="30")
    hurt = "Wren took 36 damage Moth took 18 damage Brick took 30 damage"
    assert hurt in says(phone, "running-it")
    assert "about 39 each (11d6)" in says(phone.open(f"{phone.address}?minutes=110"), "running-it")


def test_an_inner_place_points_to_what_bars_the_way_to_it(phone):
    add(build(phone), "Trap").tap("A locked safe").tap("Play")
    assert "Garage is secured by: Trap" in says(phone, "now")
    phone.tap("Go to Garage").will_roll(1, 7).tap("Disarm with")
    assert "7 piercing" in says(phone, "now")
    assert "Pick the lock" in says(phone.tap("On to Safe"), "now")


def test_undoing_an_inner_place_from_under_its_screen_leads_to_the_outer_one(phone):
    assert location(build(phone).tap("A locked safe").undo()).places[1:] == ()


def test_every_event_has_its_words(phone):
    tagged = [shape for shape in EVENTS.values() if shape.__module__ == events.__name__]
    assert len(tagged) > 15
    assert [shape for shape in tagged if shape not in log._words] == []


def test_a_roll_left_unclaimed_is_offered_in_the_summary_and_joins_that_haul(phone):
    total(build(phone).tap("Play"), 10).tap("Locked away: Utilities")
    assert "1 locked away" in says(phone, "contents")
    phone.tap("Take on Locked box").tap("Use the key").tap("End the visit")
    assert "one find of Utilities unclaimed" in says(phone, "now")
    assert "1 to claim" in says(phone, "contents")
    assert "locked away" not in says(phone, "contents")
    summary = says(phone.tap("Claim it"), "now")
    assert "The visit is over Time 10 min Finds 1" in summary
    assert "Claim it" not in summary


def test_protection_survives_a_reload_and_meets_the_next_tick(phone):
    add(build(phone), "Ongoing hazard").tap("Play")
    assert "Everyone takes 4." in says(total(phone.will_roll(4), 14), "blow-0")
    phone.tap("Moth: Half").tap("Solder: None").reload()
    blow = says(total(phone.will_roll(6), 14), "blow-0")
    assert "Radiation deals 6 damage" in blow
    assert "Wren takes 6, Moth takes 3, Solder takes 0" in blow
    log = tab(phone, "Log").text
    assert "Radiation deals 6 damage to" in log
    assert "Moth takes 3 from Radiation" in log


def test_an_inner_place_names_the_ongoing_hazard_around_it(phone):
    add(add(build(phone), "Ongoing hazard"), "Occasional hazard").tap("A locked safe").tap("Play")
    assert "Radiation (from Garage)" in says(phone, "place")
    header = says(total(phone, 1), "place")
    assert header == "Plan Safe Level 4 · 20 min on the clock Radiation (from Garage)"
    assert "Moth fails to get past Safe lock" in says(phone, "news")
    assert "(from" not in says(phone.tap("Garage"), "place")


def test_a_description_makes_room_once_play_has_reached_its_place(phone):
    build(phone).fill("notes", description="A rusty shutter.").tap("An inner location")
    phone.fill("notes", description="Oil drums.").tap("Garage").tap("Play")
    assert "A rusty shutter." in says(phone, "place")
    assert "A rusty shutter." not in says(total(phone, 14), "place")
    assert "A rusty shutter." in says(phone, "contents")
    assert "Oil drums." in says(phone.tap("On to"), "place")


def test_an_electronic_lock_is_steel_and_both_ways_to_force_it_name_their_skill(phone):
    add(build(phone), "Mechanical lock", kind="electronic")
    add(phone, "Electronic lock").tap("Play")
    assert [one.material for one in location(phone).top.obstacles] == ["steel", "steel"]
    assert "Force (Strength) Force (Athletics)" in says(phone, "ways")


def test_complications_are_counted_once_on_the_screen_and_in_the_log(phone):
    now = says(total(build(phone).tap("Play"), 10), "now")
    assert "1 complication" in now
    assert "Complications: 1" not in now
    assert "Complications: 1" in tab(phone, "Log").text
