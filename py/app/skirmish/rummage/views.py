"""The steps of a Rummage as they are drawn, on the quick screen and inside a Game."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from app.skirmish.crews import words
from app.ui.view import View
from pickings.factions.chems import CHEMS, COMMON, Chem
from pickings.factions.perks import Perk, perks_called
from pickings.factions.rummage import finds, moves, prices, steps
from pickings.factions.rummage.steps import Rummaging
from pickings.moves import Restriction
from pickings.working import Working

REROLLS = {"first": (0,), "second": (1,), "both": (0, 1)}
SETTING = "skirmish.setting"  # a key of `scratch`: the crew that asked to set a die


class StepView(View):
    now: Rummaging

    @cached_property
    def moves(self) -> moves.RummageMoves:
        return moves.moves(self.now)

    @property
    def perks(self) -> list[Perk]:
        """Those that change the find, overruled or not."""
        return [perk for perk in perks_called(self.now.rummage.perks) if perk.changes_finds]

    @property
    def caps_die(self) -> Perk | None:
        return next((perk for perk in perks_called(self.now.perks) if perk.caps_die), None)

    @property
    def found(self) -> str:
        return words.haul(self.now.rummage.haul)


class ReadyView(StepView, template="skirmish/rummage/ready.html"):
    text: str
    setting: bool  # the player came to set a die
    in_game: bool = False

    @property
    def setters(self) -> list[tuple[Chem, Restriction | None]]:
        offered = ((chem, self.moves.find("set_die", (chem.id, 1))) for chem in self.now.crew.held)
        return [(chem, move.restriction) for chem, move in offered if move]

    @property
    def odds(self) -> finds.RummageOdds:
        return finds.rummage_odds(self.now.rummage.faces, self.now.perks)


@dataclass(frozen=True)
class RerollButton:
    which: str
    text: str
    restriction: Restriction | None


class ChoiceView(StepView, template="skirmish/rummage/choice.html"):
    """Every step between the roll and the result."""

    @property
    def chems(self) -> list[tuple[Chem, int, Restriction | None]]:
        offered = ((chem, self.moves.find("take_chem", chem.id)) for chem in COMMON)
        perks = self.now.perks
        return [
            (chem, prices.cost(chem, perks), move.restriction) for chem, move in offered if move
        ]

    @property
    def cheapest(self) -> tuple[str, int]:
        return COMMON[0].name, prices.cost(COMMON[0], self.now.perks)

    @property
    def caps(self) -> Working:
        return finds.caps_found(self.now.find, self.now.perks)

    @property
    def parts(self) -> Working:
        return finds.parts_found(self.now.find, self.now.perks)

    @property
    def rare(self) -> Chem:
        return CHEMS[self.now.rummage.rare]

    def rerolls(self, spotter: bool, barred: bool = False) -> Sequence[RerollButton]:
        faces, found = self.now.rummage.faces, []
        alike = faces[0] == faces[1] and len(steps.rerollable(self.now.rummage)) == 2
        for which, places in REROLLS.items():
            move = self.moves.find("reroll", moves.Reroll(places, spotter))
            if move is None or (alike and places == (1,)):  # of a double, either die will do
                continue
            why = move.restriction
            if bool(why) == barred and not (why and why.firm):
                text = "both" if places[1:] else f"the {faces[places[0]]}"
                found.append(RerollButton(which, text, why))
        return found


class FoundView(StepView, template="skirmish/rummage/found.html"):
    brief: bool = False  # in a Game, whose next step needs the room

    @property
    def chems(self) -> list[Chem]:
        return [CHEMS[key] for key in self.now.rummage.haul.doses]
