"""A model as far as a typed list has described it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from pickings.errors import Invalid
from pickings.factions.crews import notation
from pickings.factions.crews.abilities import Ability, key_of
from pickings.factions.crews.listing import Entry
from pickings.factions.crews.model import FIGURES, STATISTICS, Model, Rank
from pickings.factions.crews.weapons import Weapon
from pickings.factions.rosters import profiles

_COUNT = re.compile(r"(\d{1,6}) ?[x×*] ?(?=[^\W\d])(.+)|(.+?) \(?[x×] ?(\d{1,6})\)?")
_COUNT_CAPITAL = re.compile(r"^(\d{1,6}) ?X ")
_COUNT_PLURAL = re.compile(r"([2-9]|[1-3]\d) ([^\W\d].*[^\W\disu])s|1 ([^\W\d].*)")
_ARMS = re.compile(
    r"(?i)(pistol|rifle|gun|revolver|grenade|launcher|blaster|laser|flamer|weapon|sword|machete"
    r"|knife|hammer|sledge|claw|cocktail|\bbat|\baxe|\bclub|tire iron|wrench|spear|baton|blade)s?\b"
)


def sounds_like_a_perk(text: str) -> bool:
    """A few words, each with a capital, that name no weapon."""
    words = text.split()
    titled = len(words) <= notation.MOST_WORDS and all(word[0].isupper() for word in words)
    return titled and not _ARMS.search(text)


@dataclass(frozen=True)
class Known:
    """The device's catalogue models and weapons, by key."""

    entries: dict[str, Entry]
    weapons: dict[str, Weapon]

    @classmethod
    def of(cls, entries: Iterable[Entry], weapons: Iterable[Weapon]) -> "Known":
        return cls(
            {key_of(one.name): one for one in reversed(list(entries))},
            {key_of(one.name): one for one in reversed(list(weapons))},
        )


@dataclass
class Sketch:
    line: int
    name: str = ""
    count: int = 1
    counted_from: str = ""  # words that were read as a count, but could be a name
    rank: Rank | None = None
    figures: dict[str, int] = field(default_factory=dict)  # "rating" and "harm_limit" too
    perks: list[Ability] = field(default_factory=list)
    weapons: list[Weapon] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    odd: list[str] = field(default_factory=list)  # not understood, and so kept as notes

    def call(self, name: str) -> None:
        """Take its name, and any count: `3x Scav`, `2 x Scav`, `3 Scavs`, `Scav x3`."""
        if plural := _COUNT_PLURAL.fullmatch(name):
            self.counted_from = name if plural[1] else ""
            name = f"{plural[1] or 1}x {plural[2] or plural[3]}"
        counted = _COUNT.fullmatch(_COUNT_CAPITAL.sub(r"\1x ", name))
        self.name = (counted[2] or counted[3]) if counted else name
        self.count = int(counted[1] or counted[4]) if counted else self.count

    def add_perks(self, text: str) -> None:
        perks, rest = notation.read_abilities(text)
        self.perks += perks
        self.odd += rest

    def guess(self, first: int) -> None:
        """Listed under a model, a name that we do not know is a weapon by its sound, or a perk."""
        listed, self.odd = self.odd[first:], self.odd[:first]
        for text in listed:
            if _ARMS.search(text):
                self.weapons += map(notation.read_weapon, re.split(r" [&+/] ", text))
            elif len(text.split()) <= notation.MOST_WORDS:
                self.add_perks(text)
            else:
                self.odd.append(text)

    def model(self, known: Known, remarks: dict[str, None]) -> Model:
        given = [name for name in STATISTICS if name in self.figures]
        if 0 < len(given) < len(STATISTICS):
            lacking = ", ".join(name.title() for name in STATISTICS if name not in given)
            raise Invalid(f"Give all seven statistics, or none. {self.name} has no {lacking}.")
        model = Model("0", self.name)
        weapons = tuple(w if w.dice else known.weapons.get(key_of(w.name), w) for w in self.weapons)
        if not given and (entry := known.entries.get(key_of(self.name))):
            model = replace(self._from_catalogue(entry), name=self.name)
            remarks[f"{self.name}: the profile is your catalogue’s."] = None
        elif not given:
            remarks[f"{self.name}: no statistics were given, so it has the default ones."] = None
        for name in FIGURES:
            model = model.with_figure(name, self.figures.get(name, model.figure(name)))
        if self.counted_from:
            remarks[f"“{self.counted_from}” is taken as {self.count} models."] = None
        for text in self.odd:
            remarks[f"{self.name}: “{text[:80]}” is kept as a note."] = None
        for weapon in weapons:
            if not weapon.dice:
                remarks[f"{weapon.name} has no Test, so it is only shown."] = None
        model = replace(
            model,
            rank_id=self.rank or model.rank_id,
            rating=self.figures.get("rating", model.rating),
            harm_limit=self.figures.get("harm_limit", model.harm_limit),
            weapons=weapons or model.weapons,
        )
        model = profiles.with_perks(model, self.perks)
        return profiles.with_notes(model, [*self.notes, ", ".join(self.odd)])

    def _from_catalogue(self, entry: Entry) -> Model:
        """With the set that its weapons or its Rating point to, if just one does."""
        names = {key_of(weapon.name) for weapon in self.weapons}
        sets = [
            one
            for one in entry.weapon_sets
            if (names == {key_of(weapon.name) for weapon in one.weapons})
            or (not names and self.figures.get("rating", one.rating) == one.rating)
        ]
        model = entry.carrying((sets or entry.weapon_sets)[0])
        return model if len(sets) == 1 else replace(model, weapons=(), rating=0)
