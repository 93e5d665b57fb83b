"""What a crew owns and finds: its Stash (F13), its doses and a Rummage’s haul."""

from dataclasses import dataclass, field, replace

from pickings.factions.chems import CHEMS, chem_called
from pickings.limits import one_of, within

STASH_LABELS = {
    "caps": "Caps",
    "parts": "Parts",
    "scouting": "Scouting Points",
    "reach": "Reach",
    "xp": "XP",
}
MOST_DOSES = 99
MOST_IN_STASH = 1_000_000


@dataclass(frozen=True)
class Stash:
    caps: int = 0
    parts: int = 0
    scouting: int = 0
    reach: int = 0
    xp: int = 0

    def __post_init__(self) -> None:
        for name, label in STASH_LABELS.items():
            within(label, getattr(self, name), 0, MOST_IN_STASH, name)

    def __getitem__(self, name: str) -> int:
        count: int = getattr(self, name)
        return count

    def plus(self, **gains: int) -> "Stash":
        totals = {name: min(self[name] + n, MOST_IN_STASH) for name, n in gains.items()}
        return replace(self, **totals)


def check_change(change: dict[str, int]) -> None:
    """Of gains to a Stash, and costs."""
    for name, count in change.items():
        one_of("A part of the Stash", name, STASH_LABELS)
        within(STASH_LABELS[name], count, -MOST_IN_STASH, MOST_IN_STASH, name)


def check_doses(doses: dict[str, int]) -> None:
    for chem_id, count in doses.items():
        within(f"Doses of {chem_called(chem_id).name}", count, 0, MOST_DOSES)


def with_doses(doses: dict[str, int], chem_id: str, change: int) -> dict[str, int]:
    """The doses after a gain or a loss, in the order of the chem tables and without zeros."""
    changed = doses | {chem_id: min(doses.get(chem_id, 0) + change, MOST_DOSES)}
    return {chem: changed[chem] for chem in CHEMS if changed.get(chem)}


@dataclass(frozen=True)
class Haul:
    """What one Rummage gave, or all of a Game's."""

    caps: int = 0
    parts: int = 0
    doses: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        within("Caps found", self.caps, 0, MOST_IN_STASH)
        within("Parts found", self.parts, 0, MOST_IN_STASH)
        check_doses(self.doses)

    def plus(self, other: "Haul") -> "Haul":
        doses = self.doses
        for chem_id, count in other.doses.items():
            doses = with_doses(doses, chem_id, count)
        caps, parts = self.caps + other.caps, self.parts + other.parts
        return Haul(min(caps, MOST_IN_STASH), min(parts, MOST_IN_STASH), doses)
