import pytest

from app.skirmish.records import CREW

HOSTILE = '<script type="py">1</script>'


@pytest.fixture
def card(phone):
    return phone.tap("Skirmish").tap("Crew", within="tabs")


def crew(phone):
    return phone.records.get(CREW, phone.address.split("/")[3])


def test_ten_models_from_a_paste_and_duplicates(card):
    card.tap("Add models").tap("Add these models", lines="Boss, Leader, 5 5 6 5 5 5 3, 3\nScav")
    for _ in range(8):
        card.tap("Duplicate Scav")
    names = {model.name for model in crew(card).models}
    assert names == {"Boss", "Scav", *(f"Scav {n}" for n in range(2, 10))}


def test_a_model_is_added_edited_and_deleted(card):
    card.tap("Add models").tap("Add this model", name="Pip", luck="3", perks=["machine"])
    card.tap("Pip").tap("Save the model", health="2", rank="champion")
    [pip] = crew(card).models
    assert (pip.luck, pip.health, pip.rank, pip.perk_ids) == (3, 2, "Champion", ("machine",))
    assert crew(card.tap("Pip").tap("Delete")).models == ()
    assert crew(card.undo()).models == (pip,)


@pytest.mark.parametrize(
    "wrong",
    [{"name": " "}, {"luck": "-1"}, {"health": "0"}, {"agility": "ten"}, {"strength": 10**9}],
)
def test_a_wrong_entry_names_its_field(card, wrong):
    card.tap("Add models").refused("Add this model", **{"name": "Pip"} | wrong)
    assert [card.problem["field"]] == list(wrong)
    assert crew(card).models == ()


def test_the_stash_and_doses_are_corrected_by_hand(card):
    card.tap("Save the Stash", caps="1,200").tap("Reach: one more").tap("XP: one less")
    assert "Parts must be" in card.refused("Save the Stash", parts="-1")
    card.tap("Add Jet").tap("Add Jet").tap("Spend Jet")
    stash = crew(card).stash
    assert (stash.caps, stash.reach, stash.xp, crew(card).doses) == (1200, 1, 0, {"jet": 1})


def test_names_stay_text(card):
    card.tap("Save the name", name=HOSTILE, faction=HOSTILE)
    card.tap("Add models").tap("Add these models", lines=HOSTILE)
    for name in ("Rummage", "Game", "Set up the Game", "Start the Game"):
        assert HOSTILE in card.tap(name).text
        assert not card.page.all("script")
    for name in (HOSTILE, "Melee Attack", "Roll 3 dice", "Done", "Log"):
        assert HOSTILE in card.tap(name).text
        assert not card.page.all("script")


def test_with_no_crew_left_the_door_offers_a_new_one(card):
    card.tap("Delete this crew").tap("Culvert").tap("Delete this crew")
    assert "Make a crew first" in card.open("/skirmish/games").text
    card.open("/skirmish").tap("Make the crew", name="Rats")
    assert "Rats" in card.open("/skirmish").element("stash").text


def test_a_paste_says_what_it_assumed(card):
    lines = "Pip\nRex, 4 4 4 4 4 4 1, 1, Toughness"
    card.tap("Add models").tap("Add these models", lines=lines)
    assert "Default statistics, since none were given: Pip." in card.said
    assert "“Toughness” (Rex)" in card.said


def test_only_the_players_own_tables_are_offered_for_injuries(card):
    assert [option.text for option in card.element("injury-table").all("option")] == [
        "None: roll a plain d10"
    ]
