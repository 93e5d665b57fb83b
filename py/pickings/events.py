"""What happened, as ids, numbers and the names that players gave. Wording it is a screen's job."""

from dataclasses import dataclass, field
from typing import ClassVar, dataclass_transform

from pickings.dice import Roll

EVENTS: dict[str, type["Event"]] = {}


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class _Frozen:
    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class Event(_Frozen):
    """Each subclass is a frozen dataclass. Its `tag` and its fields are part of the save format.

    It copies a player's name for a thing, so that the log outlives whatever it mentions.
    """

    tag: ClassVar[str]
    rolls: tuple[Roll, ...] = field(default=(), kw_only=True)

    def __init_subclass__(cls, tag: str = "") -> None:
        """One with no tag only holds what several events share."""
        super().__init_subclass__()
        if tag:
            assert tag not in EVENTS, f"Two events are tagged {tag}."
            cls.tag, EVENTS[tag] = tag, cls

    @property
    def for_players(self) -> bool:
        """False for what only the GM may read."""
        return True


class Worded(Event, tag="worded"):
    """A line of format 1, which was saved in words and stays as it was."""

    text: str

    @property
    def for_players(self) -> bool:
        return False  # it may name a secret, and nothing says whether it does
