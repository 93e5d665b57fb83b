import pytest

from pickings.matching import matches, ranked


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("moth's", "Moth’s Garage"),
        ("moth’s", "Moth's Garage"),
        ("moths gar", "Moth’s Garage"),
        ("cafe", "Café Żółw"),
        ("ZOLW café", "Cafe Żółw"),
        ("radx", "Rad-X"),
        ("rad x", "Rad-X"),
        ("rummaging", "Rummage"),
        ("jamming", "it jams"),
        ("batteries", "Car battery"),
        ("lockpicking", "Picking a lock"),
        ("倉", "倉庫"),
        ("  ", "anything"),
    ],
)
def test_what_people_type_is_found(typed, text):
    assert matches(typed, text)


@pytest.mark.parametrize(
    ("typed", "text"),
    [("rope lamp", "Rope"), ("ring", "Rust"), ("lockpick", "Padlock"), ("?", "Rope")],
)
def test_what_is_not_there_is_not(typed, text):
    assert not matches(typed, text)


def test_a_name_beats_a_mention_and_a_whole_word_a_part():
    things = [("Door", "has a lock"), ("Clock", ""), ("Rope", ""), ("Old lock", "")]
    assert [name for name, _ in ranked("lock", things, tuple)] == ["Old lock", "Clock", "Door"]
