import pytest
from skirmish_phone import crew

HOSTILE = '<script type="py">1</script>'


@pytest.fixture
def card(phone):
    return phone.tap("Skirmish").tap("Crew", within="tabs")


def pasted(card, lines):
    return card.tap("Add models").tap("Preview", lines=lines).tap("Add these models")


def test_ten_models_from_a_paste_and_duplicates(card):
    pasted(card, "Boss, Leader, 5 5 6 5 5 5 3, 3\nScav")
    for _ in range(8):
        card.tap("Duplicate Scav")
    names = {model.name for model in crew(card).models}
    assert names == {"Boss", "Scav", *(f"Scav {n}" for n in range(2, 10))}


def test_a_model_is_added_edited_and_deleted(card):
    card.tap("Add models").tap("Add this model", name="Pip", luck="3", perks=["machine"])
    card.tap("Pip", within="crew").tap(
        "Save the model", health="2", rank="champion", others="sea legs"
    )
    card.tap("Pip", within="crew").tap("Save the model", **{"text.sealegs": "Never slips"})
    [pip] = crew(card).models
    assert (pip.luck, pip.health, pip.rank, pip.perk_ids) == (3, 2, "Champion", ("machine",))
    assert "sea legs: Never slips" in card.text
    assert crew(card.tap("Pip", within="crew").tap("Delete")).models == ()
    assert crew(card.undo()).models == (pip,)


def test_duplicate_saves_what_was_typed(card):
    pasted(card, "Pip").tap("Pip", within="crew").tap("Duplicate", luck="4")
    assert [(model.name, model.luck) for model in crew(card).models] == [("Pip", 4), ("Pip 2", 4)]


def test_saving_a_model_returns_to_where_the_player_came_from(card):
    address = pasted(card, "Pip").address
    card.tap("Game").tap("Set up the Game")
    game = card.address
    card.open(f"{address}/model/{crew(card, address.split('/')[3]).models[0].id}")
    assert card.tap("Add it", line="Club 3S").tap("Club").tap("Save the weapon")
    assert card.tap("Save the model").address == game


@pytest.mark.parametrize(
    "wrong",
    [{"name": " "}, {"luck": "-1"}, {"health": "0"}, {"agility": "ten"}, {"weapons": "3P"}],
)
def test_a_wrong_entry_names_its_field(card, wrong):
    card.tap("Add models").refused("Add this model", **{"name": "Pip"} | wrong)
    assert [card.problem["field"]] == list(wrong)
    assert crew(card).models == ()


def test_a_weapon_once_typed_can_be_picked_after_its_model_has_gone(card):
    pasted(card, "Pip\nRex").tap("Pip", within="crew").tap(
        "Add it", line='Zip gun, Pistol 6", 2A, Jams, Maim'
    )
    card.tap("Zip gun").tap("Save the weapon", test="3a", **{"text.jams": "On a 10"})
    card.tap("Delete").tap("Rex", within="crew").tap("Zip gun 3A")
    [weapon] = crew(card).models[0].weapons
    assert (weapon.range, weapon.traits[0].text, str(weapon.criticals[0])) == (6, "On a 10", "Maim")


def test_the_season_is_corrected_by_hand(card):
    pasted(card, "Pip (20)").tap("Pip", within="crew").tap("Add the Upgrade", figure="luck")
    card.tap("Add the injury", result="Limp", figure="agility").fill("state", state="absent")
    card.tap("Crew", within="tabs").tap("Save the crew", tier="2", reputation="30")
    text = card.element("crew").text
    assert all(said in text for said in ("Rating 29", "Luck +1", "Limp (Agility −1)", "Absent"))
    card.tap("Pip", within="crew").tap("Remove Luck +1").tap("Remove Limp")
    [pip] = crew(card).models
    assert (pip.luck, pip.agility, crew(card).tier, crew(card).reputation) == (1, 4, 2, 21)


def test_the_stash_and_doses_are_corrected_by_hand(card):
    card.tap("Reach: one more", caps="1,200").tap("XP: one less")
    assert "Parts must be" in card.refused("Save the Stash", parts="-1")
    card.tap("Add Jet").tap("Add Jet").tap("Spend Jet")
    stash = crew(card).stash
    assert (stash.caps, stash.reach, stash.xp, crew(card).doses) == (1200, 1, 0, {"jet": 1})


def test_a_quest_counts_a_quick_rummage_and_undo_counts_it_back(card):
    card.tap("Add the goal", target="2").tap("Add the goal", counts="", text="Bridges", target="1")
    card.tap("Bridges: one more").tap("Rummage", within="tabs").tap("Rummage", within="now")
    assert [goal.count for goal in crew(card.tap("for the Stash")).quest.goals] == [1, 1]
    assert [goal.count for goal in crew(card.undo()).quest.goals] == [0, 1]


def test_names_stay_text(card):
    pasted(card.tap("Save the crew", name=HOSTILE, faction=HOSTILE), HOSTILE)
    for name in ("Rummage", "Game", "Set up the Game", "Start the Game"):
        assert HOSTILE in card.tap(name).text
        assert not card.page.all("script")


def test_with_no_crew_left_the_door_offers_a_new_one(card):
    card.tap("Delete this crew").tap("Culvert").tap("Delete this crew")
    assert "Make a crew first" in card.open("/skirmish/games").text
    card.open("/skirmish").tap("Make the crew", name="Rats")
    assert "Rats" in card.open("/skirmish").element("holdings").text
