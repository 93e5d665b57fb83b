"""A Turn at phone size with real dice: how many taps it takes, and that none needs scrolling."""

import json
from dataclasses import replace

import pytest
from phone import Phone
from playwright.sync_api import expect
from skirmish_boards import blues, marked, playing, reds, weapon

from app.skirmish.records import CREW, GAME
from app.store.storage import PREFIX
from pickings.factions.chems import CHEMS

RIFLE = weapon("4P", ("Aim", 1), ("Storm", 2), "CQB", ("Suppress", 2), name="Pipe rifle")
WEAPONS = (RIFLE, weapon("3P", ("Area", 2), "Maim", name="Bottle bomb"), weapon("4S", name="Maul"))

# The controls of the panel that a finger could not reach without scrolling.
OUT_OF_REACH = """() => [...document.querySelectorAll(
  document.querySelector("dialog[open]") ? "dialog[open] button" : "#now button"
)].filter((button) => {
  if (button.closest("details:not([open])")) return false;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const seen = (y) => button.contains(document.elementFromPoint((left + right) / 2, y));
  return !(seen(top + 3) && seen(bottom - 3));
}).map((button) => button.textContent)"""


def of_ten(crew):
    extras = (
        replace(crew.models[1], id=f"m{n}", name=f"Scavver {n}", weapons=(RIFLE,))
        for n in range(len(crew.models), 10)
    )
    return replace(crew, models=(*crew.models, *extras))


def at_the_table(new_player, doses=None, weapons=WEAPONS, **options):
    first = of_ten(reds(doses, weapons=weapons, perks=("rifleman", "strong-back")))
    board = playing(first, of_ten(blues(doses, endurance=4)))
    board = marked(board, board.roster(0)[0], harm=1)
    phone = Phone()
    for kind, record in ((GAME, board.game), *((CREW, crew) for crew in board.crews)):
        phone.records.put(kind, record)
    phone.app.disk.commit(phone.records.draft)
    saved = {PREFIX + key: text for key, text in phone.storage.entries().items()}
    player = new_player(**options)
    player.context.add_init_script(
        f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(saved)})"
    )
    return player.open("/skirmish/game/game")


def in_reach(player, *names):
    for name in names:
        assert player.page.evaluate(OUT_OF_REACH) == [], f"before {name}"
        player.tap(name, None if player.page.locator("dialog[open]").count() else "#now")
        assert player.page.evaluate("scrollY") == 0, f"after {name}"
    return player


@pytest.mark.parametrize("doses", [None, dict.fromkeys(CHEMS, 1)], ids=["no chems", "every chem"])
def test_a_move_and_a_shot_with_a_critical_effect_take_eight_taps(new_player, doses):
    player = in_reach(at_the_table(new_player, doses), "Ada", "Get Moving", "Pipe rifle", "Rex")
    assert player.faults() == []
    in_reach(player, "1 Hit", "1", "2").sees("1 Harm, 1 Fatigue", "#now")
    in_reach(player, "Apply and end the Turn").sees("Pick the Active model", "#now")
    assert player.taps == 8
    player.tap("Blues", "#side-switch")
    expect(player.control("Harm 1 of 3: Rex")).to_be_visible()
    expect(player.control("Fatigue 1 of 2: Rex")).to_be_visible()


def test_meltdowns_test_is_one_tap_with_its_chems_in_reach(new_player):
    torch = weapon("4P", "Meltdown", name="Arc torch")
    player = at_the_table(new_player, dict.fromkeys(CHEMS, 1), (torch,))
    in_reach(player, "Ada", "Get Moving", "Arc torch", "Rex", "1 Hit", "1").sees("Whiskey for Rex")
    in_reach(player, "0 Hits").sees("1 Injury, 1 Harm", "#now")
    in_reach(player, "Apply and end the Turn").sees("Pick the Active model", "#now")
    assert player.taps == 8


def test_no_key_or_offer_of_a_rummage_is_hidden(new_player):
    player = at_the_table(new_player, {"calmex": 2, "med-x": 1})
    in_reach(player, "Ada", "Rummage", "Calmex", "Calmex: 6", "7")
    player.tap("Steady", "#now").open("/skirmish/rummage/reds")
    in_reach(player, "6", "2").tap("for the Stash", "#now")
    in_reach(player, "Calmex")


@pytest.mark.parametrize("width", [360, 1280])
def test_a_game_prints_both_crews(new_player, width):
    page = at_the_table(new_player, viewport={"width": width, "height": 740}).page
    shown = page.locator(".crew-cards").count()
    page.evaluate(
        """() => matchMedia("print").addEventListener("change", ({ matches }) => {
          if (matches) window.printed = document.querySelectorAll(".crew-cards").length;
        })"""
    )
    page.pdf()
    assert page.evaluate("printed") == 2
    expect(page.locator(".crew-cards")).to_have_count(shown)


def test_a_printed_game_has_the_active_model(new_player):
    player = at_the_table(new_player)
    player.page.locator('#now [data-do*="name=pick"]').first.click()
    player.page.emulate_media(media="print")
    expect(player.page.locator("#now .models > li")).to_be_visible()
    expect(player.page.locator("#actions")).to_be_hidden()


def test_a_laptop_has_both_crews_beside_the_next_step(new_player):
    player = at_the_table(new_player, viewport={"width": 1280, "height": 740})
    for part in ("#now", '[id="card-0.m6"]', '[id="card-1.m6"]'):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=1)
    assert player.faults() == []
