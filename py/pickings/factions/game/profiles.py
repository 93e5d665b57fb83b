"""A model's statistics, Health and Control Area as perks, chems and radiation leave them now."""

from dataclasses import dataclass

from pickings.factions.chems import CHEMS, Chem
from pickings.factions.crews.model import Model
from pickings.factions.game.board import Board
from pickings.factions.game.state import Condition, ModelRef
from pickings.factions.game.weapons import weapon_of
from pickings.factions.perks import Perk, harm_limit, perks_called
from pickings.working import Step, Working


@dataclass(frozen=True)
class Profile:
    """All that a model's figures depend on. `tested` is the statistic it is rolling against."""

    model: Model
    condition: Condition
    tested: str = ""
    wielding: str = ""  # "melee" in any Brawl, and otherwise the type of its weapon
    waived: tuple[str, ...] = ()  # overruled for the roll in hand

    @property
    def perk_ids(self) -> tuple[str, ...]:
        """Those in force."""
        waived = self.condition.waived + self.waived
        return tuple(perk for perk in self.model.perk_ids if perk not in waived)

    @property
    def perks(self) -> tuple[Perk, ...]:
        return perks_called(self.perk_ids)

    @property
    def harm_limit(self) -> int:
        return harm_limit(self.model.harm_limit, self.perk_ids)

    @property
    def hardy(self) -> bool:
        return any(perk.suffers_no_fatigue for perk in self.perks)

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
        by_perk = any(perk.ignores_radiation for perk in self.perks)
        return by_perk or any(chem.ignores_radiation for chem in self.at_work)

    def figure(self, name: str) -> Working:
        """A statistic, or "health". Radiation comes off last, and leaves at least 1 Endurance."""
        steps = (*self.model.steps(name), *self.boosts(name))
        if name == "luck" and self.wielding:
            steps += tuple(
                Step(p.name, 1, p.id) for p in self.perks if p.luck_with == self.wielding
            )
        if name == "endurance" and not self.ignores_radiation:
            lost = min(self.condition.radiation, Working(steps).value - 1)
            if lost > 0:
                steps += (Step("radiation", -lost, "F19"),)
        return Working(steps)

    @property
    def radiation_loss(self) -> int:
        return -sum(step.value for step in self.figure("endurance").steps if step.rule == "F19")

    @property
    def health(self) -> int:
        return self.figure("health").value

    @property
    def control_area(self) -> Working:
        own = self.figure("charisma").value
        doubling = [Step(chem.name, own, chem.id) for chem in self.at_work if chem.doubles_control]
        more = [Step(perk.name, perk.control, perk.id) for perk in self.perks if perk.control]
        return Working(
            (Step("Charisma", own, "F18"), *doubling[:1], *more, *self.boosts("control"))
        )


def profile(board: Board, who: ModelRef) -> Profile:
    model, condition, test = board.model(who), board.condition(who), board.game.test
    if test is None or who not in test.models:
        return Profile(model, condition)
    if who != test.model:
        return Profile(model, condition, waived=test.waived)
    weapon = weapon_of(model, test.weapon)
    wielding = "melee" if test.kind == "melee" else weapon.type if weapon else ""
    return Profile(model, condition, test.statistic, wielding, test.waived)
