"""Random play of the whole app, with hostile text, failing storage and mutated backups."""

import json
from random import Random

import pytest
from monkey import HOSTILE, Monkey, tour
from phone import Phone

from tools.memory import Memory, Recorder

NEVER_OURS = {"script", "img", "iframe", "py-script", "py-config", "style"}
ODD_VALUES = (None, "", "x", -1, 0, 1, 2, 99, 10**9, 10**30, 1.5, True, [], {}, [1], HOSTILE[0])


def games(phone):
    """What a device holds, decoded."""
    return sorted(phone.backup()["records"], key=lambda line: (line["kind"], line["data"]["id"]))


def saved(storage):
    reopened = Phone(Memory(storage.texts)).app.disk
    assert not reopened.trouble
    return {shelf: texts for shelf, texts in reopened.shelves.items() if texts}


def assert_inert(phone):
    for element in phone.page.walk():
        assert element.tag not in NEVER_OURS, phone.address
        assert not [a for a in element.attributes if a.startswith(("on", "py-"))], phone.address
        assert element.get("href", "#").startswith(("#", "licences")), phone.address


@pytest.mark.parametrize("seed", range(3))
def test_hostile_text_stays_text_on_every_screen(seed):
    phone = Phone(seed=seed)
    monkey = Monkey(phone, seed, HOSTILE)
    shown = set()
    for _ in range(500):
        assert_inert(monkey.step())
        shown.update(word for word in HOSTILE if word in phone.text)
    assert len(shown) >= len(HOSTILE) / 2
    elsewhere = Phone().take_in(json.dumps(phone.backup()), "Replace")
    for visited in tour(elsewhere):
        assert_inert(visited)


def test_a_failure_at_any_write_reopens_to_before_or_after_the_action():
    storage = Recorder()
    monkey = Monkey(Phone(storage), 11)
    after, failures = saved(storage), 0
    for _ in range(800):
        storage.moments.clear()
        monkey.step()
        before, after = after, saved(storage)
        for moment in storage.moments:
            assert saved(moment) in (before, after)
            failures += 1
    assert failures > 1000


@pytest.mark.parametrize("seed", range(2))
def test_every_state_of_a_random_play_survives_export_and_import(seed):
    phone, other = Phone(seed=seed), Phone(seed=99)
    monkey, last = Monkey(phone, seed), None
    for _ in range(200):
        backup = monkey.step().backup()
        if backup != last:
            assert games(other.take_in(json.dumps(backup), "Replace")) == games(phone)
        last = backup


def test_opening_screens_changes_nothing():
    phone = Monkey(Phone(), 3).play(400)
    before = dict(phone.storage.texts)
    assert len(list(tour(phone))) > 30
    assert phone.storage.texts == before


def places_in(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places_in(inner)


def mutate(backup, random):
    record = random.choice(backup["records"])
    places = list(places_in(record if random.random() < 0.95 else backup))
    holder, key = random.choice(places)
    alike = [h[k] for h, k in places if type(h[k]) is type(holder[key])]
    match random.randrange(5):
        case 0:
            del holder[key]
        case 1:
            holder[key] = random.choice(ODD_VALUES)
        case 2 if isinstance(holder[key], int):
            holder[key] += random.choice((-1, 1, 50))
        case _:
            holder[key] = json.loads(json.dumps(random.choice(alike)))


@pytest.mark.parametrize("seed", range(2))
def test_a_mutated_backup_is_refused_or_opens_and_plays(seed):
    random = Random(seed)
    original = json.dumps(Monkey(Phone(seed=seed), seed + 20).play(400).backup())
    outcomes = []
    for _ in range(40):
        backup = json.loads(original)
        mutate(backup, random)
        phone = Phone().open("/data").fill("import-form", text=json.dumps(backup))
        outcomes.append(bool(phone.problem))
        if not phone.problem:
            phone.send("data.import", mode="merge")
            assert not phone.reload().backup().get("damaged")
            for visited in tour(phone, 30):
                assert "Cannot be shown" not in visited.reply["title"], visited.text
            Monkey(phone, seed).play(10)
    assert 5 < sum(outcomes) < 35
