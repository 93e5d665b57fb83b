"""A model's statistics, Health and Control Area as chems and radiation leave them now."""

from dataclasses import dataclass

from pickings.factions.chems import CHEMS, Chem
from pickings.factions.crews.model import Model
from pickings.factions.game.board import Board
from pickings.factions.game.state import Condition, ModelRef
from pickings.factions.perks import perks_called
from pickings.working import Step, Working


@dataclass(frozen=True)
class Profile:
    """All that a model's figures depend on. `tested` is the statistic it is rolling against."""

    model: Model
    condition: Condition
    tested: str = ""

    @property
    def at_work(self) -> tuple[Chem, ...]:
        return tuple(CHEMS[chem_id] for chem_id in self.condition.effects)

    def boosts(self, name: str) -> tuple[Step, ...]:
        """What the doses at work add to one of the figures that `Chem.raises` can name."""
        return tuple(
            Step(chem.name, amount, chem.id)
            for chem in self.at_work
            for raised, amount in chem.raises
            if name == (self.tested if raised == "tested" else raised)
        )

    @property
    def ignores_radiation(self) -> bool:
        by_perk = any(perk.ignores_radiation for perk in perks_called(self.model.perk_ids))
        return by_perk or any(chem.ignores_radiation for chem in self.at_work)

    def figure(self, name: str) -> Working:
        """A statistic, or "health". Radiation comes off last, and leaves at least 1 Endurance."""
        steps = (*self.model.steps(name), *self.boosts(name))
        if name == "endurance" and not self.ignores_radiation:
            lost = min(self.condition.radiation, Working(steps).value - 1)
            if lost > 0:
                steps += (Step("radiation", -lost, "F19"),)
        return Working(steps)

    @property
    def health(self) -> int:
        return self.figure("health").value

    @property
    def control_area(self) -> Working:
        own = self.figure("charisma").value
        doubling = [Step(chem.name, own, chem.id) for chem in self.at_work if chem.doubles_control]
        return Working((Step("Charisma", own, "F18"), *doubling[:1], *self.boosts("control")))


def profile(board: Board, who: ModelRef) -> Profile:
    test = board.game.test
    tested = test.statistic if test and test.model == who else ""
    return Profile(board.model(who), board.condition(who), tested)
