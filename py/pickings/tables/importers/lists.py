"""Numbered and bare lists, as they are typed or pasted from a book."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from pickings.tables.importers import notation
from pickings.tables.importers.columns import role_of
from pickings.tables.importers.draft import Draft, Entry, Line, quoted
from pickings.tables.importers.ranges import DASH, RANGE, Span, span_of
from pickings.tables.table import MOST_ROWS
from pickings.tables.text import one_line

BULLET = re.compile(r"(?:[-*+–—] (?:\[[ xX]\] )?|[•◦▪‣·●] ?)(?=\S)")
_WORD = "(?-i:(?=[A-Z][a-z]))"  # text copied from a page can lose the space: "1-3Rope"
_NUMBERED = re.compile(
    rf"[(\[#]?{RANGE}(?P<mark> ?[:)\]=] ?|\.(?!\d) ?|$| {DASH} | |{_WORD})(?P<text>.*)",
    re.IGNORECASE,
)
_HANGING = re.compile(r"(?:,|\b(?:a|an|and|at|by|dc|for|in|of|or|the|to|with|worth))$", re.I)
_PERCENT = re.compile(r"(\d[\d.,]{0,6}) ?%:? (.+)|(.+) \(?(\d[\d.,]{0,6}) ?%\)?")
_RUN_ON = re.compile(rf" (?=\d{{1,4}}{DASH}\d{{1,4}}\.? [A-Z])")
_LOOK_AHEAD = 4


class Numbered(NamedTuple):
    span: Span
    text: str
    marked: bool  # "4." or "4)" or a range alone on its line, as against "4 rusty nails"

    @property
    def low(self) -> int:
        return self.span.low or 0

    @property
    def follower(self) -> int:
        """Where the row after this one should start."""
        return (self.span.high or self.low) + 1


def numbered_line(text: str) -> Numbered | None:
    found = _NUMBERED.fullmatch(text.strip())
    return Numbered(span_of(found), found["text"], found["mark"] != " ") if found else None


def read(lines: list[Line]) -> list[Draft]:
    lines = [Line(line.number, _unquoted(one_line(line.text))) for line in lines]
    if len(lines) == 1:  # a PDF can give a whole table as one line
        lines = [Line(lines[0].number, text) for text in _RUN_ON.split(lines[0].text, MOST_ROWS)]
    bullets = [BULLET.match(line.text) for line in lines]
    bare = [
        Line(line.number, line.text[bullet.end() :]) if bullet else line
        for line, bullet in zip(lines, bullets, strict=True)
    ]
    unfolded = _unfolded(bare)
    starts = [numbered_line(line.text) for line in unfolded]
    found = [start for start in starts if start]
    if len(found) > 1 and all(start.marked and start.span.written == "1" for start in found):
        # Markdown numbers such a list by itself.
        items = [Line(line.number, s.text) if s else line for line, s in zip(bare, starts)]  # noqa: B905
        return [_bulleted(items, [bool(start) for start in starts])]
    if _is_numbered(found, sum(bool(line.text) for line in lines), sum(map(bool, bullets))):
        return list(_numbered(unfolded, starts))
    draft = _bulleted(bare, list(map(bool, bullets))) if any(bullets) else _plain(lines)
    _weigh(draft)
    return [draft] if len(draft.entries) > 1 else []


def _weigh(draft: Draft) -> None:
    """Take the chances from a list in which every line is like "30% Rope" or "Rope (30%)"."""
    weighed = []
    for entry in draft.entries:
        found = _PERCENT.fullmatch(entry.text)
        share = notation.amount(found[1] or found[4]) if found else None
        if not found or not share or not share[0]:
            return
        weighed.append(replace(entry, text=found[2] or found[3], share=share[0]))
    draft.entries, draft.percentages = weighed, True


def _unquoted(text: str) -> str:
    """A sheet of one column is saved as a list, with quotes round the lines that have commas."""
    found = re.fullmatch(r'"((?:[^"]|"")*+)"', text)
    return found[1].replace('""', '"').strip() if found and re.search('[,;"]', found[1]) else text


def _unfolded(lines: list[Line]) -> list[Line]:
    """Put the right half beneath the left, under a header like "d6 Item d6 Item"."""
    for place, line in enumerate(lines[:5]):
        words = line.text.split()
        half = words[: len(words) // 2]
        if half and words == half * 2 and role_of(half[0]) == "range":
            left, right = [*lines[:place], Line(line.number, " ".join(half))], []
            for number, text in lines[place + 1 :]:
                cut = re.search(rf"(?<=[^\d\s]) (?=\d{{1,4}}(?:{DASH}\d{{1,4}})?\.? [A-Z])", text)
                left.append(Line(number, text[: cut.start()] if cut else text))
                right += [Line(number, text[cut.end() :])] if cut else []
            return left + right
    return lines


def _is_numbered(found: list[Numbered], lines: int, bullets: int) -> bool:
    """Whether the leading numbers are ranges, and not counts as in "10 gems"."""
    if not found or 5 * len(found) < 4 * bullets:
        return False
    plainly = sum(start.marked or start.span.low != start.span.high for start in found)
    if 2 * plainly >= len(found) and (len(found) > 1 or (lines < 3 and found[0].low == 1)):
        return found[0].low <= 1 or 3 * len(found) >= lines
    followers = {start.follower for start in found}
    chained = sum(start.low in followers for start in found)
    rising = sum(one.low < two.low for one, two in pairwise(found))
    opens = found[0].low <= 1 or len(found) >= max(3, lines - 2)
    return opens and 2 * min(chained, rising) >= len(found) - 1 > 0 and 5 * len(found) >= lines


def _numbered(lines: list[Line], starts: list[Numbered | None]) -> Iterator[Draft]:
    found = [start for start in starts if start]
    in_order = sorted(found, key=lambda start: start.low)
    tiles = all(one.follower == two.low for one, two in pairwise(in_order))
    seen = 0
    draft, row = Draft(), None
    tail: list[Line] = []  # the lines since the last row began
    for line, start in zip(lines, starts, strict=True):
        seen += bool(start)
        upcoming = found[seen : seen + _LOOK_AHEAD]
        if not start or (not row and _is_title(start, upcoming)):
            tail.append(line)
            continue
        if row and _restarts(row, start, tail):
            split = _title_start(tail)
            _close(draft, tail[:split])
            yield draft
            draft, row, tail = Draft(), None, tail[split:]
        so_far = tail[-1].text if tail else row.text if row else ""
        if row and _wraps(start, row, so_far, upcoming, tiles):
            tail.append(line)
            if so_far and not start.text[:1].islower():
                draft.change(f"Line {line.number} was joined to the row above: {quoted(line.text)}")
            continue
        _close(draft, tail)
        draft.add(Entry(f"Line {line.number}", start.text, start.span))
        row, tail = start, []
    _close(draft, tail)
    yield draft


def _is_title(start: Numbered, upcoming: list[Numbered]) -> bool:
    """As in "100 Things in a Shed", above row 1."""
    single = start.span.low == start.span.high
    return single and not start.marked and start.low > 1 and [n.low for n in upcoming[:1]] == [1]


def _restarts(row: Numbered, start: Numbered, tail: list[Line]) -> bool:
    if not tail or start.low > 2 or row.follower <= start.low + 1 or start.text[:1].islower():
        return bool(tail) and start.low == 1 < row.low and start.marked
    return start.marked or not _HANGING.search(tail[-1].text[-10:])


def _title_start(tail: list[Line]) -> int:
    """Where the next table's title begins, in the lines between two tables."""
    blank = next((place for place, line in enumerate(tail) if not line.text), None)
    return len(tail) - 1 if blank is None else blank


def _wraps(
    start: Numbered, row: Numbered, so_far: str, upcoming: list[Numbered], tiles: bool
) -> bool:
    """Whether a line that starts with a number only carries on the row above."""
    awaited = any(later.low == row.follower for later in upcoming)
    hanging = bool(_HANGING.search(so_far[-10:]))
    mid_sentence = start.text[:1].islower() and not row.text[:1].islower()
    if start.marked:
        return start.low != row.follower and awaited and hanging and not tiles
    if not row.text and not so_far:
        return True
    if tiles or start.low == row.follower:
        return mid_sentence and (hanging or (awaited and not tiles))
    single = start.span.low == start.span.high
    if mid_sentence:
        return awaited or hanging or single
    return single and (hanging or (awaited and start.low != row.low))


def _close(draft: Draft, tail: list[Line]) -> None:
    """Give the lines after a row's first to that row, or those above all rows to the title."""
    if not draft.entries:
        for line in tail:
            _introduce(draft, line.text)
        return
    entry = draft.entries[-1]
    parts, ended = [entry.text] if entry.text else [], False
    for number, text in tail:
        if not text:
            ended = bool(parts)
        elif ended or (parts and _is_header(text)):
            if not _is_header(text):
                draft.skip(f"Line {number}", text, "it has no range")
        else:
            parts.append(text)
    entry.text = "".join(p if re.search(r"\w-$", p[-2:]) else p + " " for p in parts).strip()
    if not entry.text:
        draft.skip(entry.where, entry.span.written if entry.span else "", "it has no name")
        draft.entries.pop()


def _is_header(text: str) -> bool:
    """A line of column headings, like "d100 Item"."""
    first, _, rest = text.partition(" ")
    return role_of(text) == "range" or (role_of(first) == "range" and bool(role_of(rest)))


def _introduce(draft: Draft, text: str) -> None:
    heads = _is_header(text) or bool(draft.name and role_of(text.partition(" ")[0]) == "range")
    if heads or (draft.name and text.lower().startswith("roll")):
        draft.take_die(notation.table_die(text))
    if text.startswith("### "):  # how the table importers for Foundry mark a description
        draft.notes.append(text[4:].replace("\\n", "\n"))
    elif text and not _is_header(text) and role_of(text) != "text":
        draft.introduce(text.removesuffix(":"))


def _bulleted(lines: list[Line], bulleted: list[bool]) -> Draft:
    draft = Draft()
    tail: list[Line] = []
    for line, bullet in zip(lines, bulleted, strict=False):
        if bullet:
            _close(draft, tail)
            draft.add(Entry(f"Line {line.number}", line.text))
            tail = []
        else:
            tail.append(line)
    _close(draft, tail)
    return draft


def _plain(lines: list[Line]) -> Draft:
    draft = Draft()
    written = [line for line in lines if line.text]
    while len(written) > 2 and len(draft.notes) < 3 and _heads(written):
        _introduce(draft, written.pop(0).text)
    for number, text in written:
        draft.add(Entry(f"Line {number}", text))
    return draft


def _heads(written: list[Line]) -> bool:
    """Whether the first of these lines stands above a bare list, and is not part of it."""
    (number, text), second, third = written[:3]
    named = notation.table_die(text) if len(text) < 80 else None
    # "1d4 bolts" above four more lines is a row, but "1d4 Things in a Shed" is their title.
    fits = named and str(named[0]) == f"1d{len(written) - 1}"
    return (
        (second.number > number + 1 and third.number == second.number + 1)
        or text.endswith(":")
        or text.startswith("### ")
        or bool(fits and not notation.without_die(text)[:1].islower())
        or (_is_header(text) and not text[0].isdecimal())
        or (role_of(text) == "text" and text.lower() != "treasure")
    )
