"""What happened, as facts. Wording it is the screen's job."""

from dataclasses import dataclass, field

from pickings.dice import Roll


@dataclass(frozen=True)
class Event:
    """Facts hold names, not ids, so that the log outlives whatever it mentions."""

    kind: str
    facts: dict[str, int | str] = field(default_factory=dict)
    rolls: tuple[Roll, ...] = ()
    secret: bool = False  # for the GM's eyes only
