"""What the store needs to know about each kind of record."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar


class Record(Protocol):
    @property
    def id(self) -> str: ...


R = TypeVar("R", bound=Record)

KINDS: dict[str, "Kind[Any]"] = {}

ANY_OWNER = "owner"
# When a record that nobody has touched was changed: before all others, even those of no date.
UNTOUCHED = -1


@dataclass(frozen=True)
class Kind(Generic[R]):
    """Declaring a kind registers it. Its name is part of the save format."""

    name: str
    shape: type[R]
    # The attribute that holds the id of the record it belongs to, and is deleted and exported with.
    # It is named after that record's kind, or is `ANY_OWNER`, for any kind that has none.
    owner: str = ""
    # What a list shows of it besides its name, so that a list decodes nothing.
    about: Callable[[R], dict[str, Any]] | None = None
    # The ids of other records that an export of it must bring along.
    needs: Callable[[R], Iterable[str]] | None = None
    # What of it goes into a link, for a kind that can be shared.
    shared: Callable[[R], R] | None = None
    # The device's own record brought up to date from a link's, for a kind that links can update.
    update: Callable[[R, R], R] | None = None
    # For a merge: the version that wins, with what only the other holds added to it.
    join: Callable[[R, R], R] | None = None
    # A blank one of an id and name, which keeps a lost record's belongings within reach.
    stand_in: Callable[[str, str], R] | None = None
    # Whether play is done with it, so that it can be moved out to a file.
    finished: Callable[["Head"], bool] | None = None
    # The screen that shows it.
    address: Callable[[R], str] | None = None
    # About this device rather than the games: never undone or exported.
    local: bool = False

    def __post_init__(self) -> None:
        KINDS[self.name] = self

    def can_belong_to(self, other: "Kind[Any]") -> bool:
        return self.owner == other.name or (self.owner == ANY_OWNER and not other.owner)

    def owner_of(self, record: R) -> str:
        return getattr(record, self.owner) if self.owner else ""


@dataclass(frozen=True)
class Head:
    """A record's line in a list."""

    id: str
    name: str = ""
    owner: str = ""
    about: dict[str, Any] = field(default_factory=dict)
    changed: int = 0  # seconds since 1970, or 0 if that is not known


def is_local(key: str) -> bool:
    kind = KINDS.get(key.partition(":")[0])
    return kind is not None and kind.local
