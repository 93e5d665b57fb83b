"""What the player can change about the Test or Attack under way, since their book may differ."""

from dataclasses import replace

from pickings.errors import Refused
from pickings.factions.crews.model import STATISTICS
from pickings.factions.game import attack_figures as figures
from pickings.factions.game import marks
from pickings.factions.game.attack_figures import under_way
from pickings.factions.game.attacks import dose_restriction, with_target
from pickings.factions.game.board import Board
from pickings.factions.game.profiles import profile
from pickings.factions.game.state import MOST_ENDURANCE
from pickings.factions.game.weapons import criticals_of, traits_of
from pickings.factions.perks import PERKS, Perk, toggled
from pickings.factions.traits import Critical, Trait
from pickings.limits import one_of, within
from pickings.moves import Restriction, enforce


def statistic_restriction(board: Board) -> Restriction | None:
    test = under_way(board, rolled=False)
    if test.kind in ("confusion", "incoming"):
        return Restriction("This Test’s statistic is fixed.", "F20")
    return dose_restriction(board, test.model, "statistic")


def choose_statistic(board: Board, statistic: str) -> Board:
    enforce(statistic_restriction(board))
    return board.with_test(replace(under_way(board), statistic=statistic))


def toggle_option(board: Board, option: str) -> Board:
    test = under_way(board, rolled=False)
    return board.with_test(replace(test, options=toggled(test.options, option)))


def overrulable(board: Board) -> tuple[Trait | Critical | Perk, ...]:
    """The rows that bear on this Attack, overruled or not."""
    test, weapon = under_way(board), figures.weapon(board)
    if not (test.is_attack and test.model):
        return ()
    perks = [
        PERKS[key]
        for who in test.models
        for key in replace(profile(board, who), waived=()).perk_ids
        if (PERKS[key].helps_attacks if who == test.model else PERKS[key].resists_attacks)
    ]
    return (*traits_of(weapon), *criticals_of(weapon), *dict.fromkeys(perks))


def overrule(board: Board, row_id: str) -> Board:
    """Switch a trait, Critical Effect or perk off for this Attack, or on again."""
    test = under_way(board)
    return board.with_test(replace(test, waived=toggled(test.waived, row_id)))


def may_fall(board: Board) -> list[int]:
    """The places of injured targets on another phone, whose Health only the player knows."""
    return [
        index
        for index, target in enumerate(under_way(board, rolled=True).targets)
        if target.model is None and figures.damage_to(board, target).injuries
    ]


def toggle_fall(board: Board, index: int) -> Board:
    target = under_way(board, rolled=True).targets[index]
    return with_target(board, index, replace(target, falls=not target.falls))


def numbers(board: Board) -> dict[str, int]:
    """The Test's own numbers that can be set at this step."""
    test = under_way(board)
    if test.hits is not None:
        lucky = {"luck_hits": test.luck_hits} if criticals_of(figures.weapon(board)) else {}
        return {"hits": test.hits} | lucky
    if test.model is None:
        return {"hits": 0}
    return {"size": test.size} | ({} if figures.bonus_restriction(board) else {"bonus": test.bonus})


def adjust(board: Board, name: str, value: int) -> Board:
    """Set one of `numbers`. Giving the Hits of an incoming Attack stands for its roll."""
    one_of("The number", name, numbers(board))
    return board.with_test(replace(under_way(board), **{name: value}))  # type: ignore[arg-type]


def target_numbers(board: Board, index: int) -> dict[str, int]:
    """One target's numbers: its figures, and what each Critical Effect's dice gave."""
    targets = under_way(board).targets
    if not 0 <= index < len(targets):
        raise Refused("That is no longer a target.", "F16")
    target = targets[index]
    against = figures.defender(board, target)
    found = {"endurance": against.endurance, "harm": against.harm}
    if target.model is None:
        found |= {"endurance": target.endurance, "harm_limit": target.harm_limit}
    for effect in against.effects:
        critical = effect.critical
        needed = "luck" if critical.endurance_test else critical.against
        if critical.id in target.counts:
            found[critical.id] = target.counts[critical.id]
        elif needed and target.model is None:
            found[needed] = figures.figure_of(board, target, needed)
    return found


def adjust_target(board: Board, index: int, name: str, value: int) -> Board:
    old = target_numbers(board, index)
    one_of("The number", name, old)
    target = under_way(board).targets[index]
    if target.model and name == "harm":
        return marks.mark(board, target.model, "harm", value)
    if target.model and name == "endurance":
        within("Endurance", value, 0, MOST_ENDURANCE, name)
        target = replace(target, endurance_shift=target.endurance_shift + value - old[name])
    elif name in target.counts:
        target = replace(target, counts=target.counts | {name: value})
    elif name in STATISTICS and name != "endurance":
        target = replace(target, statistics=target.statistics | {name: value})
    else:
        target = replace(target, **{name: value})  # type: ignore[arg-type]
    return with_target(board, index, target)
