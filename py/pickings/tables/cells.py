"""Keeping text as text in a spreadsheet."""

import re

_MONTH = (
    r"(?:jan(?:uary?)?|feb(?:ruary?)?|m[aä]r(?:ch|z)?|apr(?:il)?|ma[yi]|ju[nl][eiy]?|aug(?:ust)?"
    r"|sep(?:t|tember)?|o[ck]t(?:ober)?|(?:nov|de[cz])(?:ember)?)(?![a-z])"
)
_PLAIN_NUMBER = r"(?:0|[1-9]\d{0,14})(?:\.\d+)?$"
# Figures, months and signs alone: a date, a time, a fraction, or a number that would be rewritten.
_CONVERTED = (
    rf"(?!{_PLAIN_NUMBER})(?=\D*\d)(?:{_MONTH}|[ap]m?\b|(?<=\d)[et](?=[-+\d])|[\d\s/:.,%-])++$"
)
# Where Excel splits at semicolons, it takes no notice of quotes that open in the middle of a line.
# So a cell may also begin after any semicolon, tab or line break.
_FORMULA = r"""(?:^|(?<=[;\t\r\n]))(?='*+[ "\u00a0]*+[-=+@＝＋－＠])"""
_LIVE = re.compile(rf"{_FORMULA}|^(?='*+(?:\s|{_CONVERTED}))", re.IGNORECASE)


def inert(text: str) -> str:
    """The text for a cell, with an apostrophe wherever a spreadsheet would act on it."""
    return _LIVE.sub("'", text)


def plain(cell: str) -> str:
    """The text that `inert` was given."""
    return re.sub(rf"(?:{_LIVE.pattern})'", "", cell, flags=re.I) if "'" in cell else cell
