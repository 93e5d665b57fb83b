"""A choice lasts as long as it should."""

from scavenging_phone import add, build, campaign, location, says, tab, total


def test_helpers_last_for_the_visit_and_a_modifier_for_one_roll(phone):
    build(phone).tap("Play").fill("helpers-search", helpers=campaign(phone).party[1].id)
    tab(tab(phone.fill("edge-search", bonus="3"), "Stash"), "Here").reload()
    assert "+8 against 15 · best of 2 dice" in says(phone, "chances")
    assert location(phone).visit is None
    phone.will_roll(4, 4).tap("Search", within="now")
    assert "12 against 15" in says(phone, "result")
    assert "+5 against 15 · best of 2 dice" in says(phone, "chances")
    assert "+8 against 15" in says(phone.undo(), "chances")
    assert "best of 4 dice" in says(phone.redo().tap("End the visit"), "chances")


def test_choosing_who_goes_in_next_time_keeps_the_last_summary(phone):
    total(build(phone).tap("Play"), 15).tap("Done").tap("End the visit")
    phone.tap("Wren", within="overrule")
    assert "The visit is over Time 10 min Finds 2" in says(phone, "now")
    assert "Solder searches" in says(total(phone, 14), "news")


def test_a_trap_spares_whoever_has_gone_outside(phone):
    add(build(phone), "Trap", aside="1").tap("Play")
    total(phone, 14).tap("Wren", within="overrule").will_roll(7).tap("Trap", within="risk")
    assert "worth 0 Moth took 7 damage Player view" in says(phone, "running-it")


def test_only_the_extra_finds_that_can_be_taken_are_offered(phone):
    # Tiny and untouched: 3 of its 5 finds are sure, and 25 is 20 over its DC.
    total(build(phone, scale="tiny", degree="untouched").tap("Play"), 25)
    assert "Choose 2 extra finds" in says(phone, "now")


def test_what_follows_a_check_with_real_dice_asks_for_them_too(phone):
    build(phone, degree="heavily").tap("Play").tap("With my dice: Search").give(20)
    assert phone.tap("Ammunition", within="now").keypad


def test_dice_left_to_the_app_stay_with_it(phone):
    build(phone).tap("Play").tap("With my dice: Search").give(20).tap("Roll the rest")
    assert not phone.tap("Choose for us").keypad


def test_an_item_roll_can_take_real_dice_after_a_check_that_did_not(phone):
    total(build(phone).tap("Play"), 20)
    assert phone.tap("Ammunition", within="choosing", real_dice="1").keypad


def test_a_success_that_finds_nothing_says_what_would_have_won_a_find(phone):
    news = says(total(build(phone, degree="heavily").tap("Play"), 23), "news")
    assert "nothing turns up. A total of 25 would have won a find." in news
    assert "A total of 25" in tab(phone, "Log").text


def test_a_deadly_search_is_flagged_and_can_be_made_in_parts(phone):
    add(build(phone, scale="large"), "Ongoing hazard")
    assert "Deadly to search. Hazards deal about 42 each (12d6)" in says(phone, "card-1")
    phone.tap("Play").tap("Search it in parts")
    assert "Hazards deal about 11 each (3d6)." in says(phone, "now")
    assert location(phone.undo()).places[1:] == ()
