import re
from dataclasses import dataclass, field
from typing import Literal

import pytest

from app.store import codec
from pickings.dice import Formula
from pickings.errors import Invalid
from pickings.limits import within


@dataclass(frozen=True)
class Sample:
    level: int = 1
    name: str = ""
    locked: bool = False
    weight: float | None = None
    tools: tuple[str, ...] = ()
    dice: Formula | None = None
    doses: dict[str, int] = field(default_factory=dict)
    lines: dict[int, str] = field(default_factory=dict)
    size: Literal["tiny", 1] | Literal["huge"] | None = None

    def __post_init__(self):
        within("Level", self.level, 1, 30)


def test_keys_that_are_numbers_come_back_from_json():
    sample = Sample(lines={0: "skip", 12: "note"})
    assert codec.decode(codec.parse(codec.compact(codec.encode(sample))), Sample) == sample
    with pytest.raises(Invalid, match="whole number"):
        codec.decode({"lines": {"first": "skip"}}, Sample)


def test_defaults_are_left_out_and_dice_are_notation():
    sample = Sample(level=3, dice=Formula.parse("2d6"))
    assert codec.encode(sample) == {"level": 3, "dice": "2d6"}
    assert codec.decode({"level": 3, "dice": "2d6"}, Sample) == sample


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ({"locked": "no"}, "True or false is expected (at locked)"),
        ({"level": "3"}, "A whole number is expected (at level)"),
        ({"level": True}, "A whole number is expected (at level)"),
        ({"level": 31}, "Level must be a whole number from 1 to 30"),
        ({"name": 5}, "Text is expected (at name)"),
        ({"name": "\ud800"}, "(at name)"),
        ({"weight": float("nan")}, "A number is expected (at weight)"),
        ({"tools": "saw"}, "A list is expected (at tools)"),
        ({"doses": {"jet": 1.5}}, "A whole number is expected (at doses['jet'])"),
        ({"doses": [["jet", 1]]}, "(at doses)"),
        ({"size": "vast"}, "One of these is expected: tiny, 1, huge, None (at size)"),
        ({"size": True}, "(at size)"),
        ({"tools": ["saw", 1, 2]}, "Text is expected (at tools[1])"),
        ({"tools": ["saw"] * 20_001}, "at most 20,000 entries, not 20,001 (at tools)"),
        ({"colour": "red"}, "colour"),
        ([], "named values"),
    ],
)
def test_nothing_is_coerced_or_ignored(value, message):
    with pytest.raises(Invalid, match=re.escape(message)):
        codec.decode(value, Sample)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[" * 65 + "]" * 65, "nested more than 64"),
        ("[[]," * 64 + "1" + "]" * 64, "nested more than 64"),
        ("[[]," * 1000, "nested more than 64"),
        ('{"a": [1, 2', "cut short"),
        ('{"a": "unfinish', "cut short"),
        ('{"a": 1,\n "b" 2}', "garbled at line 2"),
        ("9" * 5000, "far too long"),
    ],
)
def test_unreadable_json_names_its_cause(text, message):
    with pytest.raises(Invalid, match=message):
        codec.parse(text)


def test_brackets_inside_text_are_not_nesting():
    assert codec.parse('["\\"' + "[" * 100 + '"]') == ['"' + "[" * 100]
