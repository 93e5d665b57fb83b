"""Damage stays small and is named, and nothing that two tabs do is dropped in silence."""

import json

import pytest
from data_phone import add_goods, campaign_of, crew_of, goods_of, rename, with_location
from phone import Phone

from app import log
from app.store.kinds import KINDS
from tools.memory import Memory


@pytest.mark.parametrize(
    ("left", "name"), [(-9, "My campaign"), (20, "My campaign"), (3, "Recovered"), (0, "Recovered")]
)
def test_a_blank_campaign_stands_in_for_one_that_is_cut(phone, left, name):
    location = with_location(add_goods(phone, "Rope"))
    key, whole, backup = f"campaign:{location.campaign}", campaign_of(phone), phone.backup()
    phone.storage.texts[key] = phone.storage.texts[key][:left]
    if not left:
        del phone.storage.texts[key]
    phone.address = "/scavenging"
    assert location.name in phone.reload().element("screen").text
    assert "1 damaged record set aside: the campaign" in phone.element("damaged").text
    assert (campaign_of(phone.reload()).name.startswith(name), goods_of(phone)) == (True, ["Rope"])
    assert "damaged record" not in phone.tap("OK", "damaged").text
    assert campaign_of(phone.take_in(json.dumps(backup))) == whole


@pytest.mark.parametrize("digit", "0179")
def test_a_wrong_version_digit_costs_one_record_and_it_can_be_put_back(phone, digit):
    backup = add_goods(rename(phone, "Rust"), "Rope").backup()
    [key] = [key for key in phone.storage.texts if key.startswith("log:")]
    phone.storage.texts[key] = digit + phone.storage.texts[key][1:]
    assert "the log of “My campaign”" in phone.reload().open("/data").element("damaged").text
    assert not phone.reply["unsaved"]
    assert phone.backup()["records"] == [r for r in backup["records"] if r["kind"] != "log"]
    phone.tap("Put back")
    assert "Rope" in next(log.newest_first(phone.records, campaign_of(phone).id)).text
    assert "damaged" not in phone.backup()


@pytest.mark.parametrize("button", ["Merge", "Replace"])
def test_a_backup_mends_a_log_whose_damage_nothing_had_met(phone, button):
    backup = add_goods(phone, *map(str, range(25))).backup()
    key = max(key for key in phone.storage.texts if key.startswith("log:"))
    phone.storage.texts[key] = phone.storage.texts[key][:-3]
    phone.address = "/"
    phone.reload().take_in(json.dumps(backup), button)
    assert len(list(log.newest_first(phone.records, campaign_of(phone).id))) == 25


def test_a_newer_save_is_left_untouched_and_still_backed_up(phone):
    texts = {key: text.replace("2|", "3|", 1) for key, text in phone.storage.texts.items()}
    later = Phone(Memory(texts)).open("/skirmish")
    assert "from a newer Pickings" in later.text
    kept = {one["key"]: one["text"] for one in later.backup()["damaged"]}
    assert kept[f"crew:{crew_of(phone).id}"] == texts[f"crew:{crew_of(phone).id}"]
    assert later.storage.texts == texts


def test_discarding_discards_even_what_the_backup_has_only_just_found(phone):
    key = f"crew:{crew_of(phone).id}"
    phone.storage.texts[key] = phone.storage.texts[key][:-2]
    phone.address = "/data"
    assert phone.reload().backup()["damaged"]
    assert "damaged" not in phone.open("/data").tap("Discard").reload().backup()


def test_what_a_second_tab_could_not_save_is_announced_and_can_be_put_back(phone):
    other = Phone(phone.storage, seed=2)
    phone.storage.capacity = 0
    assert rename(phone, "Rust" * 20).reply["unsaved"]
    phone.storage.capacity = 100_000
    rename(other, "Dust")
    assert "Two tabs both changed the crew “RustRust" in phone.open("/").text
    assert crew_of(other.reload()).name == "Dust"
    other.tap("See what is set aside").tap("Put back")
    assert crew_of(phone.open("/")).name == "Rust" * 20
    assert "Two tabs" not in phone.text


class Interrupted(Memory):
    """Lets another tab act just before one call."""

    calls, act = -1, None

    def count(self):
        self.calls -= 1
        if self.calls == -1:
            self.act()

    def get(self, key):
        self.count()
        return super().get(key)

    def set(self, key, text):
        self.count()
        super().set(key, text)


@pytest.mark.parametrize("calls", range(11))
def test_whenever_a_second_tab_cuts_in_both_finds_are_kept_or_one_is_announced(calls):
    storage = Interrupted()
    phone = add_goods(Phone(storage), "Rope")
    other = Phone(storage, seed=2)
    storage.calls, storage.act = calls, lambda: add_goods(other, "Saw")
    phone.tap("Add to the stash", name="Lamp")
    assert storage.calls < 0
    for tab in (other, phone, other):
        tab.open("/data")
    if goods_of(other) != ["Lamp", "Rope", "Saw"]:
        assert "Two tabs both changed" in other.text
        other.tap("Put back")
    assert goods_of(other.reload()) == ["Lamp", "Rope", "Saw"]


def test_the_first_screen_names_damage_before_the_games_have_loaded(phone, monkeypatch):
    campaign = campaign_of(add_goods(phone, "Rope")).id
    for key in (f"campaign:{campaign}", f"stash:{campaign}.1"):
        phone.storage.texts[key] = phone.storage.texts[key][:-9]
    phone.reload().open("/")
    for name in KINDS.keys() - {"settings", "notices", "pending", "log"}:
        monkeypatch.delitem(KINDS, name)
    notice = phone.reload().element("damaged").text
    assert "the stash of “My campaign”" in notice
    assert "A blank campaign stands in" in notice
