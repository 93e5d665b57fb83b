"""Undo takes back what was just done here, and names it."""

import pytest
from monkey import Monkey
from phone import Phone

from app.store.disk import is_play


def play_of(phone):
    shelves = phone.app.disk.shelves
    texts = {f"{shelf}:{name}": text for shelf in shelves for name, text in shelves[shelf].items()}
    return {key: text for key, text in texts.items() if is_play(key)}


@pytest.mark.parametrize("seed", range(2))
def test_any_change_has_a_name_and_is_the_next_thing_that_undo_takes_back(seed):
    phone = Phone(seed=seed)
    monkey, undone = Monkey(phone, seed), 0
    for _ in range(250):
        before, address = play_of(phone), phone.address
        monkey.step()
        after = play_of(phone)
        if before == after or phone.said.startswith(("Undone", "Redone")):
            continue
        name = phone.element("undo").name.removeprefix("Undo: ")
        assert name not in ("nothing yet", "Last change"), address
        address = phone.address
        assert phone.undo().said == f"Undone: {name}"
        assert play_of(phone) == before
        assert play_of(phone.redo()) == after
        phone.open(address)
        undone += 1
    assert undone > 30


def test_a_deleted_crews_screen_offers_that_deletion_and_nothing_else(phone):
    phone.open("/scavenging").tap("A quiet place").tap("Search").tap("Stash", "tabs").undo()
    crew = phone.open("/skirmish").tap("Crew", "tabs").address
    phone.tap("Delete this crew").open(crew)
    assert phone.element("undo").name == "Undo: Delete My crew"
    assert phone.element("redo").name == "Redo: nothing yet"
    assert "My crew" in phone.undo().text
    assert phone.open("/skirmish/crew/never").element("undo").name == "Undo: nothing yet"


def test_undoing_what_made_a_screen_returns_to_the_one_before(phone):
    locations = phone.open("/scavenging").address
    assert phone.tap("A quiet place").undo().address == locations
