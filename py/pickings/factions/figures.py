"""A model's statistics, Health and Control Area as chems and radiation leave them now."""

from pickings.factions.board import Board
from pickings.factions.chems import CHEMS, Chem
from pickings.factions.game import Who
from pickings.factions.perks import perks_called
from pickings.working import Step, Working


def at_work(board: Board, who: Who) -> tuple[Chem, ...]:
    return tuple(CHEMS[chem_id] for chem_id in board.condition(who).effects)


def boosts(board: Board, who: Who, name: str) -> tuple[Step, ...]:
    """What the doses at work add to one of the figures that `Chem.raises` can name."""
    test = board.game.test
    tested = test.statistic if test and test.model == who else ""
    return tuple(
        Step(chem.name, amount, chem.id)
        for chem in at_work(board, who)
        for raised, amount in chem.raises
        if name == (tested if raised == "tested" else raised)
    )


def ignores_radiation(board: Board, who: Who) -> bool:
    by_perk = any(perk.ignores_radiation for perk in perks_called(board.model(who).perks))
    return by_perk or any(chem.ignores_radiation for chem in at_work(board, who))


def figure(board: Board, who: Who, name: str) -> Working:
    """A statistic, or "health". Radiation comes off last, and never takes Endurance under 1."""
    steps = (Step("profile", getattr(board.model(who), name), "F12"), *boosts(board, who, name))
    if name == "endurance" and not ignores_radiation(board, who):
        lost = min(board.condition(who).radiation, Working(steps).value - 1)
        if lost > 0:
            steps += (Step("radiation", -lost, "F19"),)
    return Working(steps)


def control_area(board: Board, who: Who) -> Working:
    own = figure(board, who, "charisma").value
    doubling = [Step(c.name, own, c.id) for c in at_work(board, who) if c.doubles_control]
    return Working((Step("Charisma", own, "F18"), *doubling[:1], *boosts(board, who, "control")))
