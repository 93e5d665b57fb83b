"""What happens in a Rummage. `who` is the model's name, or the crew's if no model was chosen."""

from pickings.events import Event
from pickings.factions.chems import chem_called
from pickings.factions.perks import check_perks


class ChemEvent(Event):
    chem: str

    def __post_init__(self) -> None:
        chem_called(self.chem)


class DieSet(ChemEvent, tag="rummage.set"):
    who: str
    face: int


class Rummaged(Event, tag="rummage.rolled"):
    who: str
    total: int


class Rerolled(Event, tag="rummage.rerolled"):
    who: str
    total: int
    points: int = 0
    spotter: str = ""


class CapsFound(Event, tag="rummage.caps"):
    who: str
    caps: int
    parts: int


class RareRolled(ChemEvent, tag="rummage.rare"):
    who: str


class ChemFound(ChemEvent, tag="rummage.chem"):
    who: str


class DoseDeclined(Event, tag="rummage.declined"):
    who: str


class PerkPaid(Event, tag="rummage.perk"):
    perk: str
    who: str
    caps: int

    def __post_init__(self) -> None:
        check_perks((self.perk,))


class TokenSearched(Event, tag="rummage.token"):
    radiation: bool = False
