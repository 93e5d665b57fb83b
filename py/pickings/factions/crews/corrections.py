"""A crew's Stash and doses, corrected by hand."""

from dataclasses import replace

from pickings.events import Event
from pickings.factions.chems import chem_called
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.stash import STASH_LABELS, Stash
from pickings.limits import one_of


class StashCorrected(Event, tag="stash.corrected"):
    what: str
    value: int

    def __post_init__(self) -> None:
        one_of("A part of the Stash", self.what, STASH_LABELS)


class DoseAdded(Event, tag="dose.added"):
    chem: str

    def __post_init__(self) -> None:
        chem_called(self.chem)


def set_stash(crew: Crew, stash: Stash) -> tuple[Crew, list[Event]]:
    changed = [name for name in STASH_LABELS if stash[name] != crew.stash[name]]
    return replace(crew, stash=stash), [StashCorrected(name, stash[name]) for name in changed]


def add_dose(crew: Crew, chem_id: str) -> tuple[Crew, list[Event]]:
    return crew.gaining(chem_called(chem_id)), [DoseAdded(chem_id)]
