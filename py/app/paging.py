"""Long lists, a page at a time, so that a screen costs the same in a large campaign."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

from app.request import Request

T = TypeVar("T")


@dataclass(frozen=True)
class Paged(Generic[T]):
    rows: list[T]
    number: int
    previous: str  # an address, or empty at either end
    next: str


def paged(request: Request, things: Iterable[T], size: int = 20, field: str = "page") -> Paged[T]:
    """The page that the address names in `field`."""
    text = request.form.get(field)
    number = max(1, int(text)) if text.isdecimal() and len(text) < 7 else 1
    rows = list(islice(things, (number - 1) * size, number * size + 1))
    previous = request.link(**{field: number - 1}) if number > 1 else ""
    return Paged(
        rows[:size], number, previous, request.link(**{field: number + 1}) if rows[size:] else ""
    )
