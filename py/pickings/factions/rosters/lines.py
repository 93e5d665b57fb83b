"""One typed line: a name, then any of class, figures, perks, weapons and notes."""

import re
from collections.abc import Callable

from pickings.errors import Invalid
from pickings.factions.crews import notation
from pickings.factions.crews.abilities import key_of
from pickings.factions.crews.model import FIGURES, MOST_HEALTH, RANKS, STATISTICS
from pickings.factions.crews.roster import EXAMPLE_LINE
from pickings.factions.crews.weapons import Weapon
from pickings.factions.rosters import profiles
from pickings.factions.rosters.sketch import Known, Sketch, sounds_like_a_perk
from pickings.tables.text import one_line

TOTAL = re.compile(r"(?i)(?:grand )?total(?: \w+)?\b\W*(\d{1,9})?\W*(?:caps|pts|points)?\W*$")

_LABELS = profiles.FIGURE_NAMES | {"rating": "rating", "harm limit": "harm_limit"}
_LABELLED = re.compile(rf"(?i)(?<![^\s,;(\[|/])({'|'.join(_LABELS)}) ?[:=]? ?(-?\d{{1,9}})\b")
_RATING = re.compile(
    r"(?i)[(\[] ?(\d{1,9}) ?(?:caps|pts|points|rating)? ?[)\]]|(\d{1,9}) ?(?:caps|pts|points)"
)
# Three numbers in a row are statistics even with no comma before them; fewer may end a name.
_RUN = re.compile(r"(?<!\S)(-?\d{1,12}(?: -?\d{1,12}){2,}|\d{1,2}(?:[/-]\d{1,2}){6,8})(?!\S)")
_NUMBERS = re.compile(r"-?\d{1,12}( -?\d{1,12})*|\d{1,2}([/-]\d{1,2}){6,8}")
_PREFIX = re.compile(r"(?i)(perks?|weapons?|notes?|class) ?: ?(.*)")

# Given a stem and eight numbers, says whether the first of them belongs to the name.
Ask = Callable[[str, list[int]], bool]


def numbers_in(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"(?:(?<!\d)-)?\d{1,12}", text)]


def labelled(text: str, alone: bool = False) -> tuple[dict[str, int], str]:
    """Figures written like `S4 P5 Health 2`, and the text without them.

    A letter or two with a number may be a name, such as A3, unless they stand `alone` on a line.
    """
    found = list(_LABELLED.finditer(text))
    if sum(len(match[1]) < 5 for match in found) < 3 and not alone:
        found = [match for match in found if len(match[1]) >= 5]
    last = {_LABELS[match[1].lower()]: match for match in found}
    for match in sorted(last.values(), key=lambda match: -match.start()):
        text = f"{text[: match.start()]},{text[match.end() :]}"
    return {name: int(match[2]) for name, match in last.items()}, text


def in_order(runs: list[list[int]]) -> dict[str, int]:
    numbers = [number for run in runs for number in run]
    # Statistics written together must be complete, or Health would slide into Luck's place.
    together = next((run for run in runs if run[1:]), numbers)
    for given in (together, numbers):
        if given and not len(STATISTICS) <= len(given) <= len(FIGURES) + 1:
            raise Invalid(
                f"Give seven statistics (S P E C I A L) and then Health, like “{EXAMPLE_LINE}”. "
                f"This line has {len(given)}."
            )
    if runs and len(runs[0]) == 1 and together is not numbers:
        raise Invalid(f"Put Health and Rating after the statistics, like “{EXAMPLE_LINE}”.")
    return dict(zip((*FIGURES, "rating"), numbers, strict=False))


def rank_of(text: str) -> str:
    """The class, if the text names nothing else."""
    words = re.findall(r"\w+", text.lower())
    return (profiles.rank_in(words) or "") if all(w.rstrip("s") in RANKS for w in words) else ""


def only_perks(text: str) -> bool:
    perks, rest = notation.read_abilities(text)
    return bool(perks) and not rest and all(perk.key in notation.PERK_NAMES for perk in perks)


def has_statistics(line: str) -> bool:
    return "luck" in labelled(line)[0] or bool(_RUN.search(re.sub(r" ?[,;] ?", " ", line)))


def is_weapon(line: str) -> bool:
    cells = [cell for cell in notation.pieces(line) if cell]
    return bool(_start_length(cells)) and not any(map(rank_of, cells))


def weapons_in(text: str) -> list[Weapon]:
    """Several, by name alone or with their profiles."""
    sketch = Sketch(0)
    for part in re.split(r"\n| & | \+ (?=\D)| / (?=\D)", text):
        cells = [cell for cell in notation.pieces(part) if not notation.is_blank(cell)]
        if notation.TEST.search(part):
            describe(sketch, cells, Known({}, {}), listing_weapons=True)
        else:
            sketch.weapons += map(notation.read_weapon, cells)
    return sketch.weapons


def begin(sketch: Sketch, line: str, known: Known, ask: Ask) -> None:
    """Read a line that starts with a model's name."""
    sketch.figures, line = labelled(line)
    first, *cells = notation.pieces(line)
    name, *after = (part.strip() for part in _RUN.split(first))
    cells = [part.strip() for cell in cells for part in _RUN.split(cell)]
    name, colon, tail = name.partition(": ")
    name = name.strip(" :–—-")
    while aside := re.fullmatch(r"(.*\S) ?([(\[][^()\[\]]*[)\]])", name):
        inner = aside[2][1:-1]
        if not (_RATING.fullmatch(aside[2]) or rank_of(inner)):
            break
        name, cells = aside[1].strip(" –—-"), [inner if rank_of(inner) else aside[2], *cells]
    stem, _, last = name.rpartition(" ")
    following = [cell for cell in (*after[1:], *cells) if cell]
    whole = key_of(name) in known.entries or any(map(rank_of, following))
    if stem and rank_of(last) and (after or sketch.figures) and not whole:
        name, cells = stem.strip(" –—-"), [last, *cells]
    elif after and name and not colon and " " in after[0] and not first.startswith(f"{name}:"):
        run = numbers_in(after[0])
        if _numbered(name, run, following, sketch, ask):
            name, after[0] = f"{name} {run[0]}", after[0].partition(" ")[2]
    sketch.call(name)
    describe(sketch, [tail, *after, *cells], known)


def _numbered(name: str, run: list[int], following: list[str], sketch: Sketch, ask: Ask) -> bool:
    """Whether the first number after a name is part of it, as in `Scav 2 4 4 4 4 4 4 1 1`."""
    if len(run) <= len(STATISTICS) or run[0] < 0:
        return False
    if len(run) > len(FIGURES):
        return len(run) > len(FIGURES) + 1 or run[-1] <= MOST_HEALTH // 2 + 1
    after = numbers_in(following[0]) if following and _NUMBERS.fullmatch(following[0]) else []
    return "health" in sketch.figures or bool(after and after[0] <= MOST_HEALTH) or ask(name, run)


def describe(sketch: Sketch, cells: list[str], known: Known, listing_weapons: bool = False) -> None:
    """Take in what follows a name. With `listing_weapons`, all after a Test is that weapon's."""
    cells = [cell for cell in map(one_line, cells) if not notation.is_blank(cell)]
    runs: list[list[int]] = []
    heading, has_perks = "", any(map(only_perks, cells))
    while cells:
        if prefixed := _PREFIX.fullmatch(cells[0]):
            heading, cells[0] = prefixed[1].lower().rstrip("s"), prefixed[2]
        if heading != "note" and (length := _weapon_length(cells, listing_weapons)):
            sketch.weapons.append(notation.read_weapon(", ".join(cells[:length])))
            del cells[:length]
            continue
        cell = cells.pop(0)
        if notation.is_blank(cell):
            continue
        if heading == "note":
            sketch.notes.append(", ".join([cell, *cells]))
            break
        arms = heading == "weapon" or _names_weapons(cell, known)
        perk = heading == "perk" or (has_perks and not arms and sounds_like_a_perk(cell))
        if rank_of(cell):
            sketch.rank = profiles.rank_in([cell, sketch.rank or ""])
        elif rating := _RATING.fullmatch(cell):
            sketch.figures["rating"] = int(rating[1] or rating[2])
        elif _NUMBERS.fullmatch(cell):
            runs.append(numbers_in(cell))
        elif perk or only_perks(cell):
            sketch.add_perks(cell)
        elif arms:
            sketch.weapons += weapons_in(cell)
        else:
            sketch.odd.append(cell)
    if runs and "strength" in sketch.figures:  # they were labelled, and these follow them
        lacking = [name for name in ("health", "rating") if name not in sketch.figures]
        numbers = [number for run in runs for number in run]
        sketch.figures |= dict(zip(lacking, numbers, strict=False))
        sketch.odd += map(str, numbers[len(lacking) :])
    else:
        sketch.figures |= in_order(runs)


def _names_weapons(cell: str, known: Known) -> bool:
    return all(key_of(name) in known.weapons for name in re.split(r" [&+/] ", cell))


def _start_length(cells: list[str]) -> int:
    """How many cells a weapon takes up to its Test, if one starts here."""
    for length, cell in enumerate(cells[:3], 1):
        test = notation.TEST.search(cell)
        before = cell[: test.start()].strip() if test else cell
        if length > 1 and before and not notation.is_type(before):
            return 0
        if test:
            return length if length > 1 or before else 0
    return 0


def _weapon_length(cells: list[str], listing_weapons: bool) -> int:
    """It runs to its last known trait, so an unknown one before that is the weapon's too."""
    length = sure = 0 if _NUMBERS.fullmatch(cells[0]) else _start_length(cells)
    while 0 < length < len(cells) and not _PREFIX.fullmatch(cells[length]):
        if _start_length(cells[length:]) or only_perks(cells[length]):
            break
        length += 1
        if (
            listing_weapons
            or _only_traits(cells[length - 1])
            or notation.is_type(cells[length - 1])
        ):
            sure = length
    return sure


def _only_traits(text: str) -> bool:
    keys = [one.key for one in notation.read_abilities(text)[0]]
    return bool(keys) and all(
        key not in notation.PERK_NAMES and (key in notation.KNOWN or key == "cqb") for key in keys
    )
