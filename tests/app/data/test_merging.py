"""Two devices, or a device and its older backup, made one."""

import json
import re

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
from monkey import Monkey
from phone import Phone

from app import log
from app.scavenging.goods.records import stash_of
from app.scavenging.goods.traders import TRADER
from app.scavenging.records import CAMPAIGN, LOCATION
from app.skirmish.records import CREW
from pickings.scavenging.goods.cards import Card
from pickings.scavenging.goods.item import Item
from pickings.scavenging.goods.traders import Trader, stocked
from pickings.scavenging.location.hauls import cards_of, visit_finds


def logged(phone):
    return [line.text for line in log.newest_first(phone.records, campaign_of(phone).id)][::-1]


def record(backup, kind):
    return next(line["data"] for line in backup["records"] if line["kind"] == kind)


def test_an_older_backup_takes_nothing_from_the_stash_and_the_preview_names_it(phone):
    older = add_goods(phone, "Rope").backup()
    add_goods(phone, "Lamp", "Saw")
    shown = previewed(phone, older).element("merge").text
    assert "the stash of “My campaign”" in shown
    assert "you would lose nothing. This device’s is the newer" in shown
    assert goods_of(phone.tap("Merge")) == ["Lamp", "Rope", "Saw"]


def test_two_devices_logs_and_finds_are_joined_in_order_and_only_once(phone):
    other = twin(add_goods(phone, "Rope"))
    for number in range(24):
        for device, name in ((phone, f"Mine {number}"), (other, f"Theirs {number}")):
            device.now += 120
            add_goods(device, name)
    names = ["Rope", *(f"{who} {n}" for n in range(24) for who in ("Mine", "Theirs"))]
    theirs = other.backup()
    assert "adds 24 lines to your logs" in previewed(phone, theirs).text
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
    assert re.search(f"You would lose, from .*: the name “{gone}”", chosen.text)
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


def stash_screen(phone):
    return phone.open(f"/scavenging/campaign/{campaign_of(phone).id}/stash")


def set_credits(phone, credits):
    assert not stash_screen(phone).fill("purse", credits=credits).problem
    return phone


def test_a_later_find_on_one_device_does_not_take_back_what_the_other_spent(phone):
    other = twin(set_credits(add_goods(phone, "Rope"), 100), 600)
    phone.now += 60
    set_credits(phone, 40)
    shown = previewed(phone, add_goods(other, "Lamp").backup()).element("merge").text
    assert "part of the stash of “My campaign”" in shown
    assert ": the purses (100)" in shown
    assert goods_of(phone.tap("Merge")) == ["Lamp", "Rope"]
    assert stash_of(phone, campaign_of(phone)).page(0).purses == {"": 40}


def test_adding_only_what_is_new_adds_new_finds(phone):
    theirs = add_goods(twin(add_goods(phone, "Rope")), "Lamp").backup()
    assert "The file adds: Lamp." in previewed(phone, theirs).text
    assert goods_of(phone.tap("Add only what is new")) == ["Lamp", "Rope"]


def test_each_trader_is_named_and_chosen_by_itself(phone):
    def stock(device, at, name):
        device.now += 60
        campaign = campaign_of(device).id
        trader = Trader(f"{campaign}.t{at}", campaign, at)
        device.records.put(TRADER, stocked(trader, [Card(Item(name))]), device.now)
        device.app.disk.commit(device.records.draft)

    for at in ("North", "South"):
        stock(phone, at, "Rope")
    other = twin(phone)
    stock(phone, "North", "Lamp")
    stock(other, "South", "Saw")
    assert "the trader “South”" in previewed(phone, other.backup()).text
    traders = [
        phone.records.get(TRADER, one.id) for one in phone.tap("Merge").records.heads(TRADER)
    ]
    assert [trader.wares[0].card.item.name for trader in traders] == ["Lamp", "Saw"]


@pytest.mark.parametrize("has_the_campaign", [False, True])
def test_a_locations_file_brings_its_finds(phone, has_the_campaign):
    add_goods(phone, "Rope")
    other = twin(phone) if has_the_campaign else Phone(seed=2)
    with_location(phone)
    address, location = phone.address, phone.address.split("/")[3]
    monkey = Monkey(phone, 1)
    for _ in range(200):
        if finds := visit_finds(phone.records.get(LOCATION, location)):
            break
        monkey.step() if location in phone.address else phone.open(address)
    other.take_in(json.dumps(phone.backup(kind="location", one=location)))
    here, there = (cards_of(stash_of(one, campaign_of(phone)), finds) for one in (phone, other))
    assert there == here != []


def crew_link(phone, crew):
    phone.open(f"/data/share/crew/{crew.id}")
    return re.search(r"#(/data/add/[\w-]+)", phone.html)[1]


def test_a_crews_newer_link_updates_the_copy_once_and_an_older_one_warns(phone):
    crew = crew_of(rename(phone, "Rust"))
    first = crew_link(phone, crew)
    other = Phone(seed=2).open(first).tap("Add this crew")
    count = len(other.records.ids(CREW))
    phone.now += 60
    second = crew_link(rename(phone, "Dust"), crew)
    assert "An older copy of this crew" in other.open(second).text
    assert "would replace the name “Rust”" in other.text
    assert other.tap("Update Dust").reload().records.get(CREW, crew.id).name == "Dust"
    assert len(other.records.ids(CREW)) == count
    assert "Update" not in other.open(second).element("offer").text
    assert "newer than the link" in other.open(first).text
    assert other.open(f"/skirmish/crew/{crew.id}").undo().records.get(CREW, crew.id).name == "Rust"
