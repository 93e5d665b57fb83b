"""Saves, backups, imports and links, as a player meets them."""

import json
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace

import pytest
from data_phone import crew_of, rename, twin, with_location
from phone import SITE, Phone

from app import links, routing
from app.data import bundle
from app.scavenging.records import CAMPAIGN, LOCATION
from app.skirmish.records import CREW
from app.store import history
from app.store.storage import StorageError
from app.tables.records import TABLE
from tools.memory import Memory


def kinds_in(backup):
    return [(line["kind"], line.get("supporting", False)) for line in backup["records"]]


def link_on(phone):
    return next(e.get("value") for e in phone.page.all("input") if e.has("readonly"))


def refusal(phone, data):
    before = dict(phone.storage.texts)
    phone.open("/data").upload("import-form", "file", "backup.json", data)
    assert (phone.problem["field"], phone.storage.texts) == ("file", before)
    return phone.problem["message"]


def test_an_error_in_an_action_changes_nothing_and_leaves_the_page_usable(phone, monkeypatch):
    def broken(tap):
        tap.records.put(CREW, replace(crew_of(phone), name="Half done"))
        raise ZeroDivisionError

    monkeypatch.setitem(routing.ACTIONS, "home.broken", (broken, ""))
    before = dict(phone.storage.texts)
    reply = phone.app.answer({"address": "/", "action": "home.broken"})
    assert "Nothing was changed" in reply["problem"]["message"]
    assert (phone.storage.texts, crew_of(phone).name) == (before, "My crew")
    assert "Rust" in rename(phone, "Rust").text


def test_undo_and_redo_are_named_survive_a_reload_and_bring_back_the_dice(phone):
    phone.open("/skirmish").will_roll(9, 4).tap("Rummage", "now").reload()
    assert "Rummage" in phone.find("Undo", "bar").name
    assert "Total" not in phone.undo().text
    assert "9 4 Total 13" in phone.reload().will_roll(1, 1).redo().text


def test_real_dice_can_be_taken_back_finished_by_the_app_or_cancelled(phone):
    phone.open("/skirmish").tap("7").reload()
    assert "die 2 of 2" in phone.text
    assert phone.refused("Enter", numbers=11) == "A d10 gives 1 to 10, not 11."
    assert "die 1 of 2" in phone.tap("Take back").text
    assert "3 5 Total 8" in phone.give(3).will_roll(1, 5).tap("Roll the rest").text
    assert not phone.undo().tap("2").tap("Cancel").reload().keypad


def test_blocked_storage_still_plays_and_exports():
    class Blocked:
        def __getattr__(self, _):
            raise StorageError(full=False)

    phone = rename(Phone(Blocked()), "Rust")
    assert "Not saved" in phone.text
    assert "Rust" in json.dumps(phone.backup())


def test_a_damaged_record_is_set_aside_and_the_rest_opens(phone):
    key = f"crew:{crew_of(phone).id}"
    phone.storage.texts[key] = damaged = phone.storage.texts[key][:-5]
    assert "1 damaged record" in phone.reload().open("/skirmish").text
    phone.tap("Rummage", "now").reload().open("/data").tap("Download damaged")
    assert json.loads(phone.effects[0]["text"])["damaged"] == [{"key": key, "text": damaged}]
    assert "damaged" not in phone.tap("Discard").backup()
    assert phone.undo().backup()["damaged"] == [{"key": key, "text": damaged}]


def test_importing_over_a_damaged_record_keeps_the_damaged_text(phone):
    text, key = json.dumps(phone.backup()), f"crew:{crew_of(phone).id}"
    phone.storage.texts[key] = "1|garbled"
    assert crew_of(phone.reload().take_in(text)).name == "My crew"
    assert phone.backup()["damaged"] == [{"key": key, "text": "1|garbled"}]


def test_a_location_brings_its_campaign_and_tables_but_never_replaces_them(phone):
    location = with_location(phone)
    phone.open("/tables/starter-armor").tap("Copy to edit")
    [table] = phone.records.ids(TABLE)
    phone.open(f"/scavenging/campaign/{location.campaign}/loot").tap("Armor")
    phone.fill("assign", table=table)
    export = phone.backup(kind="location", one=location.id)
    assert kinds_in(export) == [("location", False), ("campaign", True), ("table", True)]

    other = Phone(seed=2).take_in(json.dumps(export))
    assert other.records.get(LOCATION, location.id) == location
    export["records"][1]["data"]["name"] = "Stale"
    assert "Nothing to add" in other.open("/data").tap("Preview", text=json.dumps(export)).text


def test_a_campaign_brings_all_that_belongs_to_it(phone):
    location = with_location(phone)
    phone.will_roll(20).tap("Search", "screen")
    kinds = {kind for kind, _ in kinds_in(phone.backup(kind="campaign", one=location.campaign))}
    assert kinds == {"campaign", "location", "stash", "log"}


def test_merging_adding_and_replacing_can_each_be_undone(phone):
    text = json.dumps(rename(twin(phone), "Dust").backup())
    with_location(rename(phone, "Rust"))
    mine = phone.backup()["records"]
    for button, name, locations in (
        ("Merge", "Dust", 1),
        ("Replace", "Dust", 0),
        ("Add only", "Rust", 1),
    ):
        phone.take_in(text, button)
        assert (crew_of(phone).name, len(phone.records.ids(LOCATION))) == (name, locations)
        assert (phone if name == "Rust" else phone.reload().undo()).backup()["records"] == mine


def test_the_same_file_twice_makes_no_duplicates(phone):
    text = json.dumps(Phone(seed=2).backup())
    once = phone.take_in(text).backup()
    assert "Nothing to add" in phone.tap("Preview", text=text).text
    assert phone.send("data.import", mode="merge").backup() == once
    assert len(phone.records.ids(CREW)) == 2


def test_with_no_room_for_undo_a_backup_is_offered_first(phone, monkeypatch):
    text = json.dumps(Phone(seed=2).backup())
    assert "Download a backup" not in phone.open("/data").tap("Preview", text=text).text
    monkeypatch.setattr(history, "BUDGET", 100)
    assert "Download a backup" in phone.open("/data/import").text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_as_an_editor_saves_it(phone, encoding, line_end):
    backup = rename(Phone(seed=2), "Žofia 倉庫").backup()
    data = json.dumps(backup, indent=2, ensure_ascii=False).replace("\n", line_end).encode(encoding)
    phone.open("/data").upload("import-form", "file", "b.json", data).tap("Replace")
    assert phone.backup() == backup


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: '{"name": "A Foundry table", "results": []}', "not a Pickings file"),
        (lambda text: "1-3,Rope", "not a Pickings file"),
        (lambda text: text.replace('"version": 2', '"version": 3'), "newer Pickings"),
        (lambda text: text.replace('"My crew"', "7"), "Text is expected (at name)"),
        (lambda text: text.replace('"My crew"', '"A", "stash": {"caps": -1}'), "Caps must be"),
        (lambda text: text.replace('"crew"', '"dragon"'), "unknown kind"),
        (lambda text: '{"a":' * 100_000, "nested more than 64"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(phone, change, cause):
    assert cause in refusal(phone, change(json.dumps(phone.backup())).encode())


def test_a_file_past_the_size_limit_is_refused():
    with pytest.raises(ValueError, match="limit of 64 MB"):
        bundle.from_bytes(b" " * 64_000_001)


def test_a_rescue_file_has_its_journal_finished_and_its_damage_set_aside(phone):
    key = f"crew:{crew_of(phone).id}"
    entries = dict(phone.storage.texts) | {"table:bad": "1|oops"}
    entries["journal"] = json.dumps({key: rename(phone, "Rust").storage.texts[key]})
    other = Phone(seed=2).take_in(
        json.dumps({"format": "pickings-rescue", "entries": entries}), "Replace"
    )
    assert crew_of(other).name == "Rust"
    assert other.backup()["damaged"] == [{"key": "table:bad", "text": "1|oops"}]


def test_a_crew_travels_in_a_link_and_is_previewed_first(phone):
    crew = next(
        phone.records.get(CREW, h.id) for h in phone.records.heads(CREW) if h.about["models"]
    )
    url = link_on(phone.open(f"/skirmish/crew/{crew.id}").tap("Share"))
    assert url.startswith(SITE + "#")
    other = Phone(seed=2).open("/data").tap("Preview", text=f" {url}\n")
    assert crew.models[-1].name in other.text
    assert other.records.get(CREW, crew.id) is None
    assert other.tap("Add this crew").records.get(CREW, crew.id) == crew
    assert "on this device already" in other.open(url.partition("#")[2]).text


def test_a_shared_location_joins_the_chosen_campaign(phone):
    location = with_location(phone)
    url = link_on(phone.open(f"/data/share/location/{location.id}"))
    other = Phone(seed=2).open(url.partition("#")[2]).tap("Add this location")
    added = other.records.get(LOCATION, location.id)
    assert (added.places, [added.campaign]) == (location.places, other.records.ids(CAMPAIGN))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zlib.compress(b" " * 50_000_000), "unpacks to more than"),
        (zlib.compress(b"[" * 10_000), "nested more than"),
        (zlib.compress(b'{"format": "pickings"}')[:-6], "cut short"),
        (b"nonsense", "garbled"),
    ],
    ids=["huge", "deep", "cut", "garbled"],
)
def test_a_bad_link_is_refused_with_its_cause(phone, data, cause):
    assert cause in phone.open(f"/data/add/{urlsafe_b64encode(data).decode()}").text


def test_the_reminder_comes_after_much_change_and_goes_with_a_backup():
    phone = Phone(Memory())
    for number in range(150):
        assert "A lot has happened" not in phone.text
        rename(phone, f"Crew {number}")
    assert "A lot has happened" in phone.open("/data").text
    phone.send(phone.tap("Export everything").effects[0]["after"])
    phone.now += 3 * 86_400
    assert "Last backup: 3 days ago" in phone.reload().text
    assert "A lot has happened" not in phone.text


def test_a_backup_made_from_a_share_screen_holds_everything(phone):
    assert phone.open(f"/data/share/crew/{crew_of(phone).id}").backup()["whole"]


def test_a_backup_is_named_by_the_local_date(phone):
    phone.now, phone.device["utc_offset"] = 1_798_761_600 + 3_600, -5 * 3_600  # 2027 began in UTC
    assert phone.send("data.export").effects[0]["name"] == "pickings-backup-2026-12-31.json"


@pytest.mark.parametrize(
    ("models", "cause"),
    [([{}] * 200_000, "more than 20,000 parts"), ([{}] * 9_000, "(at models[0]")],
)
def test_a_link_with_a_horde_of_models_is_refused_at_once(phone, models, cause):
    crew = {"kind": "crew", "data": {"id": "a", "name": "Horde", "models": models}}
    link = links.pack({"format": "pickings", "version": 2, "records": [crew]})
    assert cause in phone.open(f"/data/add/{link}").text
