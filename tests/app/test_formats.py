"""Real saves of every format version open whole. The fixtures are never edited."""

import json
import re

import pytest
from monkey import Monkey, tour
from phone import Phone

from app import format1, upgrade
from app.store.kinds import KINDS
from app.store.storage import CAPACITY
from app.store.stored import VERSION, read_head, version_of, write
from tools.memory import Memory, Recorder
from tools.places import ROOT

VERSIONS = range(1, VERSION + 1)


def fixture(name, version):
    return (ROOT / f"tests/fixtures/{name}-v{version}.json").read_text(encoding="utf-8")


def records(backup):
    return {(line["kind"], line["data"]["id"]): line["data"] for line in backup["records"]}


@pytest.mark.parametrize("version", VERSIONS)
def test_a_backup_and_the_storage_it_came_from_open_alike(version):
    text = fixture("backup", version)
    imported = Phone().take_in(text, "Replace")
    reopened = Phone(Memory(json.loads(fixture("storage", version))))
    assert records(imported.backup()) == records(reopened.backup())
    assert records(imported.backup()).keys() == records(json.loads(text)).keys()
    assert not [visit.address for visit in tour(reopened) if "damaged" in visit.text[:200]]


def test_the_current_version_is_written_as_it_was_read():
    text = fixture("backup", VERSION)
    assert records(Phone().take_in(text, "Replace").backup()) == records(json.loads(text))


def test_the_example_in_the_manual_imports():
    [example] = re.findall(r"```json\n(.*?)```", (ROOT / "docs/data.md").read_text(), re.DOTALL)
    assert "Stimpak" in Phone().take_in(example).open("/skirmish/crew/k3x9w2mq7a").text


MOMENTS = json.loads(fixture("moments", 1))


@pytest.mark.parametrize("name", MOMENTS)
def test_a_moment_of_format_1_opens_whole_and_plays_on(name):
    moment = MOMENTS[name]
    phone = Phone(Memory(moment["storage"]), address=moment["address"])
    assert phone.reply["title"] not in ("Not here", "Cannot be shown"), phone.text
    backup = phone.backup()
    assert not backup.get("damaged")
    keys = {f"{kind}:{record_id}" for kind, record_id in records(backup)}
    assert keys >= {k for k in moment["storage"] if re.match("crew|game|camp|loca|table:", k)}
    Monkey(phone, 1).play(8)


@pytest.mark.parametrize(
    ("link", "words"),
    [("crew", "Ada"), ("location", "Secret vault"), ("players", "A rusty shutter.")],
)
def test_a_link_of_format_1_opens(link, words):
    assert words in Phone().open(json.loads(fixture("links", 1))[link]).text


def opened(name, capacity=CAPACITY):
    return Phone(Memory(MOMENTS[name]["storage"], capacity), address=MOMENTS[name]["address"])


def versions(phone):
    return {version_of(text) for key, text in phone.storage.texts.items() if ":" in key}


@pytest.mark.parametrize("name", ["random play 1", "random play 3"])
def test_the_upgrade_needs_no_spare_room_and_leaves_fresh_heads(name):
    phone = opened(name, Memory(MOMENTS[name]["storage"]).used())
    assert (versions(phone), phone.reply["unsaved"]) == ({VERSION}, False)
    for shelf, head in phone.records.everything():
        text = write(KINDS[shelf], phone.records.get(KINDS[shelf], head.id), head.changed)
        assert head == read_head(head.id, text)


def test_an_upgrade_that_is_interrupted_at_any_write_is_finished_by_the_next_start(monkeypatch):
    monkeypatch.setattr(upgrade, "STEP", 0)
    storage = Recorder(MOMENTS["mid-Game"]["storage"])
    whole = records(Phone(storage).backup())
    assert len(storage.moments) > 20
    for moment in storage.moments:
        assert records(Phone(moment).backup()) == whole
        # The old build saves nothing once it sees any text of a later version.
        untouched = moment.texts == MOMENTS["mid-Game"]["storage"]
        assert untouched or "2|" in "".join(moment.texts.values())


def test_an_edit_to_an_upgraded_record_survives_a_restart():
    phone = opened("a finished Game").open("/skirmish/crew/reds").tap("Save the crew", name="Rust")
    assert "Rust" in phone.reload().element("crew").text


@pytest.mark.parametrize("name", [name for name in MOMENTS if "real dice" in name])
def test_a_waiting_roll_and_old_undo_steps_end_with_a_message(name):
    phone = opened(name).reload()
    assert (phone.keypad, phone.find("Undo", "bar").name) == ("", "Undo: nothing yet")
    assert "was not made: roll it again" in phone.element("upgraded").text
    had_undo = any(key.startswith("undo:") for key in MOMENTS[name]["storage"])
    assert ("Undo starts afresh" in phone.text) == had_undo
    assert "was updated" not in phone.tap("OK", "upgraded").reload().text


def test_a_rescue_file_of_format_1_holds_what_its_storage_did():
    entries = MOMENTS["random play 2"]["storage"]
    rescued = Phone().take_in(
        json.dumps({"format": "pickings-rescue", "entries": entries}), "Replace"
    )
    assert records(rescued.backup()) == records(opened("random play 2").backup())


def test_a_record_that_cannot_be_upgraded_is_set_aside_as_it_was(monkeypatch):
    with monkeypatch.context() as broken:
        broken.setitem(format1._BY_KIND, "game", lambda value: value["absent"])
        phone = opened("mid-Game")
    [aside] = phone.backup()["damaged"]
    assert aside["text"] == MOMENTS["mid-Game"]["storage"][aside["key"]]
    phone.open("/data").tap("Put back")
    assert records(phone.backup()) == records(opened("mid-Game").backup())
