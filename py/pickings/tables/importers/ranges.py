"""Ranges as people write them, and as spreadsheets damage them."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

DASH = "[-‐‑‒–—―−﹣－]"
ROLL = rf"\d{{1,4}}(?:{DASH}\d{{1,4}})?"  # in its plainest form
_N = r"[-−–+]?\d{1,10}"
_UP = r"\+|(?:or|and|&) (?:more|higher|above|over|greater|up|better)"
_DOWN = r" (?:or|and|&) (?:less|lower|below|under|fewer)|-$"
# Matches at the start of text whose spaces are single.
RANGE = (
    rf"(?:(?P<sign>[<>]=?|[≤≥]|up to) ?(?P<bound>{_N})"
    rf"|(?P<low>{_N})(?: ?(?:(?<=\d)--(?=\d)|->|{DASH}{{1,2}}?|to|bis|à|a|…|\.\.|~|〜|～) ?"
    rf"(?P<high>{_N})(?:(?P<beyond>\+)|%)?"
    rf"| ?(?P<up>{_UP})|(?P<down>{_DOWN}))?)"
)
_CELL = re.compile(
    rf"""(?:'|=")?[(\[#?*]?{RANGE}(?:[.,]0+|[.:)\]"*†]| \([\d.,]{{1,6}} ?%\))?""", re.IGNORECASE
)
_PAIR = re.compile(r"[(\[](\d{1,4}), ?(\d{1,4})[)\]]")  # as a program writes a range
_WORD = "(?-i:(?=[A-Z][a-z]))"  # text copied from a page can lose the space: "1-3Rope"
_NUMBERED = re.compile(
    rf"[(\[#]?(?!\+)(?P<roll>{RANGE}(?:(?:, ?| or )\d\d?(?:{DASH}\d\d?)?(?![\w.]\w|\d))*)"
    rf"(?P<mark> ?[:)\]=|：）．、→] ?(?:{DASH} )?| ?\.{{2,40}} ?|\.(?!\d)\)? ?|, |,(?!\d)|$"
    rf"| ?{DASH} | |{_WORD})"
    r"(?P<text>.*)",
    re.IGNORECASE,
)
_AND = re.compile(r" ?(?:, ?or|,|or|&|and) ?| (?:oder|und|ou|et|[oye]|lub|или) ")
_TWO_DICE = re.compile(rf"([1-9])(?:{DASH}([1-9]))? ?; ?([1-9])(?:{DASH}([1-9]))?")
_MONTHS = "jan feb mar|mär|mrz apr|avr|abr may|mai jun jul aug|aoû|ago sep oct|okt nov dec|dez|déc"
_MONTH = {name: n for n, names in enumerate(_MONTHS.split(), 1) for name in names.split("|")}
_PART = r"(\d{1,4}|[^\W\d]{3,9})"
_DATE = re.compile(rf"{_PART}[-/. ]{{1,2}}{_PART}(?:[-/., ]{{1,2}}(\d{{1,4}}))?\.?(?:[ T][0:]+)?")


class Span(NamedTuple):
    """An end is None where the range is open. A date has `readings` until it is recovered."""

    written: str
    low: int | None
    high: int | None
    readings: tuple[tuple[int, int], ...] = ()

    @property
    def start(self) -> int:
        return min(1, self.high or 0) if self.low is None else self.low

    @property
    def follower(self) -> int:
        """Where the next range should start."""
        return (self.start if self.high is None else self.high) + 1

    @property
    def wide(self) -> bool:
        """Whether it is plainly a range. "1/2" and "2.5" are more likely numbers than dates."""
        return self.low != self.high and not re.fullmatch(r"\d+\.\d+|.*/.*", self.written)


def span_of(found: re.Match[str]) -> Span:
    """The range in a match of `RANGE`. One that is written backwards stays so."""
    if found["sign"]:
        sign, bound = found["sign"], _number(found["bound"])
        if sign[0] in ">≥":
            return Span(sign + found["bound"], bound + (sign == ">"), None)
        return Span(sign + found["bound"], None, bound - (sign == "<"))
    low = _number(found["low"])
    high = _number(found["high"] or found["low"])
    if high == 0 < low:
        high = 10 ** max(len(found["high"]), len(str(low)))  # 97–00, or 9–0 on a d10
    written = "-".join(filter(None, (found["low"], found["high"])))
    open_above = found["up"] or found["beyond"]
    return Span(written, None if found["down"] else low, None if open_above else high)


def _number(text: str) -> int:
    return int(text.replace("−", "-").replace("–", "-"))


def parse_spans(cell: str) -> tuple[Span, ...]:
    """The ranges that are all of a cell. There are several in "1, 3, 5"."""
    if len(cell) < 10 and cell.isdecimal():  # as most are, and much quicker
        return (Span(cell, int(cell), int(cell)),)
    if not 0 < len(cell) <= 60 or not re.search(r"\d", cell[:12]):
        return ()
    if found := _CELL.fullmatch(_PAIR.sub(r"\1-\2", cell) if cell[0] in "([" else cell):
        return (span_of(found),)
    if found := _TWO_DICE.fullmatch(cell):
        low, high = int(found[3]), int(found[4] or found[3])
        tens = range(10 * int(found[1]), 10 * int(found[2] or found[1]) + 1, 10)
        return tuple(Span(cell, ten + low, ten + high) for ten in tens)
    parts = [_CELL.fullmatch(part) for part in _AND.split(cell)]
    if all(parts) and not re.search(r"\d,\d{3}", cell):
        return tuple(span_of(part) for part in parts if part)
    readings = _date_readings(cell)
    return (Span(cell, *readings[0], readings),) if readings else ()


def chained(spans: Sequence[Span]) -> float:
    """The share of these that start where another ends, as a roll table's ranges do."""
    if len(spans) < 2:
        return 0
    ends = {span.high + 1 for span in spans if span.high is not None}
    ends |= {high + 1 for span in spans for _, high in span.readings}
    return len(ends & {span.low for span in spans}) / (len(spans) - 1)


def rising(spans: Sequence[Span]) -> bool:
    return all(one.start < two.start for one, two in pairwise(spans))


def _date_readings(cell: str) -> tuple[tuple[int, int], ...]:
    """The ranges that a spreadsheet could have turned into this date."""
    found = _DATE.fullmatch(cell.lower())
    if not found or cell.replace(" ", "").isdecimal():
        return ()
    parts = [int(p) if p.isdecimal() else _MONTH.get(p[:3], 0) for p in found.groups() if p]
    if not all(parts):
        return ()
    if parts[0] > 999:
        parts.reverse()
    if len(parts) == 2:
        parts[1] %= 100
    low, high = sorted(parts[:2])
    if not 1 <= low <= 12 or high > 99:
        return ()
    # "11-40" has no day, so it becomes the first of November 1940.
    by_year = [(high, year % 100) for year in parts[2:] if low == 1 and high < year % 100]
    return ((low, high), *by_year)


def serial_readings(number: int) -> tuple[tuple[int, int], ...]:
    """The same for a date that was saved as a spreadsheet's count of days."""
    if not 10_000 < number < 60_000:
        return ()
    return _date_readings(str(date(1899, 12, 30) + timedelta(number)))


class Numbered(NamedTuple):
    """A line of text that starts with a range."""

    span: Span
    roll: str  # as written, with any further faces
    text: str
    mark: str

    @property
    def marked(self) -> bool:
        """Like "4." or "4)" or a range alone on its line, as against "4 rusty nails"."""
        return self.mark != " "


def numbered_line(text: str) -> Numbered | None:
    found = _NUMBERED.fullmatch(text.strip())
    if not found:
        return None
    return Numbered(span_of(found), found["roll"], found["text"], found["mark"])
