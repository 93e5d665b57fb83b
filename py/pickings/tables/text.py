"""The one spelling of names, notes and amounts, whether they are typed, read or written."""

import re
from collections.abc import Container
from itertools import chain, count
from unicodedata import normalize

from pickings.limits import LONGEST_NAME

_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u2060\ud800-\udfff\ufeff]")


def one_line(text: str) -> str:
    plain = text.isascii() and text.isprintable()
    return " ".join((text if plain else normalize("NFC", _UNPRINTABLE.sub("", text))).split())


def paragraphs(text: str) -> str:
    return "\n".join(filter(None, map(one_line, text.splitlines())))


def clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


def figure(amount: float | None) -> str:
    return "" if amount is None else repr(abs(amount)).removesuffix(".0")


def unused_name(name: str, taken: Container[str]) -> str:
    """The name, or else the name with the first number that makes it differ."""
    numbered = (f"{clipped(name, LONGEST_NAME - 6)} {n}" for n in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)
