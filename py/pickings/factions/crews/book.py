"""What the player's rulebook says, typed once and kept for every crew. We ship none of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol, TypeVar

from pickings.factions.crews.abilities import MOST_ABILITIES, Ability, key_of
from pickings.factions.crews.history import Meaning
from pickings.factions.crews.model import FIGURES, LONGEST_LINE, MOST_MODELS
from pickings.factions.crews.stash import check_change
from pickings.factions.crews.weapons import HIGHEST_RATING, LONGEST_RANGE, MOST_WEAPON_DICE, Weapon
from pickings.limits import LONGEST_NAME, at_most, check_length, one_of, within

InjuryRoll = Literal["aftermath", "serious"]
StoryAction = Literal["recruit", "train", "modify", "recuperate", "barter", "scout", "own"]
Priced = Literal[StoryAction, "won", "drew", "lost"]

BOOK_ID = "book"
HIGHEST_TIER = 3
MOST_REMEMBERED = 300  # of each kind, after which the oldest goes


@dataclass(frozen=True)
class AttachedTable:
    id: str
    name: str  # kept so that a deleted table can still be named

    def __post_init__(self) -> None:
        check_length("A table’s id", self.id)
        check_length("A table’s name", self.name)


@dataclass(frozen=True)
class Face:
    """What a number means on a plain die, or what a `row` of an attached table does."""

    roll: InjuryRoll
    number: int
    row: str = ""
    meaning: Meaning = field(default_factory=Meaning)

    def __post_init__(self) -> None:
        check_length("A table’s row", self.row, LONGEST_LINE)

    @property
    def key(self) -> str:
        return f"{self.roll}:{self.row}" if self.row else f"{self.roll} {self.number}"


@dataclass(frozen=True)
class Refit:
    """What a modification does to any weapon."""

    dice: int = 0
    range: int = 0
    traits: tuple[Ability, ...] = ()
    criticals: tuple[Ability, ...] = ()
    drops: tuple[str, ...] = ()  # the keys of traits and Critical Effects

    def __post_init__(self) -> None:
        for abilities in (self.traits, self.criticals, self.drops):
            at_most("traits in a modification", abilities, 2 * MOST_ABILITIES)

    @classmethod
    def between(cls, old: Weapon, new: Weapon) -> "Refit":
        kept = {one.key for one in (*new.traits, *new.criticals)}
        return cls(
            new.dice - old.dice,
            new.range - old.range,
            tuple(one for one in new.traits if one not in old.traits),
            tuple(one for one in new.criticals if one not in old.criticals),
            tuple(one.key for one in (*old.traits, *old.criticals) if one.key not in kept),
        )

    def on(self, weapon: Weapon) -> Weapon:
        def refitted(*abilities: Ability) -> tuple[Ability, ...]:
            kept = {one.key: one for one in abilities if one.key not in self.drops}
            return tuple(kept.values())[:MOST_ABILITIES]

        return replace(
            weapon,
            dice=min(max(weapon.dice + self.dice, 0), MOST_WEAPON_DICE),
            range=min(max(weapon.range + self.range, 0), LONGEST_RANGE),
            traits=refitted(*weapon.traits, *self.traits),
            criticals=refitted(*weapon.criticals, *self.criticals),
        )


@dataclass(frozen=True)
class Price:
    """What something in a Story Phase does to the Stash, and to a model's Rating."""

    kind: Priced
    name: str = ""  # of the recruit, perk, modification or the player's own action
    figure: str = ""  # that an Upgrade raises
    grunt: bool = False  # whether that Upgrade is a Grunt's
    change: dict[str, int] = field(default_factory=dict)  # a cost is negative
    rating: int = 0
    refit: Refit = field(default_factory=Refit)

    def __post_init__(self) -> None:
        check_length("The name", self.name, LONGEST_NAME, "name")
        one_of("The statistic", self.figure, ("", *FIGURES), "figure")
        check_change(self.change)
        within("The Rating", self.rating, -HIGHEST_RATING, HIGHEST_RATING, "rating")

    @property
    def key(self) -> str:
        armed = self.rating if self.kind == "recruit" else ""  # each weapon set has its own price
        return f"{self.kind} {self.figure} {self.grunt:d} {key_of(self.name)} {armed}"


@dataclass(frozen=True)
class TierLimits:
    """None is no limit, or one that the player has not given (F28)."""

    tier: int
    champions: int | None = None
    upgrades: int | None = None

    def __post_init__(self) -> None:
        within("The Tier", self.tier, 1, HIGHEST_TIER, "tier")
        for limit in (self.champions, self.upgrades):
            within("A Tier’s limit", limit or 0, 0, MOST_MODELS)

    @property
    def key(self) -> str:
        return str(self.tier)


class _Keyed(Protocol):
    @property
    def key(self) -> str: ...


K = TypeVar("K", bound=_Keyed)


def _latest(entries: Iterable[K]) -> tuple[K, ...]:
    found: dict[str, K] = {}
    for entry in entries:
        found.pop(entry.key, None)
        found[entry.key] = entry
    return tuple(found.values())[-MOST_REMEMBERED:]


def _like(entries: Iterable[K], wanted: K) -> K | None:
    return next((entry for entry in entries if entry.key == wanted.key), None)


@dataclass(frozen=True)
class Book:
    id: str
    faces: tuple[Face, ...] = ()
    prices: tuple[Price, ...] = ()
    limits: tuple[TierLimits, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    tables: dict[InjuryRoll, AttachedTable] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for entries in (self.faces, self.prices, self.limits, self.weapons):
            at_most("things of one kind remembered", entries, MOST_REMEMBERED)

    def meaning_of(self, face: Face) -> Meaning | None:
        known = _like(self.faces, face)
        return known.meaning if known else None

    def price_of(self, price: Price) -> Price | None:
        return _like(self.prices, price)

    def prices_for(self, kind: str) -> list[Price]:
        return [price for price in self.prices if price.kind == kind]

    def limits_at(self, tier: int) -> TierLimits:
        return _like(self.limits, TierLimits(tier)) or TierLimits(tier)

    def learning(self, *entries: Face | Price | TierLimits | Weapon) -> "Book":
        """What is said now replaces what was said of the same thing before."""

        def more(known: tuple[K, ...], kind: type[K]) -> tuple[K, ...]:
            new = [one for one in entries if isinstance(one, kind) and one not in known]
            return _latest((*known, *new))

        return replace(
            self,
            faces=more(self.faces, Face),
            prices=more(self.prices, Price),
            limits=more(self.limits, TierLimits),
            weapons=more(self.weapons, Weapon),
        )

    def forgetting(self, key: str) -> "Book":
        return replace(
            self,
            faces=tuple(face for face in self.faces if face.key != key),
            prices=tuple(price for price in self.prices if price.key != key),
            weapons=tuple(weapon for weapon in self.weapons if weapon.key != key),
        )


def joined(newer: Book, older: Book) -> Book:
    book = older.learning(*newer.faces, *newer.prices, *newer.limits, *newer.weapons)
    return replace(book, tables=older.tables | newer.tables)
