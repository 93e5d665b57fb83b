import json
from itertools import count

import pytest

from app.store.aside import Aside
from app.store.disk import Disk
from app.store.storage import StorageError
from tools.memory import Memory

OLD = {"crew:a": "2|old a", "crew:b": "2|old b"}
CHANGE = {"crew:a": "2|new a", "crew:b": None, "crew:c": "2|new c"}
NEW = {"a": "2|new a", "c": "2|new c"}
ids = count()


def opened(storage):
    disk = Disk(storage, lambda: str(next(ids)))
    disk.sync()
    return disk


class Failing(Memory):
    """Takes `writes` more writes, and refuses all after them."""

    def __init__(self, texts, writes, full=False):
        super().__init__(texts)
        self.writes, self.full = writes, full

    def spend(self):
        self.writes -= 1
        if self.writes < 0:
            raise StorageError(self.full)

    def set(self, key, text):
        self.spend()
        super().set(key, text)

    def remove(self, key):
        self.spend()
        super().remove(key)


@pytest.mark.parametrize("writes", range(1, 7))
def test_once_the_journal_is_written_the_change_is_whole(writes):
    storage = Failing(OLD, writes)
    disk = opened(storage)
    disk.commit(CHANGE)
    assert not disk.trouble
    healthy = Memory(storage.texts)
    assert opened(healthy).shelves["crew"] == NEW
    assert "journal" not in healthy.texts


@pytest.mark.parametrize(("full", "trouble"), [(True, "full"), (False, "blocked")])
def test_a_change_that_cannot_be_saved_waits_in_memory(full, trouble):
    storage = Failing(OLD, 0, full)
    disk = opened(storage)
    disk.commit(CHANGE)
    assert (disk.trouble, disk.shelves["crew"], storage.texts) == (trouble, NEW, OLD)
    storage.writes = 100
    disk.sync()
    assert (disk.trouble, opened(storage).shelves["crew"]) == ("", NEW)


def test_a_journal_that_is_stuck_is_carried_into_the_next():
    storage = Failing(OLD, 1)
    disk = opened(storage)
    disk.commit(CHANGE)
    storage.writes = 1
    disk.commit({"crew:d": "2|d"})
    assert opened(Memory(storage.texts)).shelves["crew"] == NEW | {"d": "2|d"}


def test_another_tab_finishes_the_journal_of_one_that_died():
    storage = Failing(OLD, 100)
    dying, other = opened(storage), opened(storage)
    storage.writes = 2
    dying.commit(CHANGE)
    storage.writes = 100
    other.sync()
    other.commit({"crew:d": "2|d"})
    assert opened(storage).shelves["crew"] == NEW | {"d": "2|d"}


def test_undo_history_goes_before_any_data_does():
    storage = Memory(OLD | {"undo:home:1": "+" * 900}, capacity=1100)
    disk = opened(storage)
    disk.commit({"crew:c": "2|" + "c" * 300})
    assert not disk.trouble
    assert storage.texts.keys() == {"crew:a", "crew:b", "crew:c", "revision"}


def set_aside(disk):
    return [(a.key, a.text) for a in map(Aside.read, disk.shelves["aside"].values())]


def test_what_a_tab_could_not_save_gives_way_to_what_another_did():
    storage = Failing(OLD, 0)
    stuck = opened(storage)
    stuck.commit({"crew:a": "2|mine"})
    storage.writes = 100
    opened(storage).commit({"crew:a": "2|theirs"})
    stuck.sync()
    after = opened(storage)
    assert (after.get("crew:a"), set_aside(after)) == ("2|theirs", [("crew:a", "2|mine")])


@pytest.mark.parametrize("key_from", [0, 1])
@pytest.mark.parametrize("revision_from", [0, 1])
def test_of_two_saves_at_one_instant_one_stands_and_one_is_set_aside(key_from, revision_from):
    # Each tab writes to its own copy of storage, and the browser then keeps the last of each key.
    start = Memory(OLD)
    opened(start).commit({"crew:c": "2|c"})
    copies = [Memory(start.texts), Memory(start.texts)]
    tabs = [opened(copy) for copy in copies]
    for number, tab in enumerate(tabs):
        tab.commit({"crew:a": f"2|tab {number}", f"crew:only{number}": "2|new"})
    shared = copies[0].texts | copies[1].texts
    shared["crew:a"] = copies[key_from].texts["crew:a"]
    shared["revision"] = copies[revision_from].texts["revision"]
    copies[0].texts = copies[1].texts = shared
    for tab in tabs * 2:
        tab.sync()
    settled = dict(shared)
    for tab in tabs:
        tab.sync()
        assert tab.shelves["crew"].keys() == {"a", "b", "c", "only0", "only1"}
        assert tab.get("crew:a") == f"2|tab {key_from}"
        assert set_aside(tab) == [("crew:a", f"2|tab {1 - key_from}")]
    assert shared == settled


def test_tabs_that_take_turns_set_nothing_aside():
    storage = Memory(OLD)
    tabs = [opened(storage), opened(storage)]
    for turn, saves in enumerate([1, 1, 3, 20, 1, 8, 9, 2]):
        tabs[turn % 2].sync()
        for number in range(saves):
            tabs[turn % 2].commit({"crew:a": f"2|{turn}.{number}"})
    assert not set_aside(opened(storage))


def tables(count, size=1000):
    return {f"table:{number}": "2|" + "x" * size for number in range(count)}


@pytest.mark.parametrize("share", [0.4, 0.6, 0.9, 0.99])
def test_whatever_fits_is_saved_once(share):
    change = tables(100)
    storage = Memory(capacity=int(Memory(change).used() / share))
    disk = opened(storage)
    disk.commit(change)
    assert (disk.trouble, storage.texts.keys() - {"revision"}) == ("", change.keys())


def test_a_full_store_can_be_replaced_by_another_as_full():
    storage = Memory(tables(100), capacity=103_000)
    disk = opened(storage)
    disk.commit({key: text.replace("x", "y") for key, text in tables(100).items()})
    assert (disk.trouble, "x" in "".join(opened(storage).shelves["table"].values())) == ("", False)


def test_a_change_that_cannot_fit_leaves_no_part_of_itself():
    storage = Memory(OLD, capacity=50_000)
    disk = opened(storage)
    disk.commit(CHANGE | tables(100))
    assert (disk.trouble, storage.texts) == ("full", OLD)


def test_each_deletion_frees_room_at_once_and_what_waits_is_then_saved():
    storage = Memory(tables(10))
    storage.capacity = storage.used()
    disk = opened(storage)
    disk.commit({"crew:a": "2|" + "a" * 2500})
    for number, trouble in enumerate(["full", "full", ""]):
        disk.commit({f"table:{number}": None})
        assert (f"table:{number}" in storage.texts, disk.trouble) == (False, trouble)
    assert opened(storage).get("crew:a")


def test_a_journal_too_large_to_apply_is_worked_off_without_a_second_copy():
    storage = Memory({"journal": json.dumps(tables(100))}, capacity=105_000)
    assert len(opened(storage).shelves["table"]) == 100
    assert storage.texts == tables(100)


def test_a_garbled_journal_is_set_aside():
    disk = opened(Memory(OLD | {"journal": '{"crew:a": "2|ne'}))
    assert disk.get("crew:a") == "2|old a"
    assert len(disk.shelves["aside"]) == 1


def test_a_newer_save_is_left_untouched():
    texts = OLD | {"crew:y": "3|from", "crew:z": "3|the future"}
    storage = Memory(texts)
    disk = opened(storage)
    disk.commit(CHANGE)
    assert (disk.trouble, storage.texts) == ("newer", texts)
