from itertools import count

import pytest

from app.store.disk import Disk, StorageError
from tools.memory import Memory

OLD = {"crew:a": "1|old a", "crew:b": "1|old b"}
CHANGE = {"crew:a": "1|new a", "crew:b": None, "crew:c": "1|new c"}
NEW = {"a": "1|new a", "c": "1|new c"}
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
    disk.commit({"crew:d": "1|d"})
    assert opened(Memory(storage.texts)).shelves["crew"] == NEW | {"d": "1|d"}


def test_another_tab_finishes_the_journal_of_one_that_died():
    storage = Failing(OLD, 100)
    dying, other = opened(storage), opened(storage)
    storage.writes = 2
    dying.commit(CHANGE)
    storage.writes = 100
    other.sync()
    other.commit({"crew:d": "1|d"})
    assert opened(storage).shelves["crew"] == NEW | {"d": "1|d"}


def test_undo_history_goes_before_any_data_does():
    storage = Memory(OLD | {"undo:home:1": "+" * 900}, capacity=1100)
    disk = opened(storage)
    disk.commit({"crew:c": "1|" + "c" * 300})
    assert not disk.trouble
    assert storage.texts.keys() == {"crew:a", "crew:b", "crew:c", "revision"}


def test_what_another_tab_saved_meanwhile_is_set_aside_not_lost():
    storage = Failing(OLD, 0)
    stuck = opened(storage)
    stuck.commit({"crew:a": "1|mine"})
    storage.writes = 100
    opened(storage).commit({"crew:a": "1|theirs"})
    stuck.sync()
    after = opened(storage)
    assert after.get("crew:a") == "1|mine"
    assert list(after.shelves["aside"].values()) == ['{"key": "crew:a", "text": "1|theirs"}']


def test_a_garbled_journal_is_set_aside():
    disk = opened(Memory(OLD | {"journal": '{"crew:a": "1|ne'}))
    assert disk.get("crew:a") == "1|old a"
    assert len(disk.shelves["aside"]) == 1


def test_a_newer_save_is_left_untouched():
    texts = OLD | {"crew:z": "3|from the future"}
    storage = Memory(texts)
    disk = opened(storage)
    disk.commit(CHANGE)
    assert (disk.trouble, storage.texts) == ("newer", texts)
