"""Whether a text is what somebody typed into a search box, however they spelt it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

SHORTEST_PART = 4  # of a word, for its ending to be dropped or for it to be half of a compound
LONGEST_QUERY = 200
# Letters whose accent is not a separate character.
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_UNSPELT = re.compile(r"[\u0300-\u036f'’‘ʼ`\-‐‑–]")
_ENDING = re.compile(r"(?:(?<=(\w))\1)?(?:ing|ed)$|(?:ies|es|s|e|y)$")


def _plain(text: str) -> str:
    return _UNSPELT.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_LETTERS)


def _stem(word: str) -> str:
    stem = _ENDING.sub("", word)
    return stem if len(stem) >= SHORTEST_PART - 1 and len(word) > SHORTEST_PART else word


@lru_cache(maxsize=8)
def _words(query: str) -> tuple[tuple[str, str], ...]:
    """Each with its stem. A query of signs alone is looked for as it stands."""
    plain = _plain(query[:LONGEST_QUERY])
    return tuple((word, _stem(word)) for word in re.findall(r"\w+", plain) or plain.split())


def _holds(text: str, stem: str) -> bool:
    cuts = range(SHORTEST_PART, len(stem) - SHORTEST_PART + 1)
    return stem in text or any(stem[:cut] in text and stem[cut:] in text for cut in cuts)


def matches(query: str, *texts: str) -> bool:
    """Every word must be there. A blank query matches everything."""
    words = _words(query)
    text = _plain("\n".join(texts)) if words else ""
    return all(_holds(text, stem) for _, stem in words)


def ranked(query: str, things: Iterable[T], texts: Callable[[T], Sequence[str]]) -> list[T]:
    """Those that match, led by those whose name, the first of their texts, fits best."""

    def fit(thing: T) -> int:
        name = _plain(texts(thing)[0])
        own = re.findall(r"\w+", name)
        return sum((word in own) + 2 * _holds(name, stem) for word, stem in _words(query))

    return sorted((one for one in things if matches(query, *texts(one))), key=fit, reverse=True)
