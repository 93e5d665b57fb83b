"""What the store needs to know about each kind of record."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar


class Record(Protocol):
    @property
    def id(self) -> str: ...


R = TypeVar("R", bound=Record)

KINDS: dict[str, "Kind[Any]"] = {}


@dataclass(frozen=True)
class Kind(Generic[R]):
    """Declaring a kind registers it. Its name is part of the save format."""

    name: str
    shape: type[R]
    # The attribute that holds the id of the record it belongs to, and is deleted and exported with.
    owner: str = ""
    # What a list shows of it besides its name, so that a list decodes nothing.
    about: Callable[[R], dict[str, Any]] | None = None
    # The ids of other records that an export of it must bring along.
    needs: Callable[[R], Iterable[str]] | None = None
    # What of it goes into a link, for a kind that can be shared.
    shared: Callable[[R], R] | None = None
    # The screen that shows it.
    address: Callable[[R], str] | None = None
    # About this device rather than the games: never undone or exported.
    local: bool = False

    def __post_init__(self) -> None:
        KINDS[self.name] = self

    def owner_of(self, record: R) -> str:
        return getattr(record, self.owner) if self.owner else ""


@dataclass(frozen=True)
class Head:
    """A record's line in a list."""

    id: str
    name: str = ""
    owner: str = ""
    about: dict[str, Any] = field(default_factory=dict)
