"""Lists whose lines start with their ranges. A wrapped line may start with a number too."""

import re
from itertools import pairwise

from pickings.tables.importers.formats.bare import Item
from pickings.tables.importers.grid import Line, cells_of
from pickings.tables.importers.lines import hangs
from pickings.tables.importers.ranges import DASH, Numbered, chained, numbered_line
from pickings.tables.importers.vocabulary import exact_role
from pickings.tables.table import MOST_ROWS

_RUN_ON = re.compile(
    rf"(?: /|[,;])? (?=\d{{1,4}}(?:{DASH}\d{{1,4}}[.:]?|[.:)]) [A-Z])"
    r"|(?: /|[,;]) (?=\d{1,4} [A-Z])"
)
_SECOND_HALF = re.compile(rf"(?<=[^\d\s]) (?=\d{{1,4}}(?:{DASH}\d{{1,4}})?\.? [A-Z])")
_LOOK_AHEAD = 4


def lines_of(items: list[Item]) -> list[Line]:
    """A range and a text for each line, or nothing if the list is not numbered."""
    if len(items) == 1:  # a PDF can give a whole table as one line
        items = [
            items[0]._replace(text=text) for text in _RUN_ON.split(items[0].text, MOST_ROWS) if text
        ]
    items = _unfolded(items)
    starts = _starts(items)
    found = [start for start in starts if start]
    if _all_ones(found) or not _is_numbered(
        found, len(items), sum(item.bulleted and not item.indent for item in items)
    ):
        return []
    tiles = chained([start.span for start in found]) == 1
    lines, seen = [], 0
    row: Numbered | None = None
    above = ""
    for item, start in zip(items, starts, strict=True):
        seen += bool(start)
        upcoming = [later.span.start for later in found[seen : seen + _LOOK_AHEAD]]
        if start and not (
            _wraps(start, row, above, upcoming, tiles) if row else _is_title(start, upcoming)
        ):
            row, above = start, start.text
            lines.append(
                Line(item.number, cells_of([start.roll, start.text]), item.apart, links=item.links)
            )
        else:
            above = item.text
            lines.append(item.beneath()._replace(cells=("", item.text)))
    return lines


def _starts(items: list[Item]) -> list[Numbered | None]:
    starts = [numbered_line(item.text) for item in items]
    marks = [start.mark for start in starts if start]
    if 2 * sum(bool(re.search(DASH, mark)) for mark in marks) <= len(marks):
        return starts
    # Where a dash follows each range, "3 - 10 candles" is row 3.
    return [
        numbered_line(re.sub(f" {DASH} ", ": ", item.text, count=1))
        if start and not start.marked
        else start
        for item, start in zip(items, starts, strict=True)
    ]


def as_bullets(items: list[Item]) -> list[Item]:
    """Markdown numbers a list by itself if every line starts with "1."."""
    starts = [numbered_line(item.text) for item in items]
    if not _all_ones([start for start in starts if start]):
        return items
    return [
        item._replace(text=start.text, bulleted=True) if start and start.text else item
        for item, start in zip(items, starts, strict=True)
    ]


def _all_ones(found: list[Numbered]) -> bool:
    return len(found) > 1 and all(start.marked and start.roll == "1" for start in found)


def _unfolded(items: list[Item]) -> list[Item]:
    """Put the right half beneath the left, under a header like "d6 Item d6 Item"."""
    for place, item in enumerate(items[:5]):
        words = item.text.split()
        half = words[: len(words) // 2]
        if half and words == half * 2 and exact_role(half[0]) == "roll":
            left, right = [*items[:place], item._replace(text=" ".join(half))], []
            for below in items[place + 1 :]:
                first, *second = _SECOND_HALF.split(below.text, 1)
                left.append(below._replace(text=first))
                right += [below._replace(text=text) for text in second]
            return left + right
    return items


def _is_numbered(found: list[Numbered], lines: int, bullets: int) -> bool:
    """Whether the leading numbers are ranges, and not counts as in "10 gems"."""
    follow = chained([start.span for start in found[:200]]) > 0.5 and found[0].span.start <= 3
    if not found or (5 * len(found) < 4 * bullets and not (follow and len(found) > 3)):
        return False
    first = found[0].span.start
    plainly = sum(start.marked or start.span.wide for start in found)
    if 2 * plainly >= len(found) and (len(found) > 1 or (lines < 3 and first == 1)):
        return first <= 1 or follow or 3 * len(found) >= lines
    followers = {start.span.follower for start in found}
    linked = sum(start.span.start in followers for start in found)
    if len(found) == lines > 2 and first > found[1].span.start and found[0].text[:1].islower():
        return False
    rising = sum(one.span.start < two.span.start for one, two in pairwise(found))
    opens = first <= 1 or len(found) >= max(3, lines - 2) or (follow and len(found) > 4)
    return opens and 2 * min(linked, rising) >= len(found) - 1 > 0 and 5 * len(found) >= lines


def _is_title(start: Numbered, upcoming: list[int]) -> bool:
    """As in "100 Things in a Shed", above row 1."""
    titled = not start.marked and start.text[:1].isupper()
    return titled and not start.span.wide and start.span.start > 2 and upcoming[:1] == [1]


def _wraps(start: Numbered, row: Numbered, above: str, upcoming: list[int], tiles: bool) -> bool:
    """Whether a line that starts with a number only carries on the row above."""
    low, expected = start.span.start, row.span.follower
    awaited, hanging = expected in upcoming, hangs(above)
    mid_sentence = start.text[:1].islower() and not row.text[:1].islower()
    if start.marked:
        return low != expected and awaited and hanging and not tiles
    if not above:
        return low != expected or awaited
    if tiles or low == expected:
        return mid_sentence and (hanging or (awaited and not tiles))
    if low <= 2 and upcoming[:1] == [start.span.follower] and not mid_sentence:
        return False  # another table
    if mid_sentence:
        return awaited or hanging or not start.span.wide
    return not start.span.wide and (
        hanging or (awaited and low != row.span.start) or _is_title(start, upcoming)
    )
