"""Settling each row's ranges and the table's die."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, islice, pairwise, product
from math import lcm
from typing import NamedTuple

from pickings.dice import Formula
from pickings.dice.rolls import MOST_SIDES
from pickings.errors import Invalid
from pickings.tables.importers.die import NamedDie
from pickings.tables.importers.ranges import Span, serial_readings
from pickings.tables.importers.remarks import Remarks, quoted
from pickings.tables.odds import USUAL_SIDES, die_for
from pickings.tables.problems import span as range_text

Range = tuple[int, int]
_USUAL_DICE = {"2d6", "3d6", "1d10-1", "1d100-1"} | {
    f"1d{sides}" for sides in (2, 3, 30, 50, 200, 1000, *USUAL_SIDES)
}


class Numbering(NamedTuple):
    dice: Formula
    ranges: list[list[Range]]  # for each row


def by_chances(
    shares: Sequence[Fraction], percentages: bool, named: NamedDie | None, remarks: Remarks
) -> Numbering:
    scale = 1
    for share in shares:
        scale = min(lcm(scale, share.denominator), MOST_SIDES + 1)
    if scale > MOST_SIDES or sum(shares) * scale > MOST_SIDES:
        remarks.add("changed", "The chances were rounded, to fit a die.")
        total, percentages, scale = sum(shares), False, 1
        shares = [Fraction(max(1, round(share * 100_000 / total))) for share in shares]
    edges = [0, *accumulate(int(share * scale) for share in shares)]
    if percentages and edges[-1] not in (100 * scale, scale):
        remarks.add(
            "changed",
            f"The percentages add up to {edges[-1] / scale:g}, so they were taken as weights.",
        )
    dice = Formula(((1, edges[-1]),))
    if named and named.dice.highest - named.dice.lowest + 1 == edges[-1]:
        dice = named.dice
        _check_rollable(named, dice, remarks)
    elif named and not (named.digits and edges[-1] == len(_digit_rolls(named.digits))):
        remarks.add(
            "die",
            f"The rows have no ranges and do not fit {named.written}, so {dice} stands in for it.",
        )
    return Numbering(dice, [[(a + dice.lowest, b + dice.lowest - 1)] for a, b in pairwise(edges)])


def by_ranges(
    rows: Sequence[Sequence[Span]], named: NamedDie | None, remarks: Remarks
) -> Numbering:
    spans = [span for row in rows for span in row]
    _read_zeros(spans, inferring=not named)
    starts = [span.start for span in spans]
    plain = not named and len(spans) == len(rows) and all(s.written.isdecimal() for s in spans)
    if plain and sorted(starts) not in (starts, starts[::-1]):
        remarks.add("guess", "The numbers are out of order. They were taken as rolls, not weights.")
    _recover(spans, named, remarks)
    ends = [end for span in spans for end in (span.low, span.high) if end is not None]
    digits = _digits(named, ends)
    if digits:
        dice, ranges = _renumbered(spans, digits, remarks)
    else:
        dice = _die(named, spans, min(ends), max(ends), remarks)
        ranges = [_closed(span, dice) for span in spans]
    remaining = iter(ranges)
    return Numbering(dice, [_merged(list(islice(remaining, len(row)))) for row in rows])


def _merged(ranges: list[Range]) -> list[Range]:
    merged = ranges[:1]
    for low, high in ranges[1:]:
        if low == merged[-1][1] + 1:
            low = merged.pop()[0]
        merged.append((low, high))
    return merged


def _read_zeros(spans: list[Span], inferring: bool) -> None:
    """A lone "00" is 100 unless it opens the table. So is "0" after 99, and it is 10 after 9."""
    highest = max(span.high or 0 for span in spans)
    closes = spans[0].low == 1 and (highest == 99 or (highest == 9 and inferring))
    for place, span in enumerate(spans[1:], 1):
        if span.written in ("00", "000") or (closes and span.written == "0"):
            face = max(10 ** len(span.written), highest + 1 if closes else 0)
            spans[place] = Span(span.written, face, face)


def _recover(spans: list[Span], named: NamedDie | None, remarks: Remarks) -> None:
    """Turn dates back into ranges, and backward ranges round."""
    follows = named.dice.lowest if named else 1
    for place, span in enumerate(spans):
        readings, why = span.readings, "a spreadsheet had made a date of it"
        if not readings and span.low is not None and span.high is not None:
            if span.low > span.high:
                readings, why = ((span.high, span.low),), "it was written backwards"
            elif span.low == span.high and not (named and named.dice.highest >= span.low):
                readings = tuple(r for r in serial_readings(span.low) if r[0] == follows)
        if readings:
            after = spans[place + 1].low if place + 1 < len(spans) else None
            fits = [2 * (low == follows) + (high + 1 == after) for low, high in readings]
            low, high = readings[fits.index(max(fits))]
            spans[place] = Span(span.written, low, high)
            remarks.add(
                "changed",
                f"{quoted(span.written)} was read as {range_text(low, high)}, since {why}.",
            )
        follows = spans[place].follower


def _die(
    named: NamedDie | None, spans: list[Span], low: int, high: int, remarks: Remarks
) -> Formula:
    if named:
        _check_rollable(named, named.dice, remarks)
        from_zero = spans[0].low == low == 0 and str(named.dice) == f"1d{high + 1}"
        return Formula(named.dice.dice, -1) if from_zero else named.dice
    if any(span.low is None for span in spans) and low > 2:
        low = 1
    open_above = any(span.high is None for span in spans)
    if open_above:
        count = low if low in (2, 3) else 1
        high = next((count * sides for sides in USUAL_SIDES if count * sides >= high), high)
    dice = die_for(low, high)
    if dice is None:
        raise Invalid(
            f"The rows run from {low:,} to {high:,}, but a die has at most {MOST_SIDES:,} sides. "
            "Check the column of ranges."
        )
    usual = str(dice) in _USUAL_DICE or (low == 1 and not any(span.wide for span in spans))
    if not usual and (low <= 1 or dice.lowest > 1):
        remarks.add("die", f"No die is named, so {dice} is a guess from {range_text(low, high)}.")
    return dice


def _check_rollable(named: NamedDie, dice: Formula, remarks: Remarks) -> None:
    if not named.rollable:
        remarks.add(
            "die",
            f"The table is rolled with {quoted(named.written)}, which Pickings cannot roll. "
            f"Only {dice} was kept, so the chances are not the same. Check the die.",
        )


def _closed(span: Span, dice: Formula) -> Range:
    ends = [end for end in (span.low, span.high) if end is not None]
    low = min(dice.lowest, *ends) if span.low is None else span.low
    return low, max(dice.highest, low) if span.high is None else span.high


def _digit_rolls(digits: tuple[int, ...]) -> list[int]:
    faces = product(*(range(1, sides + 1) for sides in digits))
    return [int("".join(map(str, throw))) for throw in faces]


def _digits(named: NamedDie | None, ends: list[int]) -> tuple[int, ...]:
    """The dice that are read as digits, if the table is like a d66's: from 11, and without 17."""
    likely = [named.digits] if named and named.digits else [(6, 6), (6, 6, 6), (4, 4), (8, 8)]
    for digits in likely if min(ends) >= 11 else ():
        rolls = _digit_rolls(digits)
        if named and named.digits and (not named.rollable or max(ends) == rolls[-1]):
            return digits
        if {rolls[0], rolls[-1]} <= set(ends) <= set(rolls) and (
            not named or str(named.dice) == "2d6"
        ):
            return digits
    return ()


def _renumbered(
    spans: list[Span], digits: tuple[int, ...], remarks: Remarks
) -> tuple[Formula, list[Range]]:
    rolls = _digit_rolls(digits)
    dice = Formula(((1, len(rolls)),))
    remarks.add(
        "changed",
        f"This is a d{rolls[-1]} table, so its {len(rolls)} results were renumbered for {dice}. "
        "Each row has the same chance as before.",
    )
    ranges = []
    for span in spans:
        low = bisect_left(rolls, span.low or 0) + 1
        ranges.append((low, max(low, bisect_right(rolls, span.high or rolls[-1]))))
    return dice, ranges
