"""The skirmish game on the built page."""

from playwright.sync_api import expect

from pickings.factions.chems import CHEMS

ROSTER = "Ada, Leader, 5 6 4 5 4 3 2, 2\nBo\nCy"


def panel(player, *names):
    for name in names:
        player.tap(name, "#now")
    return player


def accessible(player):
    assert player.faults() == []
    return player


def with_models(player):
    player.tap("Skirmish").tap("Crew").tap("Add models")
    return player.type("One model a line", ROSTER).tap("Preview").tap("Add these models")


def test_first_screen_to_a_banked_rummage_in_three_taps(player):
    panel(player.tap("Skirmish"), "Rummage", "for the Stash").sees("The Stash now has")
    assert player.taps == 3
    expect(player.page.locator("#stash dd").first).not_to_have_text("0")


def test_first_screen_to_a_banked_rummage_with_real_dice_in_four(player):
    player.tap("Skirmish").tap("10").tap("3").reload().sees("Total 13", "#now")
    accessible(player).tap("Steady").sees("Steady", "#held").sees("with a Radiation Token")
    assert player.taps == 4
    accessible(player).tap("Undo").sees("No doses yet").sees("Total 13")


def test_a_rummage_by_keyboard_alone(player):
    player.keyboard_only = True
    panel(player.tap("Skirmish"), "Rummage", "for the Stash")
    player.sees("The Stash now has")
    expect(player.page.get_by_role("status").filter(has_text="Search Token")).to_have_count(1)
    expect(player.page.locator("#now")).to_be_focused()


def test_every_chem_is_spent_in_one_tap_from_its_moment(player):
    with_models(player).tap("Add a dose by hand")
    for chem in CHEMS.values():
        player.tap(f"Add {chem.name}")
    player.tap("Game").tap("Set up the Game").tap("Start the Game")
    for mark in ("Fatigue 0", "Harm 0", "Harm 1", "Harm 2", "Radiation 0"):
        player.tap(mark, "#side-0")
    spent = []

    def spend(button, then):
        spent.append(button)
        panel(player, button).sees(then, "#screen")

    spend("Jet for Ada", "Pick the Active model")
    expect(player.control("Fatigue 0 of 2: Ada")).to_be_visible()
    accessible(panel(player, "Ada"))
    spend("Stimpak", "Ada")
    expect(player.control("Harm 1 of 3: Ada")).to_be_visible()
    spend("Daddy-O", "Control 10″")
    spend("Nuka-Cola Dark", "Control 13″")
    player.sees("L\u202f3", "#now")
    spend("Nuka-Cola", "Control 16″")
    spend("Med-X", "Med-X, until the end of the Game")
    accessible(panel(player, "Open Fire"))
    spend("Psycho Jet", "5 dice on Perception")
    spend("Psycho", "7 dice on Perception")
    expect(player.page.locator("#rolling")).to_be_focused()
    spend("Steady", "7 or less is a Hit")
    spend("Day Tripper", "the 5 Luck dice")
    accessible(panel(player, "Roll 7 dice"))
    panel(player, "Done", "Test")
    spend("Whiskey", "Strength 7")
    accessible(panel(player, "Roll 3 dice", "Done", "Rummage", "Calmex"))
    spend("Calmex: 2", "One die is left to roll")
    panel(player, "1", "for the Stash")
    spend("End the Turn with Rad-X", "Rad-X, until the end of the Round")
    accessible(panel(player, "The opponent attacks", "Ada is attacked"))
    spend("Buffout", "Endurance 6")
    panel(player, "12 Hits", "Apply the damage", "Bo", "0 Hits").tap("0")
    spend("Mentats", "Ada is Incapacitated")
    player.tap("Tokens, Rounds").tap("End the Game")
    panel(player, "On to injuries", "Serious Injury", "Roll Ada’s Serious Injury")
    spend("Hydra", "Re-roll (2 left)")
    assert len(spent) == len(CHEMS)
    accessible(player).tap("On to Story Actions").tap("On to chems").sees("No doses are left")


def test_two_crews_from_buying_chems_to_the_story_phase(any_player):
    player = any_player
    accessible(with_models(player)).tap("Game")
    player.page.get_by_label("The other crew").select_option(label="The Culvert Saints")
    accessible(player).tap("Set up the Game")
    player.tap("Jet for 15 Caps", "#shop-1").sees("25 Caps", "#shop-1")
    player.tap("Rounds: one less").tap("Rounds: one less").tap("Start the Game")

    panel(player, "Ada", "Rummage", "9").tap("10")
    panel(player, "Take 10 Caps").sees("4 Search").sees("1 Radiation")
    panel(player, "Open Fire", "Tuppence", "2 Hits").reload().tap("1")
    panel(player, "Apply the damage").sees("Tuppence is Incapacitated", "#now")
    panel(player, "Kettle", "Nobody else is near", "End the Turn")
    panel(player, "Magpie", "Other Action", "End the Turn", "Pass", "Jet for Magpie", "Pass")
    panel(player, "End the Round").sees("Round 2 of 2")
    if player.page.locator("#side-switch").is_visible():
        player.tap("The Culvert Saints", "#side-switch")
    accessible(player.tap("Kettle", "#side-1"))
    panel(player, "Pass", "Pass", "End the Game")

    for step in ("On to injuries", "On to Story Actions", "On to chems", "Finish"):
        player.tap(step, "#story-0")
    player.tap("On to injuries").tap("With my dice").tap("4")
    player.type("Result for Tuppence", "Bad knee").tap("Absent")
    player.tap("On to Story Actions").tap("On to chems")
    accessible(player).tap("Sell for 15 Caps: Hydra").tap("Discard and finish")
    player.sees("10 Caps, 9 Parts", "#story-0").tap("Crew card", "#story-1")
    player.sees("Absent: Bad knee", "#crew")
    player.sees("40", "#stash")
    expect(player.page.locator("#held b")).to_have_text(["Buffout", "Calmex"])


def test_the_cards_and_the_chem_reference_print_without_controls(player):
    with_models(player)
    for tab, printed in (("Crew", "Injuries"), ("Chems", "Control Area doubled")):
        accessible(player.tap(tab, "#tabs")).page.emulate_media(media="print")
        player.sees(printed, "#screen")
        expect(player.page.locator("button, input, select").filter(visible=True)).to_have_count(0)
        for paper in ("A4", "Letter"):
            assert b"/Count 1\n" in player.page.pdf(format=paper)
        player.page.emulate_media(media="screen")
