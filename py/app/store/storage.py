"""What the store asks of local storage, and the keys that are not records'."""

from typing import Protocol

# Keys are `shelf:id`. None deletes.
Change = dict[str, str | None]

CAPACITY = 2_500_000  # characters that every browser we know of allows
PREFIX = "pickings:"  # the shell puts it before every key
JOURNAL = "journal"
REVISION = "revision"
UNDO = "undo"
ASIDE = "aside"
SCREEN = "screen"  # the shell's picture of the last screen
EXPENDABLE = (f"{UNDO}:", f"{SCREEN}:")
NOT_RECORDS = (UNDO, ASIDE, SCREEN)


class StorageError(Exception):
    def __init__(self, full: bool) -> None:
        super().__init__("Storage is full." if full else "Storage is blocked.")
        self.full = full


class Storage(Protocol):
    """Each call is atomic, and any may raise `StorageError`."""

    def entries(self) -> dict[str, str]: ...
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...


def size(key: str, text: str | None) -> int:
    """The characters that an entry takes."""
    return 0 if text is None else len(PREFIX) + len(key) + len(text)
