"""A store that is full or failing: what the page says, and that its advice works."""

import json
import re
from random import Random

import pytest
from data_phone import add_goods, campaign_of, crew_of, hand_over, previewed, rename
from monkey import Monkey
from phone import Phone

from app.skirmish.records import CREW
from app.store.disk import Disk, is_play
from app.store.storage import StorageError
from app.tables.records import TABLE
from pickings.dice import Formula
from pickings.tables.table import Row, Table
from tools.memory import Memory
from tools.places import ROOT


def with_tables(phone, count, rows=20, first=0):
    """Each row takes about 650 characters."""
    noise = Random(1)
    for number in range(first, first + count):
        lines = [Row(n, n, "Thing", notes=noise.randbytes(1000).hex()) for n in range(1, rows + 1)]
        table = Table(f"t{number}", f"Table {number}", Formula.parse(f"d{rows}"), tuple(lines))
        phone.records.put(TABLE, table)
    phone.app.disk.commit(phone.records.draft)
    return phone.open("/")


def filled(phone):
    """With not one character to spare, even from the undo history."""
    storage = phone.storage
    storage.texts = {key: text for key, text in storage.texts.items() if "undo:" not in key}
    storage.capacity = storage.used()
    return phone.reload()


def test_nothing_is_called_saved_or_imported_that_was_not(phone):
    backup = add_goods(Phone(seed=2), "Rope").backup()
    assert rename(filled(phone), "Rust" * 20).said.startswith("Not saved")
    assert previewed(phone, backup).tap("Merge").said.startswith("Not saved: “Import”")
    assert "Not saved" in phone.open("/rules").text


def test_deleting_frees_room_at_once_and_what_waits_is_then_saved(phone):
    filled(with_tables(phone, 3, rows=2))
    with_tables(phone, 1, rows=5, first=3)
    assert "not yet room enough" in phone.open("/tables/t0").tap("Delete", "screen").said
    assert "table:t0" not in phone.storage.texts
    for table in ("t1", "t2"):
        phone.open(f"/tables/{table}").tap("Delete", "screen")
    mine = phone.backup()
    assert (phone.reply["unsaved"], phone.reload().backup()) == (False, mine)


@pytest.mark.parametrize("button", ["Merge", "Replace"])
def test_whatever_fitted_on_one_device_restores_on_another_and_play_goes_on(phone, button):
    backup = with_tables(phone, 10).backup()
    other = Phone(Memory(capacity=phone.storage.used() + 500), seed=2)
    assert previewed(other, backup).tap(button).said == "Imported."
    assert "journal" not in other.storage.texts
    assert crew_of(rename(other, "Rust").reload()).name == "Rust"
    assert len(other.records.ids(TABLE)) == 10


def test_backups_shows_what_takes_the_room_and_warns_at_four_fifths(phone, monkeypatch):
    used = with_tables(phone, 4).storage.used()
    for share, warned in ((0.79, False), (0.81, True)):
        for module in ("app.data.room", "app.notices"):
            monkeypatch.setattr(f"{module}.CAPACITY", used / share)
        assert ("nearly full" in phone.open("/").text) == warned
        assert ("before it stops saving" in phone.open("/data").text) == warned
    assert re.fullmatch(r"Tables (7.|80)%", phone.element("storage").all("li")[0].text)


@pytest.mark.parametrize(
    ("moment", "kind"),
    [("a finished Game", "game"), ("a visit ended, with own tables and a stash", "location")],
)
def test_old_play_moves_to_a_file_that_brings_it_back(moment, kind):
    moments = json.loads((ROOT / "tests/fixtures/moments-v1.json").read_text(encoding="utf-8"))
    phone = Phone(Memory(moments[moment]["storage"]))
    before, count = phone.backup()["records"], len(phone.app.disk.shelves[kind])
    assert "A year" not in phone.open("/data").element("move-out").text
    phone.now += 366 * 86_400
    phone.open("/data").tap("Export and remove", age="year")
    assert len(phone.app.disk.shelves[kind]) == count
    file = hand_over(phone)
    assert len(phone.reload().app.disk.shelves[kind]) == count - 1
    assert sorted(phone.take_in(file).backup()["records"], key=str) == sorted(before, key=str)


def test_nothing_is_removed_that_has_changed_since_its_file_was_made(phone):
    [effect] = phone.open("/data").tap("Move out: My crew").effects
    assert "nothing was removed" in rename(phone, "Rust").send(effect["after"]).problem["message"]


class Flaky(Memory):
    rate = 0

    def __init__(self, seed):
        super().__init__()
        self.random = Random(seed)

    def set(self, key, text):
        if self.random.random() < self.rate:
            raise StorageError(full=self.random.random() < 0.5)
        super().set(key, text)


def play_on(disk):
    texts = {
        f"{s}:{name}": text for s, shelf in disk.shelves.items() for name, text in shelf.items()
    }
    return {key: text for key, text in texts.items() if is_play(key)}


def after_a_restart(storage):
    disk = Disk(Memory(storage.texts), str)
    disk.sync()
    return play_on(disk)


def follow_the_advice(phone):
    for _ in range(30):
        if not phone.open("/").reply["unsaved"]:
            return
        phone.tap("Make room", "not-saved").tap("Move out")
        hand_over(phone)
    raise AssertionError("the advice never ends")


@pytest.mark.parametrize("seed", range(2))
def test_what_was_called_saved_is_there_after_any_restart_and_the_advice_saves_the_rest(seed):
    random, storage = Random(seed), Flaky(seed)
    first = filled(with_tables(Phone(storage, seed), 8, rows=2))
    monkeys = [Monkey(first, seed), Monkey(Phone(storage, seed + 10), seed + 10)]
    # For each key, the text last called saved, and every text that a tab has given it since.
    allowed = {key: {text} for key, text in after_a_restart(storage).items()}
    troubles = set()
    for turn in range(1, 241):
        storage.rate = 0.15 * (turn % 40 > 20)
        monkey = monkeys[random.random() < 0.3]
        phone = monkey.phone
        if random.random() < 0.02:
            phone.reload()
        before = play_on(phone.open(phone.address).app.disk)
        monkey.step()
        now, kept = play_on(phone.app.disk), after_a_restart(storage)
        changed = {key for key in before.keys() | now.keys() if before.get(key) != now.get(key)}
        troubles.add(phone.app.disk.trouble)
        if phone.said and not phone.said.startswith("Not saved"):
            assert all(kept.get(key) == now.get(key) for key in changed if "aside" not in key)
        if phone.reply.get("unsaved") is False:
            allowed = {key: {text} for key, text in now.items()}
        for key in changed & allowed.keys():
            allowed[key].add(now.get(key))
        assert [key for key, texts in allowed.items() if kept.get(key) not in texts] == []
        if turn % 80 == 0:
            storage.rate = 0
            for tab in (one.phone for one in monkeys):
                follow_the_advice(tab)
                assert play_on(tab.app.disk) == after_a_restart(storage)
            allowed = {key: {text} for key, text in after_a_restart(storage).items()}
            for tab in (one.phone for one in monkeys):
                tab.open(random.choice(["/skirmish", "/scavenging"]))
    assert troubles == {"", "full", "blocked"}


def test_moving_out_ends_the_warning_though_undo_still_holds_it_all(phone, monkeypatch):
    used = with_tables(phone, 2).storage.used()
    for module in ("app.data.room", "app.notices"):
        monkeypatch.setattr(f"{module}.CAPACITY", used / 0.9)
    hand_over(phone.open("/").tap("Make room", "nearly-full").tap("Move out: Table"))
    assert "nearly full" not in phone.open("/").text
    assert "before it stops saving" not in phone.open("/data").text
    assert len(phone.undo().records.ids(TABLE)) == 2


def test_moving_out_a_table_names_what_used_it(phone):
    campaign = campaign_of(with_tables(phone, 1, rows=2))
    phone.open(f"/scavenging/campaign/{campaign.id}/loot").tap("Armor").fill("assign", table="t0")
    hand_over(phone.open("/data").tap("Move out: Table 0"))
    assert "missing from the campaign “My campaign”" in phone.said


class Shut(Memory):
    shut = True

    def __getattribute__(self, name):
        if name in ("entries", "get", "set", "remove") and self.shut:
            raise StorageError(full=False)
        return super().__getattribute__(name)


@pytest.mark.parametrize("meanwhile", [[], ["Dust"]])
def test_storage_that_opens_late_gives_back_the_players_own(phone, meanwhile):
    rename(phone, "Rust").send("home.settings", theme="dark")
    late = Phone(Shut(phone.storage.texts), seed=2)
    for name in meanwhile:
        rename(late, name)
    late.open("/").storage.shut = False
    assert late.tap("Try again").said == "Everything is saved."
    assert late.reload().reply["theme"] == "dark"
    assert late.open("/skirmish").address == phone.open("/skirmish").address
    names = sorted(head.name for head in late.records.heads(CREW))
    assert {"Rust", *meanwhile} <= set(names)
    assert meanwhile or names == sorted(head.name for head in phone.records.heads(CREW))
