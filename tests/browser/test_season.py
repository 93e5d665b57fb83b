"""Importing a crew, and carrying it from one Game to the next, on the built page."""

from builder_files import CAPS, RATING, as_json, as_xml, zipped
from playwright.sync_api import expect


def choose(player, data):
    file = {"name": "file", "mimeType": "application/octet-stream", "buffer": data}
    player.page.locator("input[type=file]").set_input_files(file)
    return player


def taps(player, *names, within="#main"):
    for name in names:
        player.tap(name, within)
    return player


def accessible(player):
    assert player.faults() == []
    return player


def imported(player, data):
    choose(player.open("/skirmish/import"), data).sees("Low Tide", "#importing")
    return accessible(player).tap("Import as a new crew")


def started(player):
    return player.tap("Game", "#tabs").tap("Set up the Game")


def test_a_roster_is_imported_and_plays_a_round(player):
    imported(player, zipped(as_xml("roster", CAPS.roster()))).sees("105", "#standing")
    started(player).tap("Start the Game")
    taps(player, "Nell", "Ferry carbine", "Endurance 4", "Within 9″", within="#now")
    # 4P, and 3 for Storm. Three are Luck dice, and the other four score an Injury.
    taps(player.sees("7 dice on Perception"), "0 Hits", within="#now").tap("4")
    player.sees("1 Injury, 1 Harm", "#now")
    taps(player, "End the Turn", "Pass", "End the Round", within="#now").sees("Round 2 of 4")


def test_bad_files_are_refused_on_the_trimmed_build_and_a_catalogue_builds_a_crew(player):
    player.open("/skirmish/import")
    for data, cause in (
        (zipped(as_xml("roster", CAPS.roster()))[:-30], "cut short"),
        (zipped(b" " * 5_000_000), "unpacks to more than"),
        (b'<!DOCTYPE r [<!ENTITY a "b">]><roster name="&a;"/>', "entities"),
        (b"<roster>" + b"<forces>" * 10_000, "XML is nested"),
        (b'{"roster":' + b"[" * 10_000, "It is nested"),
        (b"<roster><forces>", "garbled at line 1"),
    ):
        choose(player, data).sees(cause, "#problem")
    choose(player, "Name;S;P;E;C;I;A;L\nZoë;1;2;3;4;5;6;7".encode("cp1252")).sees("Zoë", "#listed")
    own, system = RATING.catalogue()
    choose(player.open("/skirmish/catalogues"), zipped(own)).sees(
        "needs its game system", "#waiting"
    )
    choose(player, system).sees("Tap a weapon set")
    player.tap("Skipper with Net sling").tap("Deckhand with Gaff").sees("Rating 43", "#running")
    accessible(player)


def test_an_injury_a_recruit_and_an_upgrade_are_in_force_in_the_next_game(player):
    started(imported(player, as_json(RATING.roster()))).type("Opponent", "Gulls")
    accessible(player).tap("Start the Game").tap("Injuries 0 of 1: Pilot")
    player.tap("Tokens, Rounds").tap("End the Game")

    accessible(player).tap("Won").type("Caps", 30).type("XP", 2).tap("On to injuries")
    player.tap("With my dice").tap("6").type("result for Pilot", "Ringing ears")
    player.tap("Changed statistic").page.get_by_label("Statistic", exact=False).last.select_option(
        "perception"
    )
    accessible(player.reload()).tap("On to Story Actions")
    taps(accessible(player), "Recruit", "Deckhand")
    accessible(player).type("Name", "Wren").tap("Recruit this model").tap("Crew Training")
    accessible(player.tap("Perception 6")).type("XP spent", 2).tap("Train Nell")
    player.sees("2 of 2").tap("On to chems").tap("Finish").sees("Low Tide beat Gulls", "#report-0")
    # 105, a Deckhand's 12, and 10 for a Champion's Perception.
    accessible(player).sees("Reputation 127 (+22)", "#report-0")

    player.tap("A new Game").tap("Set up the Game").sees("127", "#reputations")
    player.tap("Start the Game")
    expect(player.control("Wren", "#now")).to_be_visible()
    for name, figure in (("Nell", "7"), ("Pilot", "4")):
        card = player.page.locator("[id^='card-0']").filter(has_text=name)
        expect(card).to_contain_text(f"P\u202f{figure}")
    accessible(player.tap("Crew", "#tabs").tap("The season")).sees("1. Low Tide", "#standings")
