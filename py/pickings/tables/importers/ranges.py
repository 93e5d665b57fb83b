"""Ranges as people write them, and as spreadsheets damage them."""

import re
from datetime import date, timedelta
from typing import NamedTuple

DASH = "[-‐‑‒–—―−﹣－]"
_N = r"[-−]?\d{1,10}"
_UP = r"\+|(?:or|and|&) (?:more|higher|above|over|greater|up|better)"
_DOWN = r"(?:or|and|&) (?:less|lower|below|under|fewer)"
# Matches at the start of text whose spaces are single.
RANGE = (
    rf"(?:(?P<sign>[<>]=?|[≤≥]|up to) ?(?P<bound>{_N})"
    rf"|(?P<low>{_N})(?: ?(?:{DASH}{{1,2}}?|to|…|~) ?(?P<high>{_N})(?P<beyond>\+)?"
    rf"| ?(?P<up>{_UP})| (?P<down>{_DOWN}))?)"
)
_CELL = re.compile(rf"""(?:'|=")?[(\[]?{RANGE}(?:[.,]0+|[.:)\]"])?""", re.IGNORECASE)
_FACES = re.compile(r"\d{1,4}(?: ?(?:,|or|&) ?\d{1,4}){1,9}")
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
    return int(text.replace("−", "-"))


def parse_span(cell: str) -> Span | None:
    """The range that is all of a cell."""
    if not 0 < len(cell) <= 40:
        return None
    if found := _CELL.fullmatch(cell):
        return span_of(found)
    if _FACES.fullmatch(cell):
        faces = [int(face) for face in re.findall(r"\d+", cell)]
        if faces == list(range(faces[0], faces[0] + len(faces))):
            return Span(cell, faces[0], faces[-1])
    if readings := _date_readings(cell):
        return Span(cell, *readings[0], readings)
    return None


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
