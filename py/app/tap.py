"""What an action is given. Nothing that it does takes effect unless it returns."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from app import log
from app.look import Look
from app.settings import SETTINGS
from app.store.kinds import Kind
from pickings.dice import Dice
from pickings.events import Event


def new_id(generator: Random) -> str:
    return "".join(generator.choices("abcdefghijkmnpqrstuvwxyz23456789", k=10))


@dataclass
class Tap(Look):
    """`form` also holds the fields of the form tapped, and the button's own arguments."""

    dice: Dice
    random: Random  # for generators, which never ask for real dice
    label: str  # what Undo calls this action
    destination: str = ""
    said: str = ""
    announced: list[str] = field(default_factory=list)
    effects: list[dict[str, Any]] = field(default_factory=list)

    def new_id(self) -> str:
        return new_id(self.random)

    def log(self, owner: str, events: Iterable[Event]) -> None:
        """Add to a record's log, and read the lines out to screen readers."""
        lines = [log.Line(self.now, event) for event in events]
        log.append(self.records, owner, lines)
        self.announced += [line.text for line in lines]

    def remember(self, kind: Kind[Any], record_id: str) -> None:
        """Make this the record that `recent` gives."""
        self.configure(recent=self.settings.recent | {kind.name: record_id})

    def configure(self, **changes: Any) -> None:
        self.records.put(SETTINGS, replace(self.settings, **changes))

    def go(self, address: str) -> None:
        self.destination = address

    def say(self, message: str) -> None:
        """Show a passing message, with Undo beside it if anything changed."""
        self.said = message

    def reveal(self, element_id: str) -> None:
        """Scroll to a result and move the focus there."""
        self.effects.append({"do": "reveal", "id": element_id})

    def copy(self, text: str, after: str = "") -> None:
        """`after` is an action to run once it has worked, here and in `download`."""
        self.effects.append({"do": "copy", "text": text, "after": after})

    def download(self, name: str, text: str, media_type: str, after: str = "") -> None:
        """Hand over a file, through the share sheet on a phone that has one."""
        stem, _, ending = name.rpartition(".")
        safe = "-".join(re.findall(r"\w+", stem.lower()))[:80] or "pickings"
        file = {"name": f"{safe}.{ending}", "text": text, "type": media_type}
        self.effects.append({"do": "download", **file, "after": after})
