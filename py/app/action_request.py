"""What an action is given. Nothing that it does takes effect unless it returns."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from app import log
from app.request import Request
from app.settings import SETTINGS, Settings
from app.store.kinds import Kind
from pickings.dice import Dice, Typed
from pickings.events import Event


def new_id(generator: Random) -> str:
    return "".join(generator.choices("abcdefghijkmnpqrstuvwxyz23456789", k=10))


@dataclass
class ActionRequest(Request):
    """`form` also holds the fields of the form tapped, and the button's own arguments."""

    dice: Dice
    random: Random  # for generators, which never ask for real dice
    action: "Action | None"  # None while a new device is seeded
    step_facts: tuple[str | int, ...] = ()
    destination: str = ""
    said: str = ""
    announced: list[str] = field(default_factory=list)
    effects: list[dict[str, Any]] = field(default_factory=list)

    def new_id(self) -> str:
        return new_id(self.random)

    def keep_dice(self, real: bool) -> None:
        """Go on with real dice if what is under way began with them. Call it before rolling."""
        if real and not isinstance(self.dice, Typed):
            self.dice = Typed(())

    def name_step(self, *facts: str | int) -> None:
        """Give the ids, numbers and names from which the action's label is worded."""
        self.step_facts = facts

    @property
    def step_name(self) -> str:
        """What Undo calls this action."""
        return self.action.step_name(*self.step_facts) if self.action else ""

    def log(self, owner: str, events: Iterable[Event]) -> None:
        """Add to a record's log, and read the lines out to screen readers."""
        lines = [log.Line(self.now, event) for event in events]
        log.append(self.records, owner, lines)
        self.announced += [line.text for line in lines]

    def remember(self, kind: Kind[Any], record_id: str) -> None:
        """Make this the record that `recent` gives."""
        self.configure(replace(self.settings, recent=self.settings.recent | {kind.name: record_id}))

    def configure(self, settings: Settings) -> None:
        self.records.put(SETTINGS, settings)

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


@dataclass(frozen=True)
class Action:
    """A handler, under the name that controls send. A view can hand one to its template."""

    name: str
    handler: Callable[[ActionRequest], None]
    label: str | Callable[..., str]

    def __call__(self, request: ActionRequest) -> None:
        self.handler(request)

    def __str__(self) -> str:
        return self.name

    def step_name(self, *facts: str | int) -> str:
        return self.label(*facts) if callable(self.label) else self.label.format(*facts)
