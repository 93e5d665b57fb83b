from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.store import history, stored
from app.store.disk import Disk
from app.store.history import History
from pickings.errors import Refused
from tools.memory import Memory


def record(body):
    return stored.packed(f'2|["","",{{}},0]\n"{body}"')


def step(disk, name, label, after):
    before = {key: disk.get(key) for key in after}
    disk.commit(after | History(disk, name).note(label, before, after))


@pytest.fixture
def disk():
    return Disk(Memory(), str)


@given(st.lists(st.none() | st.text() | st.text("ab", min_size=1500), min_size=1, max_size=6))
def test_undo_and_redo_pass_through_every_state(bodies):
    disk = Disk(Memory(), str)
    states = [None, *((body and record(body)) or None for body in bodies)]
    for state in states[1:]:
        step(disk, "h", "Change", {"crew:a": state})
    for state in reversed(states[:-1]):
        disk.commit(History(disk, "h").undo("Step"))
        assert disk.get("crew:a") == state
    for state in states[1:]:
        disk.commit(History(disk, "h").redo("Step"))
        assert disk.get("crew:a") == state


def test_a_small_change_to_a_long_record_is_a_small_step(disk):
    text = Random(1).randbytes(100_000).hex()
    disk.commit({"table:a": record(text)})
    step(disk, "h", "Edit", {"table:a": record(f"{text[:90_000]}rope{text[90_000:]}")})
    assert sum(map(len, disk.shelves["undo"].values())) < 200
    disk.commit(History(disk, "h").undo("Step"))
    assert disk.get("table:a") == record(text)


def test_it_reaches_back_a_hundred_actions(disk):
    for number in range(1, 121):
        step(disk, "h", f"Step {number}", {"crew:a": record(number)})
    for _ in range(100):
        disk.commit(History(disk, "h").undo("Step"))
    assert disk.get("crew:a") == record(20)
    assert (History(disk, "h").to_undo, History(disk, "h").to_redo) == ("", "Step 21")


def test_a_new_action_ends_redo_in_its_own_history_only(disk):
    for name in "gh":
        step(disk, name, "First", {f"crew:{name}": record(1)})
        disk.commit(History(disk, name).undo("Step"))
    step(disk, "h", "Second", {"crew:h": record(2)})
    assert (History(disk, "g").to_redo, History(disk, "h").to_redo) == ("First", "")


def test_an_undo_whose_record_has_changed_is_refused(disk):
    step(disk, "g", "Rename", {"crew:a": record(1)})
    step(disk, "h", "Rummage", {"crew:a": record(2)})
    with pytest.raises(Refused, match=r"“Step” cannot be undone.*changed since"):
        History(disk, "g").undo("Step")


def test_the_oldest_steps_go_when_the_budget_is_spent(disk):
    random = Random(1)
    for number in range(40):
        step(
            disk,
            f"h{number % 3}",
            "Edit",
            {f"t:{number % 3}": record(random.randbytes(10_000).hex())},
        )
    assert history.BUDGET * 0.8 < sum(map(len, disk.shelves["undo"].values())) <= history.BUDGET
    assert all(History(disk, f"h{number}").undo("Step") for number in range(3))


@pytest.mark.parametrize("damage", ["+Edit", "+Edit\n[]", '+Edit\n{"crew:a":[0,0,0,"AAAA"]}'])
def test_a_damaged_step_is_refused(disk, damage):
    disk.commit({"undo:h:1": damage})
    with pytest.raises(Refused, match="damaged"):
        History(disk, "h").undo("Step")
