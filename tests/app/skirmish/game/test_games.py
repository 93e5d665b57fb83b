from dataclasses import replace
from random import Random

import pytest
from phone import Phone
from skirmish_boards import blues, reds, weapon
from skirmish_phone import game, started, stock

from app.skirmish.records import CREW
from pickings.factions.chems import CHEMS
from pickings.factions.crews.model import Model
from pickings.factions.crews.stash import Stash


def now(phone, *names):
    for name in names:
        phone.tap(name, within="now")
    return phone.element("now").text


def test_each_mark_is_one_tap_and_goes_round(phone):
    started(phone, reds())
    for name in ("Fatigue 0 of 2", "Harm 0 of 3", "Injuries 0 of 2", "Radiation 0", "Engaged"):
        phone.tap(name, within="card-0.ada")
    ada = game(phone).sides[0].conditions["ada"]
    assert (ada.fatigue, ada.harm, ada.injuries, ada.radiation, ada.engaged) == (1, 1, 1, 1, True)
    assert "E 3" in phone.element("card-0.ada").text
    assert "Exhausted" in phone.tap("Fatigue 1 of 2: Ada").element("card-0.ada").text
    assert phone.tap("Fatigue 2 of 2: Ada").find("Fatigue 0 of 2: Ada")


def test_a_source_rule_stops_a_rummage_and_a_context_rule_gives_way(phone):
    now(started(phone, reds()), "Ada", "Engaged")
    assert phone.refused("Rummage", within="now") == "Ada is Engaged."
    assert "Ada is Exhausted." in now(phone, "Engaged", "Other Action", "Other Action")
    assert "Jet 21%" in now(phone, "Rummage anyway")


def test_jet_is_one_tap_whichever_model_takes_it(phone):
    started(phone, reds({"jet": 1})).tap("Fatigue 0 of 2: Ada").tap("Fatigue 0 of 2: Cy")
    offers = [button.name[:11] for button in phone.element("doses").all("button")]
    assert offers == ["Jet for Ada", "Jet for Cy "]
    panel = now(phone)
    assert panel.index("Bo") < panel.index("Jet for Ada")
    conditions = game(phone.tap("Jet for Cy")).sides[0].conditions
    assert (conditions["ada"].fatigue, conditions["cy"].fatigue) == (1, 0)


def test_a_dose_shows_how_it_moves_the_odds(phone):
    started(phone, reds({"whiskey": 1}, luck=0))
    # Three dice miss 0.5³ of the time on Strength 5, and 0.3³ on 7.
    assert "Pass 88% → 97%" in now(phone, "Ada", "Test")


def test_an_attack_with_real_dice_survives_a_reload_at_each_step(phone):
    started(phone, reds(), blues())
    now(phone, "Ada", "Open Fire", "Rex", "2 Hits")
    phone.reload().give(1)
    assert "Critical Effect" in now(phone.reload())
    assert "Rex 1 Injury, 1 Harm" in now(phone)
    assert "Rex is Incapacitated" in now(phone, *["Hits: one more"] * 3, "Apply the damage")
    assert now(phone).startswith("Blues")
    assert "Failed" in now(phone.will_roll(9, 9), "Sal", "Roll 2 dice")
    assert now(phone).startswith("Sal: Confusion Test")
    assert "Fled" in phone.tap("Flee").element("card-1.sal").text


def test_a_game_outlives_its_crews(phone):
    now(started(phone, reds(), blues()), "Ada", "Open Fire")
    address = phone.address
    phone.open("/skirmish/crew/blues").tap("Delete this crew")
    assert "Blues is no longer on this device" in phone.open(address).text
    phone.open("/skirmish/crew/reds/model/ada").tap("Delete")
    now(phone.open(address), "Bo", "End the Turn", "Pass")
    phone.tap("End the Game")
    for _ in range(2):
        phone.tap("On to injuries").tap("On to Story").tap("On to chems").tap("Finish")
    assert game(phone).over
    assert phone.records.get(CREW, "blues") is None


def test_twenty_models_make_a_light_page(phone):
    models = tuple(Model(f"m{n}", f"Scav {n}") for n in range(10))
    started(phone, replace(reds(), models=models), replace(blues(), models=models))
    assert len(list(phone.page.walk())) < 320


@pytest.mark.parametrize("seed", range(4))
def test_every_move_that_the_screen_offers_is_accepted(seed):
    random, everything = Random(seed), dict.fromkeys(CHEMS, 3)
    guns = (weapon("3P", ("Area", 2), ("Ignite", 1)), weapon("4S", ("Aim", 1), "Meltdown"))
    perks = ("sticky-fingers", "fortune-finder", "medic", "partygirl")
    first = reds(everything, Stash(scouting=3), perks=perks, weapons=guns)
    second = blues(everything, perks=("machine", "spotter"))
    phone = started(Phone(seed=seed), *(first, second)[: 1 + seed % 2])
    for _ in range(150):
        in_panel = random.random() < 0.85 and not phone.keypad
        buttons = phone.element("now").all("button") if in_panel else phone.controls()
        moves = [
            button
            for button in buttons
            if button.get("data-do").startswith(("skirmish.", "keypad."))
            and not any(word in button.name for word in ("Delete", "Game anyway", ": one "))
        ]
        if moves:
            move = random.choice(moves)
            assert not phone.press(move).problem, move


def test_rad_x_is_not_skipped_by_ending_the_turn_with_an_attack(phone):
    now(started(phone, reds({"rad-x": 1}), blues()), "Ada", "Radiation 0", "Open Fire", "Rex")
    assert "end the Turn" not in now(phone.will_roll(10, 10, 1), "Roll 3 dice")
    assert "End the Turn with Rad-X" in now(phone, "Apply the damage")


def test_an_attack_shows_its_working_and_what_each_dose_would_do(phone):
    started(
        phone,
        reds({"psycho": 1}, luck=0, weapons=(weapon("3P", ("Storm", 1)),)),
        blues({"buffout": 1}),
    )
    panel = now(phone, "Ada", "Open Fire: Gun", "Rex")
    # Endurance 3 needs three Hits on 0.6: 0.216 of three dice, and 0.68256 of five.
    assert "+2 Bonus Dice Injury or worse 22% → 68%" in panel
    assert "Buffout for Rex" in panel
    assert "Dice 4 = Gun 3 + 1 Storm" in now(phone, "Within 10″").replace("\xa0", " ")


def test_a_weapon_is_on_its_card_and_an_unknown_trait_keeps_its_text(phone):
    gun = weapon("4P", ("Aim", 1), ("Whine", 0, "Dogs howl."), "Pierce")
    started(phone, reds(weapons=(gun,)), blues())
    assert "Gun 20″" in phone.element("card-0.ada").text
    opened = phone.tap("Ada", "card-0.ada").element("card-0.ada").text
    assert "Gun Rifle 20″ · 4 dice on Perception · Aim (+1), Whine, Pierce" in opened
    assert "Whine: Dogs howl." in now(phone, "Ada", "Open Fire", "Sal")


def test_the_active_card_is_drawn_once(phone):
    now(started(phone, reds(), blues()), "Ada")
    assert sum(control.name == "Harm 0 of 3: Ada" for control in phone.controls()) == 1


def test_the_tabs_follow_the_crew_whose_step_it_is(phone):
    now(started(phone, reds(), blues()), "Pass")
    assert phone.find("Chems", "tabs").get("href") == "#/skirmish/crew/blues/chems"
    assert phone.tap("Crew", "tabs").address == "/skirmish/crew/blues"


def spend_from_the_list(phone, chem):
    return phone.open("/skirmish/crew/reds").tap(f"Spend {chem}")


def test_a_dose_spent_from_the_list_acts_if_its_moment_has_come(phone):
    now(started(phone, reds({"stimpak": 2})).tap("Harm 0 of 3: Ada"), "Ada")
    address = phone.address
    assert spend_from_the_list(phone, "Stimpak").address == address
    assert game(phone).sides[0].conditions["ada"].harm == 0
    assert "only crossed off" in spend_from_the_list(phone, "Stimpak").said
    assert phone.records.get(CREW, "reds").doses == {}


def test_calmex_from_the_list_leads_to_the_die_that_it_sets(phone):
    stock(phone, CREW, reds({"calmex": 3}))
    assert spend_from_the_list(phone, "Calmex").find("Calmex: 7").closest("details").has("open")
    assert phone.tap("Calmex: 7").records.get(CREW, "reds").rummage.faces == (7,)
    now(started(phone, reds({"calmex": 2})), "Ada")
    assert game(spend_from_the_list(phone, "Calmex").tap("Calmex: 9")).rummage.faces == (9,)


def test_a_move_of_a_step_that_is_past_is_refused(phone):
    end = started(phone, reds()).tap("Ada", "now").find("End the Turn")
    assert "moved on" in phone.press(end).press(end).problem["message"]


def test_perks_are_named_on_the_active_card_and_when_they_pass_a_test(phone):
    started(phone, reds(perks=("machine",), notes="Flamer"))
    assert "Machine · Flamer" in now(phone, "Ada")
    phone.tap("Injuries 0 of 1: Bo").tap("Ada", within="now")
    assert "without rolling: Machine" in phone.said


def test_a_phone_draws_one_crew_at_a_time_and_a_laptop_both_with_the_latest_lines(phone):
    def crews():
        return [e.get("id") for e in phone.page.all("section") if "side-" in e.get("id")]

    phone.device["wide"] = False
    started(phone, reds(), blues())
    assert crews() == ["side-1"]
    phone.tap("Reds", "side-switch")
    assert crews() == ["side-0"]
    phone.device["wide"] = True
    now(phone, "Ada")
    assert crews() == ["side-0", "side-1"]
    assert phone.element("latest").all("p")[0].text == "Ada is Active."
