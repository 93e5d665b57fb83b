"""Traits, perks and weapons as people write them: `Aim(+1),CQB`, `Rifle "8`, `3S +1 a Part`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from pickings.errors import Invalid
from pickings.factions.crews.abilities import LONGEST_TEXT, Ability, key_of
from pickings.factions.crews.weapons import STATISTICS, WEAPON_TYPES, Weapon, WeaponType
from pickings.factions.perks import PERKS
from pickings.factions.traits import CRITICALS, TRAITS
from pickings.limits import LONGEST_NAME, check_length
from pickings.tables.text import clipped, one_line

EXAMPLE_WEAPON = 'Slug thrower, Rifle 18", 3P, Aim +1, Pierce'
LONGEST_LIST = 2_000
MOST_WORDS = 4  # in a name that is told from its neighbours by a space alone

PERK_NAMES = {key_of(row.name): row.name for row in PERKS.values()}
CRITICAL_NAMES = {key_of(row.name): row.name for row in CRITICALS.values()}
TRAIT_NAMES = {key_of(row.name): row.name for row in TRAITS.values()}
KNOWN = PERK_NAMES | CRITICAL_NAMES | TRAIT_NAMES
_SPELLINGS = {"cqb": "CQB", "powerarmour": "Power Armor", "tranquilise": "Tranquilize"} | KNOWN

TEST = re.compile(r"(?<![\w.])(\d{1,2}) ?([SPECIAL])(?![\w.'’-])", re.IGNORECASE)
_INCHES = r"""(?:["“”″]|''|in(?:ch(?:es)?)?\b)"""
_TYPE = re.compile(rf"\b({'|'.join(WEAPON_TYPES)})s?\b", re.IGNORECASE)
_FIGURE = re.compile(rf"\(? ?\+? ?{_INCHES}?(\d{{1,2}}) ?{_INCHES}? ?\)?")
_ABILITY = re.compile(rf"([^\W\d][^()]*?) ?(\([^()]*\)|\+?\d{{1,2}}{_INCHES}?)?")
_RANGE = re.compile(
    rf"(?:\( ?)?(?:{_INCHES}(\d{{1,3}})|(?<![\w.])(\d{{1,3}})(?: ?{_INCHES})?)(?: ?\))?$"
)
_BRACKETS = r"\((?:[^()]|\([^()]*+\))*+\)"
_PIECE = re.compile(rf"[,;|·•\t\n]((?:{_BRACKETS}|[^,;|·•\t\n])*+)")
_EDGES = " ,;:|·•/\t-–—"


def is_blank(text: str) -> bool:
    return key_of(text) in ("", "none", "na")


def pieces(text: str) -> list[str]:
    """What commas and the like part, outside brackets."""
    return [one_line(piece) for piece in _PIECE.findall(f",{text}")]


def written(abilities: Iterable[Ability]) -> str:
    return ", ".join(map(str, abilities))


def type_and_range(weapon: Weapon) -> str:
    return f"{weapon.type.title()} {f'{weapon.range}″' if weapon.range else ''}".strip()


def weapon_profile(weapon: Weapon) -> str:
    """All but its name, in a form that `read_weapon` reads back."""
    parts = type_and_range(weapon), weapon.test, written(weapon.traits), written(weapon.criticals)
    return " · ".join(filter(None, parts))


def read_abilities(
    text: str, texts: Mapping[str, str] | None = None
) -> tuple[tuple[Ability, ...], list[str]]:
    """Those named in a list, and whatever in it is no name. `texts` are the player's, by key."""
    check_length("A list of traits or perks", text, LONGEST_LIST)
    texts = texts or {}
    found: dict[str, Ability] = {}
    rest = []
    for piece in pieces(re.sub(r"(?i)\( ?innate ?\)", ",", text).replace(")", "),")):
        for part in [] if is_blank(piece) else _parted(piece.strip(" .*"), texts):
            if ability := _ability(part, texts):
                found.setdefault(ability.key, ability)
            else:
                rest.append(part)
    return tuple(found.values()), rest


def _parted(piece: str, texts: Mapping[str, str]) -> list[str]:
    """A space parts names only if every one is known: Slow Reload is one trait."""
    words, parts = re.sub(r" ?\( ?", "(", piece).split(), []
    while words:
        for count in range(min(len(words), MOST_WORDS + 1), 0, -1):
            ability = _ability(part := " ".join(words[:count]), texts)
            if ability and (ability.key in _SPELLINGS or ability.key in texts):
                break
        else:
            return [piece]
        parts.append(part)
        del words[:count]
    return parts


def _ability(text: str, texts: Mapping[str, str]) -> Ability | None:
    match = _ABILITY.fullmatch(text) if len(text) <= LONGEST_NAME else None
    if not match:
        return None
    name, figure = _SPELLINGS.get(key_of(match[1]), match[1]), _FIGURE.fullmatch(match[2] or "")
    aside = "" if figure else match[2] or ""
    if key_of(name) in KNOWN:
        return Ability(name, int(figure[1]) if figure else 0, aside.strip("()"))
    own = clipped(texts.get(key_of(name), ""), LONGEST_TEXT)
    return Ability(text if aside else name, int(figure[1]) if figure else 0, own)


def read_test(text: str) -> tuple[int, str, str]:
    """The dice, the statistic and any words left over. With no Test there are no dice."""
    match = TEST.search(text)
    if not match:
        return 0, Weapon.statistic, "" if is_blank(text) else text
    statistic = next(name for name in STATISTICS if name[0] == match[2].lower())
    return int(match[1]), statistic, TEST.sub("", text, 1).strip()


def read_type(text: str) -> tuple[WeaponType, int, str]:
    """The type, the range and any words left over."""
    inches = re.search(r"\d{1,3}", text)
    rest = re.sub(rf"\d{{1,3}}|{_INCHES}|[()]", "", _TYPE.sub("", text, 1), count=5).strip()
    return _type_in(text), int(inches[0]) if inches else 0, "" if is_blank(rest) else rest


def _type_in(text: str) -> WeaponType:
    named = [word.lower() for word in _TYPE.findall(text)]
    return next((kind for kind in WEAPON_TYPES if kind in named[-1:]), "")


def is_type(text: str) -> bool:
    kind, inches, rest = read_type(text)
    return not rest and bool(kind or (inches and re.search(_INCHES, text)))


def read_weapon(line: str) -> Weapon:
    """A name, then any of type and range, Test, traits and Critical Effects."""
    check_length("A weapon", line, LONGEST_LIST)
    line = one_line(line.replace("\t", ", "))
    # Brackets round the whole profile are only punctuation.
    if (whole := re.fullmatch(rf"([^()]+)({_BRACKETS})", line)) and TEST.search(whole[2]):
        line = f"{whole[1]}, {whole[2][1:-1]}"
    test = TEST.search(line)
    head, tail = (line[: test.start()], line[test.end() :]) if test else (line, "")
    first, *others = pieces(head.replace(":", ",", 1))
    others = [piece for piece in (*others, *pieces(tail)) if piece]
    typed = next((piece for piece in others if is_type(piece)), "")
    name, (kind, inches) = (first, read_type(typed)[:2]) if typed else _named(first)
    if not name.strip(_EDGES):
        raise Invalid(f"Begin a weapon with its name, like “{EXAMPLE_WEAPON}”.")
    dice, statistic, _ = read_test(test[0] if test else "")
    abilities, rest = read_abilities(", ".join(p.strip(_EDGES) for p in others if p != typed))
    if not kind and not inches and dice and statistic == "strength":
        kind = "melee"
    return Weapon(
        name.strip(_EDGES),
        kind,
        inches,
        dice,
        statistic,
        tuple(one for one in abilities if one.key not in CRITICAL_NAMES),
        tuple(one for one in abilities if one.key in CRITICAL_NAMES),
        ", ".join(rest),
    )


def _named(text: str) -> tuple[str, tuple[WeaponType, int]]:
    """A name that runs on into its type: `Cleaver Melee`, `Zip gun Pistol 8"`, `Bolt rifle 20"`."""
    text = text.strip(_EDGES)
    reach = _RANGE.search(text)
    stem = text[: reach.start()].strip(_EDGES) if reach else text
    before, _, last = stem.replace("(", " ").rstrip(" )").rpartition(" ")
    kind = _type_in(last)
    if reach and not kind and not re.search(_INCHES, reach[0]):
        return text, ("", 0)  # the number is part of the name
    twice = re.search(r"(?i)(pistol|rifle|grenade|gun|revolver)s?\W*$|[-–—]\s*$", before)
    apart = kind and before and (kind in ("melee", "heavy") or twice)
    return before if apart else stem, (kind, int(reach[1] or reach[2]) if reach else 0)


def with_notes(weapon: Weapon, notes: Iterable[str]) -> Weapon:
    return replace(weapon, notes=clipped("; ".join(filter(None, notes)), LONGEST_TEXT))
