"""What two Rummage dice are worth, and the odds of each find."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import product

from pickings.factions.chems import COMMON, Chem
from pickings.factions.d10 import FACES, SIDES
from pickings.factions.perks import perks_called
from pickings.factions.rummage.prices import cost
from pickings.limits import within
from pickings.working import Step, Working

RARE_FROM = 18


@dataclass(frozen=True)
class Find:
    """The choice that a Rummage offers: one of `chems`, a Rare Chem, or the Caps and Parts."""

    total: int
    caps: int
    parts: int
    chems: tuple[Chem, ...]
    rare: bool
    radiation: bool


def rummage_options(first: int, second: int) -> Find:
    """What a Rummage offers for these two d10 faces. A face marked 0 is 10."""
    for face in (first, second):
        within("A d10’s face (0 stands for 10)", face, 0, SIDES)
    low, high = sorted((first or SIDES, second or SIDES))
    total = low + high
    chems = tuple(chem for chem in COMMON if chem.cost <= total)
    return Find(total, high, low, chems, total >= RARE_FROM, high == SIDES)


def find_with(faces: tuple[int, ...], perks: tuple[str, ...]) -> Find:
    plain = rummage_options(*faces)
    return replace(plain, chems=tuple(chem for chem in COMMON if cost(chem, perks) <= plain.total))


def caps_found(find: Find, perks: tuple[str, ...]) -> Working:
    factors = ((perk.name, perk.id, perk.caps_times) for perk in perks_called(perks))
    return _multiplied(Step("higher die", find.caps, "F7"), factors)


def parts_found(find: Find, perks: tuple[str, ...]) -> Working:
    factors = ((perk.name, perk.id, perk.parts_times) for perk in perks_called(perks))
    return _multiplied(Step("lower die", find.parts, "F7"), factors)


def _multiplied(die: Step, factors: Iterable[tuple[str, str, int]]) -> Working:
    steps, value = [die], die.value
    for label, rule, times in factors:
        if times > 1:
            steps.append(Step(label, value * (times - 1), rule))
            value *= times
    return Working(tuple(steps))


@dataclass(frozen=True)
class RummageOdds:
    """Before any re-roll. `caps` and `parts` are the means for a model that always takes them."""

    chems: tuple[tuple[Chem, Fraction], ...]
    no_chem: Fraction
    rare: Fraction
    radiation: Fraction
    caps: Fraction
    parts: Fraction


@lru_cache(maxsize=64)
def rummage_odds(set_faces: tuple[int, ...] = (), perks: tuple[str, ...] = ()) -> RummageOdds:
    rolls = [(*set_faces, *rest) for rest in product(FACES, repeat=2 - len(set_faces))]
    totals = [sum(faces) for faces in rolls]

    def mean(values: Iterable[int]) -> Fraction:
        return Fraction(sum(values), len(rolls))

    costs = [(chem, cost(chem, perks)) for chem in COMMON]
    ones = rummage_options(1, 1)
    caps_dice = sum(perk.caps_die for perk in perks_called(perks))
    return RummageOdds(
        chems=tuple((chem, mean(total >= least for total in totals)) for chem, least in costs),
        no_chem=mean(total < costs[0][1] for total in totals),
        rare=mean(total >= RARE_FROM for total in totals),
        radiation=mean(SIDES in faces for faces in rolls),
        caps=mean(map(max, rolls)) * caps_found(ones, perks).value
        + caps_dice * Fraction(SIDES + 1, 2),
        parts=mean(map(min, rolls)) * parts_found(ones, perks).value,
    )
