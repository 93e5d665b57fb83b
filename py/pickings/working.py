"""A figure with the steps that made it, and the rules that those steps cite."""

from dataclasses import dataclass
from typing import Literal

Origin = Literal["Source", "Context", "Borrowed", "SRD", "Ours"]


@dataclass(frozen=True)
class Rule:
    """One entry of a game's reference. `origins` leads with the main one."""

    id: str
    topic: str
    title: str
    text: str
    origins: tuple[Origin, ...]
    ours: str = ""  # which part is our own reading, where the origins are mixed


@dataclass(frozen=True)
class Step:
    label: str
    value: int
    rule: str = ""


@dataclass(frozen=True)
class Working:
    """A sum: level 6 is 5 for the party, -2 for mostly searched and 3 for problems."""

    steps: tuple[Step, ...] = ()

    @property
    def value(self) -> int:
        return sum(step.value for step in self.steps)
