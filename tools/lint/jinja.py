"""The filters and loop variable that a template may use, with their types. Never run.

Filters that name an attribute in a string, such as `selectattr`, are left out: nothing checks them.
"""

from collections.abc import Callable, Iterable, Reversible, Sized
from typing import Any, Protocol, TypeVar

T = TypeVar("T")
N = TypeVar("N", int, float)


class Loop(Protocol):
    index: int
    index0: int
    revindex: int
    revindex0: int
    first: bool
    last: bool
    length: int


class Filters(Protocol):
    capitalize: Callable[[str], str]
    lower: Callable[[str], str]
    upper: Callable[[str], str]
    title: Callable[[str], str]
    trim: Callable[[str], str]
    striptags: Callable[[object], str]
    string: Callable[[object], str]
    urlencode: Callable[[str], str]

    def length(self, things: Sized) -> int: ...
    def join(self, things: Iterable[object], between: str = "") -> str: ...
    def first(self, things: Iterable[T]) -> T: ...
    def last(self, things: Reversible[T]) -> T: ...
    def reverse(self, things: Iterable[T]) -> Iterable[T]: ...
    def select(self, things: Iterable[T | None]) -> Iterable[T]: ...
    def abs(self, number: N) -> N: ...
    def sum(self, numbers: Iterable[N]) -> N: ...
    def min(self, numbers: Iterable[N]) -> N: ...
    def max(self, numbers: Iterable[N]) -> N: ...
    def round(self, number: float, digits: int = 0) -> float: ...
    def truncate(self, text: str, length: int) -> str: ...
    def replace(self, text: str, old: str, new: str) -> str: ...
    def list(self, things: Iterable[T]) -> list[T]: ...
    def int(self, value: float | str) -> int: ...


_filters: Filters
_loop: Loop
_show: Callable[..., str]
caller: Callable[..., Any]
