"""Settling each row's range and the table's die."""

from itertools import accumulate, pairwise
from math import lcm

from pickings.dice import Formula
from pickings.dice.rolls import MOST_SIDES
from pickings.errors import Invalid
from pickings.tables.importers.draft import Draft, quoted
from pickings.tables.importers.ranges import Span, serial_readings
from pickings.tables.odds import USUAL_SIDES, die_for
from pickings.tables.problems import span as range_text

Ranges = list[tuple[int, int]]
_D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]


def number_rows(draft: Draft) -> tuple[Formula, Ranges]:
    spans = [entry.span for entry in draft.entries if entry.span]
    if not spans:
        return _by_shares(draft)
    for entry in draft.entries:
        if not entry.span:
            draft.skip(entry.where, entry.text, "it has no range")
    draft.entries = [entry for entry in draft.entries if entry.span]
    _read_zeros(spans, inferring=not draft.dice)
    _recover(draft, spans)
    ends = [end for span in spans for end in (span.low, span.high) if end is not None]
    dice = _die(draft.dice, spans, min(ends), max(ends))
    ranges = [_closed(span, dice) for span in spans]
    if str(dice) == "1d66" and _is_d66(ranges):
        draft.change("This is a d66 table, so its 36 results were renumbered for 1d36.")
        return Formula(((1, 36),)), [(_D66.index(a) + 1, _D66.index(b) + 1) for a, b in ranges]
    return dice, ranges


def _by_shares(draft: Draft) -> tuple[Formula, Ranges]:
    scale = 1
    for entry in draft.entries:
        scale = min(lcm(scale, entry.share.denominator), MOST_SIDES + 1)
    edges = [0, *accumulate(int(entry.share * scale) for entry in draft.entries)]
    if max(scale, edges[-1]) > MOST_SIDES:
        raise Invalid(f"The weights need a die of more than {MOST_SIDES:,} sides. Round them.")
    if draft.percentages and edges[-1] != 100 * scale:
        total = edges[-1] / scale
        draft.change(f"The percentages add up to {total:g}, so they were taken as weights.")
    dice = draft.dice
    if not dice or dice.highest - dice.lowest + 1 != edges[-1]:
        if dice:
            draft.change(f"The rows have no ranges and do not fit {dice}, so the die was changed.")
        dice = Formula(((1, edges[-1]),))
    return dice, [(start + dice.lowest, end + dice.lowest - 1) for start, end in pairwise(edges)]


def _read_zeros(spans: list[Span], inferring: bool) -> None:
    """A lone "00" is 100, unless it opens a table that runs from 00 to 99."""
    highest = max(span.high or 0 for span in spans)
    for place, span in enumerate(spans[1:], 1):
        closes_d10 = (spans[0].low, highest, span.written) == (1, 9, "0") and span is spans[-1]
        if span.written in ("00", "000") or (closes_d10 and inferring):
            face = 10 ** len(span.written)
            spans[place] = Span(span.written, face, face)


def _recover(draft: Draft, spans: list[Span]) -> None:
    """Turn dates back into ranges, and backward ranges round."""
    follows = 1
    for place, (entry, span) in enumerate(zip(draft.entries, spans, strict=True)):
        readings, why = span.readings, "a spreadsheet had made a date of it"
        if not readings and span.low is not None and span.high is not None:
            if span.low > span.high:
                readings, why = ((span.high, span.low),), "it was written backwards"
            elif span.low == span.high and not (draft.dice and draft.dice.highest >= span.low):
                readings = tuple(r for r in serial_readings(span.low) if r[0] == follows)
        if readings:
            after = spans[place + 1].low if place + 1 < len(spans) else None
            fits = [2 * (low == follows) + (high + 1 == after) for low, high in readings]
            low, high = readings[fits.index(max(fits))]
            spans[place] = Span(span.written, low, high)
            draft.change(
                f"{entry.where}: {quoted(span.written)} was read as {range_text(low, high)}, "
                f"since {why}."
            )
        follows = (spans[place].high or 0) + 1


def _die(named: Formula | None, spans: list[Span], low: int, high: int) -> Formula:
    if named:
        from_zero = low == 0 and spans[0].written.startswith("00") and str(named) == f"1d{high + 1}"
        return Formula(named.dice, -1) if from_zero else named
    if any(span.low is None for span in spans) and low > 2:
        low = 1
    if any(span.high is None for span in spans):
        count = low if low in (2, 3) else 1
        high = next((count * sides for sides in USUAL_SIDES if count * sides >= high), high)
    dice = die_for(low, high)
    if dice is None:
        raise Invalid(
            f"The rows run from {low:,} to {high:,}, but a die has at most {MOST_SIDES:,} sides. "
            "Check the column of ranges."
        )
    return dice


def _closed(span: Span, dice: Formula) -> tuple[int, int]:
    ends = [end for end in (span.low, span.high) if end is not None]
    low = min(dice.lowest, *ends) if span.low is None else span.low
    return low, max(dice.highest, low) if span.high is None else span.high


def _is_d66(ranges: Ranges) -> bool:
    """Two d6 read as tens and units: nothing ends in 7, 8, 9 or 0, and nothing is below 11."""
    ends = {end for both in ranges for end in both}
    return {11, 66} <= ends <= set(_D66) and len(ranges) > 2
