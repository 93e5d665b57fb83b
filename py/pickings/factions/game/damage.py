"""What Hits and Critical Effects do to one target (F17), and the exact odds of each outcome."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import zip_longest
from typing import Literal, get_args

from pickings.dice import Ask, Dice, Roll
from pickings.factions.d10 import SIDES
from pickings.factions.game.pools import Pool
from pickings.factions.traits import Critical

Outcome = Literal["nothing", "harm", "injury", "incapacitated"]


@dataclass(frozen=True)
class Damage:
    harm: int = 0
    injuries: int = 0
    incapacitated: bool = False
    fatigue: int = 0
    inches: int = 0

    @property
    def worst(self) -> Outcome:
        if self.incapacitated:
            return "incapacitated"
        return "injury" if self.injuries else "harm" if self.harm else "nothing"


@dataclass(frozen=True)
class Effect:
    """A Critical Effect on one target: its `dice`, and the target's figures that they meet."""

    critical: Critical
    dice: int = 0
    figure: int = 0
    luck: int = 0

    def roll(self, dice: Dice, target: str) -> tuple[Roll, ...]:
        """The rolls' values add up to the effect's count."""
        name = self.critical.name
        if self.critical.endurance_test:
            return self.test.roll(dice, f"{target}’s {name} Test, its")[0]
        return dice.roll(Ask(f"{name} on {target}", self.dice, SIDES, "above", self.figure))

    def ways(self) -> list[int]:
        if self.critical.endurance_test:
            return self.test.ways()
        return Pool(self.dice, 0, max(SIDES - self.figure, 0)).ways()

    @property
    def test(self) -> Pool:
        return Pool.of(self.dice, self.luck, self.figure)


@dataclass(frozen=True)
class Defender:
    """`health_left` is Health less Injuries, or None for a model that is not on this phone."""

    endurance: int
    harm: int
    harm_limit: int
    health_left: int | None = None
    effects: tuple[Effect, ...] = ()  # what a Luck Hit sets off
    non_lethal: bool = False

    @property
    def before(self) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.effects if effect.critical.each == "hit")

    @property
    def after(self) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.effects if effect.critical.each != "hit")

    @property
    def pierced(self) -> int:
        """The Endurance that Hits are set against."""
        lowered = sum(effect.critical.lowers_endurance for effect in self.effects)
        return max(self.endurance - lowered, min(self.endurance, 1))

    def damage(self, hits: int, count: Callable[[Effect], int | None] = lambda _: None) -> Damage:
        """`count` is asked only for dice that matter. None leaves their effect out."""
        if not hits:
            return Damage()
        hits += sum(count(effect) or 0 for effect in self.before if effect.dice)
        damage = self.struck(hits)
        for effect in self.after:
            if self.feels(effect, damage):
                number = count(effect) if effect.dice else 0
                if number is not None:
                    damage = self.suffer(damage, effect, number, self.spills(hits))
        return damage

    def struck(self, hits: int) -> Damage:
        if not hits:
            return Damage()
        if hits >= 2 * self.pierced and not self.non_lethal:
            return Damage(incapacitated=True)
        if hits < self.pierced:
            return self._plus(Damage(), harm=1, spills=True)
        return self._plus(Damage(), 1, 1, self.spills(hits))

    def spills(self, hits: int) -> bool:
        """Whether any Harm over the limit is an Injury."""
        return hits >= self.pierced and any(e.critical.overflow_injures for e in self.effects)

    def feels(self, effect: Effect, damage: Damage) -> bool:
        pointless = effect.critical.endurance_test and not self.harm + damage.harm
        return not (damage.incapacitated or pointless)

    def suffer(self, damage: Damage, effect: Effect, count: int, spills: bool) -> Damage:
        critical = effect.critical
        if critical.endurance_test:
            return self._plus(damage, injuries=int(count < self.harm + damage.harm))
        if critical.each == "harm":
            return self._plus(damage, harm=count, spills=True)
        if critical.each == "fatigue":
            return replace(damage, fatigue=damage.fatigue + bool(count))
        if critical.each == "inch":
            return replace(damage, inches=damage.inches + count)
        return self._plus(damage, harm=critical.adds_harm, spills=spills)

    def _plus(self, old: Damage, harm: int = 0, injuries: int = 0, spills: bool = False) -> Damage:
        taken = min(harm, max(self.harm_limit - self.harm - old.harm, 0))
        total = 0 if self.non_lethal else old.injuries + injuries + (harm - taken) * spills
        falls = self.health_left is not None and total >= max(self.health_left, 1)
        return replace(old, harm=old.harm + taken, injuries=total, incapacitated=falls)


@lru_cache(maxsize=64)
def attack_odds(pool: Pool, defender: Defender) -> dict[Outcome, Fraction]:
    """The chance of each outcome being the worst that the Attack does."""
    ways, plain = pool.ways(), pool.ways_without_luck()
    lucky = [all_ - part for all_, part in zip_longest(ways, plain, fillvalue=0)]
    odds = dict.fromkeys(get_args(Outcome), Fraction())
    for weights, target in ((plain, replace(defender, effects=())), (lucky, defender)):
        outcomes, scale = _outcomes(weights, target)
        for outcome, weight in outcomes.items():
            odds[outcome] += Fraction(weight, scale * sum(ways))
    return odds


def _outcomes(hit_weights: list[int], target: Defender) -> tuple[Counter[Outcome], int]:
    """The weight of each outcome, and the factor by which the effects' dice have grown them."""
    hits, scale = Counter(dict(enumerate(hit_weights))), 1
    for effect in target.before:
        ways, earlier, hits = effect.ways(), hits, Counter()
        scale *= sum(ways)
        for number, weight in earlier.items():
            for more, chance in enumerate(ways):
                hits[number + more] += weight * chance
    states: Counter[tuple[Damage, bool]] = Counter()
    for number, weight in hits.items():
        states[target.struck(number), target.spills(number)] += weight
    for effect in target.after:
        ways, old, states = effect.ways(), states, Counter()
        scale *= sum(ways)
        for (damage, spills), weight in old.items():
            feels = target.feels(effect, damage) and effect.critical.each not in ("fatigue", "inch")
            for count, chance in enumerate(ways):
                new = target.suffer(damage, effect, count, spills) if feels else damage
                states[new, spills] += weight * chance
    outcomes: Counter[Outcome] = Counter()
    for (damage, _), weight in states.items():
        outcomes[damage.worst] += weight
    return outcomes, scale
