"""Models and weapons from a builder's profiles, which are known by their characteristics."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from pickings.factions.crews import notation
from pickings.factions.crews.abilities import MOST_ABILITIES, Ability, key_of
from pickings.factions.crews.model import FIGURES, RANKS, STATISTICS, Model, Rank, figure_range
from pickings.factions.crews.weapons import LONGEST_RANGE, MOST_WEAPON_DICE, Weapon
from pickings.factions.rosters.files import Node
from pickings.limits import LONGEST_NAME, LONGEST_NOTE
from pickings.tables.text import clipped

# Every name for a figure, in a profile, a heading or a typed line.
FIGURE_NAMES = {
    **{name[:length]: name for name in STATISTICS for length in (1, 3, None)},
    **{"agl": "agility", "lck": "luck", "lk": "luck", "chr": "charisma"},
    **dict.fromkeys(("health", "wound", "wounds", "hp", "h", "w"), "health"),
}
_CRITICALS = ("criticaleffect", "criticaleffects", "effect", "effects", "critical", "crit")


def characteristics(profile: Node) -> dict[str, str]:
    return {
        key_of(one["name"]): one["$text"] or one["value"] for one in profile.all("characteristics")
    }


def _figures(profile: Node) -> dict[str, str]:
    return {FIGURE_NAMES[k]: v for k, v in characteristics(profile).items() if k in FIGURE_NAMES}


def is_model(profile: Node) -> bool:
    return _figures(profile).keys() >= set(STATISTICS)


def is_weapon(profile: Node) -> bool:
    names = characteristics(profile).keys()
    return "test" in names or ("type" in names and not names.isdisjoint(("traits", *_CRITICALS)))


def rank_in(words: Iterable[str]) -> Rank | None:
    """The highest class named, since a Leader is a Champion too."""
    named = re.findall(r"\b(leader|champion|grunt)s?\b", " ".join(words).lower())
    return next((rank for rank in RANKS if rank in named), None)


def name_of(*nodes: Node, otherwise: str) -> str:
    return clipped(next(filter(None, (node["name"] for node in nodes)), otherwise), LONGEST_NAME)


def cost_of(node: Node) -> float:
    """One dialect calls a model's Rating Caps."""
    costs = {key_of(cost["name"]): cost["value"] for cost in node.all("costs")}
    value = next((costs[name] for name in ("rating", "caps", "pts", "points") if name in costs), "")
    return float(value) if re.fullmatch(r"-?\d{1,9}(\.\d{1,20})?", value) else 0


def rule_texts(rules: Iterable[Node]) -> dict[str, str]:
    return {key_of(re.sub(r"\(.*", "", rule["name"])): rule["description"] for rule in rules}


def with_notes(model: Model, notes: Iterable[str]) -> Model:
    return replace(
        model, notes=clipped("\n".join(filter(None, (model.notes, *notes))), LONGEST_NOTE)
    )


def with_perks(model: Model, perks: Iterable[Ability]) -> Model:
    distinct: dict[str, Ability] = {}
    for perk in (*model.perks, *perks):
        distinct.setdefault(perk.key, perk)
    return replace(model, perks=tuple(distinct.values()))


@dataclass
class Reader:
    """Reads profiles with a file's rule texts, and keeps what the preview should say of them."""

    texts: Mapping[str, str]
    remarks: dict[str, None] = field(default_factory=dict)

    def noted(self, owner: str, notes: Iterable[str]) -> list[str]:
        kept = list(filter(None, notes))
        for note in kept:
            self.remarks[f"{owner}: “{clipped(note, 80)}” is kept as a note."] = None
        return kept

    def model(self, name: str, profile: Node, categories: list[str], rules: list[Node]) -> Model:
        given, notes = characteristics(profile), []
        figures = {}
        for figure, text in _figures(profile).items():
            low, high = figure_range(figure)
            number = re.match(r"\d{1,6}", text)
            figures[figure] = min(max(int(number[0]) if number else low, low), high)
            if text != str(figures[figure]):
                notes.append(f"{figure.title()} {text or 'blank'}, taken as {figures[figure]}")
        perks, rest = self._abilities(given.get("perks", given.get("perk", "")))
        classes = [
            given.get("class", ""),
            *(c for c in categories if key_of(c).rstrip("s") in RANKS),
        ]
        model = Model("0", name, rank_in(classes) or "grunt", profile=name)
        for figure in FIGURES:
            model = model.with_figure(figure, figures.get(figure, model.figure(figure)))
        model = with_perks(model, (self._spelt(name, perk, rules) for perk in perks))
        return with_notes(model, self.noted(name, [*notes, *rest]))

    def _spelt(self, owner: str, perk: Ability, rules: list[Node]) -> Ability:
        """A misspelt perk is the one that the model's own rules name."""
        own = [key for key in rule_texts(rules) if key in notation.PERK_NAMES]
        unknown = perk.key not in notation.KNOWN and perk.key not in self.texts
        for key in get_close_matches(perk.key, own, 1, 0.85) if unknown else ():
            self.remarks[f"{owner}: “{perk.name}” is read as {notation.PERK_NAMES[key]}."] = None
            return Ability(notation.PERK_NAMES[key])
        return perk

    def weapon(self, profile: Node, custom_name: str = "") -> Weapon:
        given = characteristics(profile)
        name = clipped(custom_name, LONGEST_NAME) or name_of(profile, otherwise="Weapon")
        kind, inches, odd_type = notation.read_type(
            f"{given.get('type', '')} {given.get('range', '')}"
        )
        dice, statistic, odd_test = notation.read_test(given.get("test", ""))
        traits, odd_traits = self._abilities(given.get("traits", ""))
        criticals, odd_criticals = self._abilities(", ".join(given.get(k, "") for k in _CRITICALS))
        if dice > MOST_WEAPON_DICE:
            dice, odd_test = 0, given["test"]
        if inches > LONGEST_RANGE:
            inches, odd_type = 0, str(inches)
        if not dice:
            self.remarks[f"{name} has no Test, so it is only shown."] = None
        notes = [
            odd_type and f"Type: {given.get('type', odd_type)}",
            odd_test and f"Test: {given['test']}",
            *(f"Traits: {text}" for text in odd_traits),
            *(f"Critical Effect: {text}" for text in odd_criticals),
        ]
        weapon = Weapon(name, kind, inches, dice, statistic, traits, criticals)
        return notation.with_notes(weapon, self.noted(name, notes))

    def _abilities(self, text: str) -> tuple[tuple[Ability, ...], list[str]]:
        found, rest = notation.read_abilities(clipped(text, notation.LONGEST_LIST), self.texts)
        return found[:MOST_ABILITIES], [*rest, *map(str, found[MOST_ABILITIES:])]
