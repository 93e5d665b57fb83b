"""Escaping, and the filters that a template may use. Each does what Jinja's of that name does."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

from markupsafe import Markup, escape

T = TypeVar("T")

# `Markup(text)` at a third of the cost, for text that is known to be a string.
safe: Callable[[str], Markup] = partial(str.__new__, Markup)


_remembered = lru_cache(maxsize=4096)(escape)


def html(value: Any) -> str:
    """The text of `escape(value)`. A screen shows mostly the same short words as the last."""
    kind = type(value)
    if kind is str and len(value) < 200:
        return _remembered(value)
    return value if kind is Markup else str(value) if kind is int else escape(value)


class Loop(NamedTuple):
    index0: int
    index: int  # type: ignore[assignment]  # Jinja's name, which hides the tuple's method
    first: bool
    last: bool


def looped(things: Iterable[T]) -> list[tuple[Loop, T]]:
    listed = list(things)
    return [(Loop(n, n + 1, n == 0, n + 1 == len(listed)), one) for n, one in enumerate(listed)]


def join(things: Iterable[object], between: str = "") -> str:
    """Text, unless a part is markup: then the other parts are escaped."""
    parts = list(things)
    if Markup in (*map(type, parts), type(between)):
        return safe(str.join(html(between), map(html, parts)))
    return between.join(map(str, parts))


def select(things: Iterable[T | None]) -> Iterable[T]:
    return filter(None, things)


def first(things: Iterable[T]) -> T:
    return next(iter(things))


def string(value: object) -> str:
    return value if isinstance(value, str) else str(value)


def striptags(value: object) -> str:
    return Markup(value).striptags()


def truncate(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1].rsplit(' ', 1)[0]}…"


def urlencode(text: str) -> str:
    return quote(text)


FILTERS = (join, select, first, string, striptags, truncate, urlencode)
