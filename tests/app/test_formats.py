"""Real saves of every format version open whole. The fixtures are never edited."""

import json
import re

import pytest
from monkey import Monkey, tour
from phone import Phone

from app.store.stored import VERSION
from tools.memory import Memory
from tools.places import ROOT

VERSIONS = range(1, VERSION)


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
    text = json.dumps(Phone().take_in(fixture("backup", 1), "Replace").backup())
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
