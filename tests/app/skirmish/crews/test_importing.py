import json

import pytest
from builder_files import CAPS, RATING, as_json, as_xml, zipped
from phone import Phone
from skirmish_phone import crew


def chosen(phone, data, name="crew.rosz"):
    return phone.open("/skirmish/import").upload("roster-file", "file", name, data)


def loaded(phone, *files):
    phone.open("/skirmish/catalogues")
    for data in files:
        phone.upload("catalogue-file", "file", "file", data)
    return phone


def test_a_roster_is_previewed_and_a_changed_one_updates_its_crew(phone):
    chosen(phone, zipped(as_xml("roster", CAPS.roster()))).reload()
    assert "5 models · Rating 105" in phone.text
    assert "Storm (3)" in phone.element("listed").text
    first = crew(phone.tap("Import as a new crew").tap("Save the Stash", caps="70"))
    chosen(phone, as_json(CAPS.roster(deckhands=2, luck=4)))
    assert "Changed: Nell. Not in this roster, so removed: Deckhand 3." in phone.text
    second = crew(phone.tap("Update Low Tide"))
    assert (second.id, second.stash.caps, second.models[0].luck) == (first.id, 70, 4)
    assert [m.id for m in second.models] == [m.id for m in first.models[:4]]
    assert crew(phone.undo()) == first


@pytest.mark.parametrize("data", [zipped(b"<roster>")[:-9], b"<roster>" + b"<a>" * 99])
def test_a_bad_file_changes_nothing(phone, data):
    before = phone.backup()["records"]
    assert chosen(phone, data).problem["field"] == "file"
    assert loaded(phone, data).problem["field"] == "file"
    assert phone.backup()["records"] == before


def test_a_list_says_what_it_assumed_and_asks_what_it_cannot_tell(phone):
    lines = "Pip\nRex, 4 4 4 4 4 4 1, 1, Toughness\nInitiate 1 3 4 3 3 4 5 2"
    phone.tap("Skirmish").tap("Crew", within="tabs").tap("Add models").tap("Preview", lines=lines)
    assert "Pip: no statistics were given" in phone.text
    assert "Rex: “Toughness” is kept as a note" in phone.text
    assert "line 3" in phone.refused("Add these models")
    last = crew(phone.tap("Initiate 1: S3").tap("Add these models")).models[-1]
    assert (last.name, last.strength, last.luck) == ("Initiate 1", 3, 2)


@pytest.mark.parametrize("order", [1, -1])
def test_a_crew_is_built_from_a_catalogue_that_backups_keep(phone, order):
    first, second = RATING.catalogue()[::order]
    assert ("game system" if order == 1 else "catalogue") in loaded(phone, first).said
    loaded(phone, second).tap("Skipper with Net sling")
    phone.tap("Deckhand with Gaff").tap("Deckhand with Gaff")
    assert "Rating 55" in phone.element("running").text
    assert "Rating 43" in phone.tap("Remove Deckhand 2").element("running").text
    built = crew(phone.tap("Done"))
    assert (built.faction, built.models[0].weapons[0].test) == ("Ferryfolk", "3A")
    other = Phone(seed=2).take_in(json.dumps(phone.backup()))
    assert "Ferry carbine" in other.open("/skirmish/catalogues").tap("Ferryfolk").text


def test_right_to_left_names_keep_their_order_in_the_update_notice(phone):
    phone.open("/skirmish/import").tap("Preview", lines="Crew: Reds\nAda").tap("Import as")
    phone.open("/skirmish/import").tap("Preview", lines="Crew: Reds\nAda\nבן דוד\nسارة")
    assert "New: \u2068בן דוד\u2069, \u2068سارة\u2069." in phone.element("changes").text
