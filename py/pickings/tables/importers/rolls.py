"""Each entry's ranges or its chance, from whichever columns hold them."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from pickings.tables.importers import notation
from pickings.tables.importers.ranges import Span, numbered_line, parse_spans
from pickings.tables.importers.remarks import Remarks
from pickings.tables.importers.rows import Entry
from pickings.tables.text import one_line

Spans = tuple[Span, ...]
_PAIR = re.compile(r"(\d)\W{1,3}(\d)")


class Places(NamedTuple):
    roll: int | None
    low: int | None
    high: int | None
    name: int | None


def spans_of(entries: Sequence[Entry], places: Places, remarks: Remarks) -> list[Spans]:
    written = [_written(entry, places) or _in_name(entry, places.name) for entry in entries]
    pairs = [_PAIR.fullmatch(entry.cells[places.roll or 0]) for entry in entries]
    throws = [pair[1] + pair[2] for pair in pairs if pair]
    if all(pairs) and throws[:2] == ["11", "12"]:  # "1-1", "1-2" are two dice, and not ranges
        written = list(map(parse_spans, throws))
    top = max((span.follower for spans in written for span in spans), default=1)
    follows, found = 1, []
    for entry, spans, after in zip(entries, written, [*written[1:], ()], strict=True):
        before_next = after[0].start - 1 if after else None
        if not spans:
            # It takes the gap that it stands in, or else a new face.
            if before_next is not None and before_next >= follows:
                spans = (Span("", follows, before_next),)
            else:
                spans, top = (Span("", top, top),), top + 1
            remarks.add("changed", f"{entry.where} has no range, so it was given {spans[0].start}.")
        elif places.roll is None and places.low is None:
            spans = (spans[0]._replace(low=min(follows, spans[0].start)),)
        elif places.roll is None and places.high is None:
            spans = (spans[0]._replace(high=before_next and max(before_next, spans[0].start)),)
        follows = spans[-1].follower
        found.append(spans)
    return found


def _written(entry: Entry, places: Places) -> Spans:
    if places.roll is not None:
        return parse_spans(one_line(entry.cells[places.roll]))
    low, high = ("" if end is None else entry.cells[end] for end in (places.low, places.high))
    lows, highs = parse_spans(low or high), parse_spans(high or low)
    if not lows or not highs or lows == highs:
        return lows or highs
    if highs[0].high == 0 < lows[0].start:
        return parse_spans(f"{lows[0].written}-{highs[0].written}")
    return (lows[0]._replace(high=highs[0].high),)


def _in_name(entry: Entry, name: int | None) -> Spans:
    """The GM has made a row of a line that has no range apart. Its text may start with one."""
    if name is None:
        return ()
    text = entry.cells[name] or " ".join(filter(None, entry.cells))
    start = numbered_line(text)
    entry.cells[name] = start.text if start else text
    return (start.span,) if start else ()


def shares_of(entries: Sequence[Entry], column: int | None, remarks: Remarks) -> list[Fraction]:
    shares = [Fraction(1) if column is None else notation.chance(e.cells[column]) for e in entries]
    if not all(shares):
        first = next(entry for entry, share in zip(entries, shares, strict=True) if not share)
        remarks.add("guess", f"Rows that give no chance have a weight of 1, as in {first.where}.")
    given = [share or Fraction(1) for share in shares]
    steps = [two - one for one, two in pairwise([Fraction(), *given])]
    if given[2:] and given[-1] == 1 and min(steps) > 0:
        remarks.add("guess", "The chances rise to 1, so they were taken as running totals.")
        return steps
    return given
