"""Keeping text as text in a spreadsheet."""

import re

# What a spreadsheet would take for a formula or a date, behind any apostrophes already there.
_LIVE = re.compile(r"'*(?:[\t\r\n]|\s*[-=+@＝＋－＠]|\d{1,4}[-/]\d{1,4}(?:[-/]\d{1,4})?$)")


def inert(text: str) -> str:
    """The text for a cell, behind an apostrophe if a spreadsheet would act on it."""
    return f"'{text}" if _LIVE.match(text) else text


def plain(cell: str) -> str:
    """The text that `inert` was given."""
    return cell[1:] if cell.startswith("'") and _LIVE.match(cell) else cell
