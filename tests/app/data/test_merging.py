"""Two devices, or a device and its older backup, made one."""

import json

import pytest
from data_phone import (
    add_goods,
    campaign_of,
    crew_of,
    goods_of,
    previewed,
    rename,
    twin,
    with_location,
)
from phone import Phone

from app import log
from app.scavenging.records import CAMPAIGN, LOCATION
from app.skirmish.records import CREW


def logged(phone):
    return [line.text for line in log.newest_first(phone.records, campaign_of(phone).id)][::-1]


def record(backup, kind):
    return next(line["data"] for line in backup["records"] if line["kind"] == kind)


def test_an_older_backup_takes_nothing_from_the_stash_and_the_preview_names_it(phone):
    older = add_goods(phone, "Rope").backup()
    add_goods(phone, "Lamp", "Saw")
    shown = previewed(phone, older).element("merge").text
    assert "the stash of “My campaign”" in shown
    assert "nothing would go. This device’s is the newer" in shown
    assert goods_of(phone.tap("Merge")) == ["Lamp", "Rope", "Saw"]


def test_two_devices_logs_and_finds_are_joined_in_order_and_only_once(phone):
    other = twin(add_goods(phone, "Rope"))
    for number in range(24):
        for device, name in ((phone, f"Mine {number}"), (other, f"Theirs {number}")):
            device.now += 120
            add_goods(device, name)
    names = ["Rope", *(f"{who} {n}" for n in range(24) for who in ("Mine", "Theirs"))]
    theirs = other.backup()
    assert "joins 24 log lines" in previewed(phone, theirs).text
    phone.tap("Merge")
    assert [name in line for name, line in zip(names, logged(phone), strict=True)] == [True] * 49
    assert goods_of(phone) == sorted(names)
    assert logged(previewed(phone, theirs).send("data.import", mode="merge")) == logged(phone)
    assert logged(other.take_in(json.dumps(phone.backup()))) == logged(phone)
    assert len(logged(phone)) == 49


@pytest.mark.parametrize(("later", "kept", "gone"), [(60, "Dust", "Rust"), (-60, "Rust", "Dust")])
def test_the_newer_is_kept_unless_the_other_is_chosen(phone, later, kept, gone):
    theirs = rename(twin(phone, later), "Dust").backup()
    previewed(rename(phone, "Rust"), theirs)
    [chosen] = [e.parent for e in phone.element("merge").all("input") if e.has("checked")]
    assert "Newer" in chosen.text
    assert f"this would go: name “{gone}”" in chosen.text
    assert crew_of(phone.tap("Merge")).name == kept

    other_side = {f"crew:{crew_of(phone).id}": "device" if later > 0 else "file"}
    phone = phone.undo() if later > 0 else phone
    assert crew_of(previewed(phone, theirs).tap("Merge", **other_side)).name == gone


@pytest.mark.parametrize("button", ["Merge", "Replace"])
@pytest.mark.parametrize("says_what_was_open", [True, False])
def test_a_restore_on_a_new_device_opens_the_players_own(phone, button, says_what_was_open):
    add_goods(phone, "Rope").open("/skirmish").tap("Rummage", "now")
    backup = phone.backup()
    if not says_what_was_open:
        del backup["recent"]
    new = previewed(Phone(seed=2), backup).tap(button)
    for kind in (CREW, CAMPAIGN):
        assert sorted(new.records.ids(kind)) == sorted(phone.records.ids(kind))
    assert new.open("/skirmish").address == phone.open("/skirmish").address
    assert goods_of(new) == ["Rope"]


def test_a_restore_opens_the_players_own_on_a_device_that_was_only_tried_out(phone):
    backup = rename(phone, "Rust").backup()
    tried = Phone(seed=2).open("/skirmish").tap("Rummage", "now")
    assert "Rust" in previewed(tried, backup).tap("Merge").open("/skirmish").element("screen").text


def test_starters_that_have_been_used_stay(phone):
    with_location(rename(phone, "Rust"))
    previewed(phone, Phone(seed=2).backup()).tap("Merge")
    assert "Rust" in [head.name for head in phone.records.heads(CREW)]
    assert len(phone.records.ids(CAMPAIGN)) == 2


def test_undoing_an_import_never_strands_a_location_made_since(phone):
    previewed(phone, add_goods(Phone(seed=2), "Rope").backup()).tap("Merge")
    [location] = phone.open("/scavenging").send("scavenging.new_location").records.heads(LOCATION)
    assert f"strand the location “{location.name}”" in phone.open("/data").refused("Undo", "bar")
    phone.open("/scavenging").undo().open("/data").undo()
    assert goods_of(phone) == []


def test_an_id_shared_across_kinds_is_refused_in_the_file_or_against_the_device(phone):
    with_location(phone)
    backup = phone.backup()
    record(backup, "crew")["id"] = campaign_of(phone).id
    crew_alone = backup | {"records": [r for r in backup["records"] if r["kind"] == "crew"]}
    for device, file in ((Phone(seed=2), backup), (phone, crew_alone)):
        assert "the same id as a campaign" in device.open("/data").refused(
            "Preview", text=json.dumps(file)
        )


def test_records_that_refer_to_nothing_are_repaired_in_the_preview(phone):
    location = with_location(phone)
    backup = phone.open("/skirmish").tap("Rummage", "now").backup()
    backup["records"] = [r for r in backup["records"] if r["kind"] in ("location", "log")]
    other = previewed(Phone(seed=2), backup)
    assert "“Recovered campaign”, stands in" in other.text
    assert "is left out" in other.text
    other.tap("Merge")
    assert other.records.get(CAMPAIGN, location.campaign).name == "Recovered campaign"
    assert other.records.get(LOCATION, location.id) == location


def test_a_location_that_belongs_to_a_crew_is_refused(phone):
    with_location(phone)
    backup = phone.backup()
    record(backup, "location")["campaign"] = crew_of(phone).id
    assert "which is no campaign" in phone.open("/data").refused("Preview", text=json.dumps(backup))


def test_a_newer_file_of_one_crew_offers_to_update_it(phone):
    crew = crew_of(phone)
    file = rename(twin(phone), "Dust").backup(kind="crew", one=crew.id)
    assert crew_of(previewed(phone, file).tap("Update My crew")).name == "Dust"
