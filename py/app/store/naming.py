"""What a record is called in a message about it."""

from collections.abc import Sequence

from app.store import stored
from app.store.disk import Disk

_NOUNS = {"game": "Game", "journal": "interrupted save", "pending": "roll", "notices": "notice"}


def noun(shelf: str) -> str:
    return _NOUNS.get(shelf, shelf[:30].replace("-", " "))


def name_of(disk: Disk, record_id: str) -> str:
    """By the shelves, since the first screen is drawn before the games' kinds are known."""
    texts = filter(None, (shelf.get(record_id) for shelf in disk.shelves.values()))
    return next(filter(None, (stored.name_and_owner(text)[0] for text in texts)), "")


def title(disk: Disk, shelf: str, name: str, owner: str, owner_name: str = "") -> str:
    """Such as `the crew “Reds”`, or `the log of “Reds”`."""
    if name:
        return f"the {noun(shelf)} “{name}”"
    owner_name = owner_name or name_of(disk, owner)
    return f"the {noun(shelf)} of “{owner_name}”" if owner_name else f"the {noun(shelf)}"


def title_of(disk: Disk, key: str, text: str) -> str:
    """For stored text, however damaged."""
    shelf, _, record_id = key.partition(":")
    name, owner = stored.name_and_owner(text)
    return title(disk, shelf, name, owner or record_id.partition(".")[0])


def listed(names: Sequence[str], most: int) -> str:
    """Such as `A, B and 3 more`."""
    shown = [*names[:most], f"{len(names) - most:,} more"] if len(names) > most else names
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))
