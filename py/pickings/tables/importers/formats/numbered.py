"""Lists whose lines start with their ranges. A wrapped line may start with a number too."""

import re
from itertools import pairwise

from pickings.tables.importers.formats.bare import Item
from pickings.tables.importers.grid import Line, cells_of, check_rows
from pickings.tables.importers.lines import hangs
from pickings.tables.importers.ranges import (
    DASH,
    ROLL,
    Numbered,
    Span,
    chained,
    numbered_line,
    parse_spans,
)
from pickings.tables.table import MOST_ROWS

_NEXT_ROW = re.compile(
    rf"(?<=[^\d\s])(?<!{DASH})(?<!\d to)(?<!\d or)(?: /|[,;])? (?={ROLL}(?:[.:)] \w| [A-Z]))"
)
_ELSEWHERE = (
    re.compile(rf"(?P<lead>[^\d]{{1,20}} )(?P<roll>{ROLL})(?:[.:,)]| {DASH})? (?P<name>.+)"),
    re.compile(rf"(?P<name>\D.*?)(?:[,:]| {DASH}| ?\.{{2,20}})? [(\[]?(?P<roll>{ROLL})[)\]]?"),
)
_LOOK_AHEAD = 4


def lines_of(items: list[Item]) -> list[Line]:
    """A range and a text for each line, or nothing if the list is not numbered."""
    if len(items) == 1 and " / " in items[0].text:
        check_rows(items[0].text.count(" / "))
        items = [items[0]._replace(text=text) for text in items[0].text.split(" / ") if text]
    items = _with_rolls_first(_unfolded(items))
    starts = _starts(items)
    found = [start for start in starts if start]
    if _all_ones(found) or not _is_numbered(
        found, len(items), sum(item.bulleted and not item.indent for item in items)
    ):
        return []
    tiles = chained([start.span for start in found]) == 1
    lines, seen = [], 0
    row: Numbered | None = None
    above, margin, inner = "", 0, False
    for item, start in zip(items, starts, strict=True):
        seen += bool(start)
        upcoming = [later.span.start for later in found[seen : seen + _LOOK_AHEAD]]
        if start and not (
            _wraps(start, row, above, upcoming, tiles) if row else _is_title(start, upcoming)
        ):
            # A list that is indented under a row, and counts from 1, is that row's own.
            inner = bool(row) and item.indent > margin + 1 and (inner or start.span.low == 1)
            row, above, margin = start, start.text, margin if inner else item.indent
            cells = cells_of([start.roll, start.text])
            lines.append(Line(item.number, cells, item.apart, links=item.links, beneath=inner))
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
    """A line for each row, where most lines hold several and their ranges then follow on."""
    rows: list[tuple[Span, Item]] = []
    others = []
    for item in items[: MOST_ROWS + 1]:
        parts = _NEXT_ROW.split(item.text, MOST_ROWS // len(items) + 9)
        starts = [start for part in parts if (start := numbered_line(part)) and start.text]
        if len(starts) == len(parts):
            pairs = zip(starts, parts, strict=True)
            rows += [(s.span, item._replace(text=part, apart=False)) for s, part in pairs]
        else:
            others.append(item)
    rows.sort(key=lambda row: row[0].start)
    lines = len(items) - len(others)
    if not lines or 2 * len(rows) < 3 * lines or not _follow_on([span for span, _ in rows]):
        return items
    top = min(item.number for _, item in rows)
    above = [_halved(item) for item in others if item.number < top]
    return [*above, *(item for _, item in rows), *(i for i in others if i.number > top)]


def _halved(item: Item) -> Item:
    """A header like "d6 Item d6 Item", once."""
    words = item.text.split()
    copies = words.count(words[0])
    once = words[: len(words) // copies]
    return item._replace(text=" ".join(once)) if words == once * copies else item


def _follow_on(spans: list[Span]) -> bool:
    return len(spans) > 2 and spans[0].start <= 3 and chained(spans) >= 0.9


def _with_rolls_first(items: list[Item]) -> list[Item]:
    """For ranges behind the same few words, as in "On a 1-2: Rope", or at the ends of lines."""
    for pattern in _ELSEWHERE:
        found = [pattern.fullmatch(item.text[:300]) for item in items]
        parts = [each for each in found if each]
        spans = [span for each in parts for span in parse_spans(each["roll"])]
        # "Potion 1" and "Potion 2" are names.
        named = len({each["name"] for each in parts}) > 1 and 5 * len(parts) >= 3 * len(items)
        alike = len({each.groupdict().get("lead") for each in parts}) == 1
        ranged = any(span.wide for span in spans) or "lead" in pattern.groupindex
        if named and alike and ranged and _follow_on(spans):
            return [
                item._replace(text=f"{each['roll']}: {each['name']}{item.text[300:]}")
                if each
                else item
                for item, each in zip(items, found, strict=True)
            ]
    return items


def _is_numbered(found: list[Numbered], lines: int, bullets: int) -> bool:
    """Whether the leading numbers are ranges, and not counts as in "10 gems"."""
    follow = chained([start.span for start in found[:200]]) > 0.5 and found[0].span.start <= 3
    if not found or (5 * len(found) < 4 * bullets and not (follow and len(found) > 3)):
        return False
    first, rolls = found[0].span.start, [start.roll for start in found]
    steps = sum(one.span.follower == two.span.start for one, two in pairwise(found))
    repeats = sum(one.roll == two.roll and not one.marked for one, two in pairwise(found))
    jumbled = 3 * steps < len(found) - 1 and len(set(rolls)) < len(rolls)
    if (jumbled or 4 * repeats >= len(rolls) > 4) and "".join(rolls).isdecimal():
        return False  # they are weights or counts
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
