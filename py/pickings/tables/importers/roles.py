"""Proposing each column's role, and whether the columns make one table or several."""

import re
from itertools import pairwise

from pickings.tables.choices import ROLLS, Layout, Role
from pickings.tables.importers import notation
from pickings.tables.importers.columns import Column
from pickings.tables.importers.ranges import parse_spans, rising, serial_readings
from pickings.tables.importers.reshaping import faces
from pickings.tables.odds import USUAL_SIDES

_DETAILS: tuple[Role, ...] = ("quantity", "value", "weight", "tech_level")


class Proposal:
    """Columns are claimed in turn: rolls, chances, names, details. `doubts` has the guesses."""

    def __init__(self, columns: list[Column], layout: Layout | None = None) -> None:
        self._columns = columns
        self._roles: dict[Column, Role] = {}
        self.doubts: list[str] = []
        self.rival: tuple[Layout, str] | None = None  # another layout that would fit, and why
        if layout == "dice":
            across = faces([column.heading for column in columns[1:]])
            self._roles |= dict.fromkeys(columns[:2], "roll")
            self._roles |= dict.fromkeys(columns[1:] if across else (), "name")
        else:
            self._find_rolls()
        self._find_chances()
        self._find_group()
        for column in self._free[1:]:
            if column.sparse and column.words.endswith("table") and column.said in (None, "table"):
                self._roles[column] = "table"
        self.layout = layout or self._find_layout()
        if self.layout == "headings":
            self._roles |= {c: "name" if c.worded else "quantity" for c in self._free}
        elif self.layout == "columns" and len(self._with("roll")) < 2:
            self._roles |= {c: "name" for c in self._free if c.worded or c.said is None}
        elif self._free:
            self._roles[name := self._find_name()] = "name"
            if name.said in _DETAILS and not name.worded:
                self.doubts.append(f"No column has words, so {name} was taken as the name.")
        for between in columns[1:-1]:  # like the dash between "1" and "3"
            if not between.cells and not between.heading:
                self._roles[between] = "ignore"
        for column in sorted(self._free, key=lambda column: column.said is None):
            role = self._detail(column)
            self._roles[column] = "notes" if role != "ignore" and self._with(role) else role

    @property
    def roles(self) -> tuple[Role, ...]:
        # Even an empty quantity column says that dice in a name are part of the name.
        return tuple(
            self._roles.get(c, "quantity" if c.said == "quantity" else "notes")
            for c in self._columns
        )

    @property
    def _free(self) -> list[Column]:
        return [column for column in self._columns if column.cells and column not in self._roles]

    def _with(self, *roles: Role) -> list[Column]:
        return [column for column, role in self._roles.items() if role in roles]

    def _find_rolls(self) -> None:
        for first in self._free[:1]:
            if _only_counts(first, self._free[1:]):
                self._roles[first] = "ignore"
        free = self._free
        for low, high in pairwise(free):
            # Beside chances, a least and a most that repeat themselves are how many there are.
            counts = low.variety < len(low.cells) and low.words != "low"
            if counts and any(map(_is_chance, free)):
                continue
            if len(free) > 2 and _are_ends(low, high):
                self._roles |= {low: "low", high: "high"}
                return
        rolls = [column for column in free if _is_roll(column, first=column is free[0])]
        if not rolls:
            return
        best = max(rolls, key=lambda column: (column.names_die, column.said == "roll"))
        # Side by side, as a column for each place, they give a table each.
        rolls = [c for c in rolls if c is best or c.has_wide_range or (c.names_die and c.tiles)]
        self._roles |= dict.fromkeys(rolls, "roll")
        armed = any(column.words in ("weapon", "damage", "dmg") for column in free)
        if armed and best.words == "range" and best is not free[0]:
            self.doubts.append(f"{best} was taken as the rolls, not as how far a weapon reaches.")
        if len(rolls) == 1 and best.numbers and (best.climbs or best.said in ("low", "high")):
            self._take_as_one_end(best)

    def _take_as_one_end(self, column: Column) -> None:
        highest = column.said == "high" or column.numbers[-1] in USUAL_SIDES
        self._roles[column] = end = "high" if highest else "low"
        self.doubts.append(f"{column} was taken as the {end}est roll for each row.")

    def _find_chances(self) -> None:
        rolls = self._with(*ROLLS)
        column = next(filter(_is_chance, self._free), None)
        if rolls:
            # Programs write each range's width beside it, as its "weight".
            widths = [span.follower - span.start for span in rolls[0].spans]
            if column and column.heading == "weight" and column.numbers == widths:
                self._roles[column] = "ignore"
        elif column and _is_running_total(column):
            self._take_as_one_end(column)
        elif column and column.said == "weight":
            self._settle_weight(column)
        elif column:
            self._roles[column] = "chance"
        else:
            self._guess_chance()

    def _settle_weight(self, column: Column) -> None:
        """With no rolls, a bare "Weight" may be the row's chance or what the item weighs."""
        priced = any(other.said == "value" and not other.worded for other in self._free)
        shares = [notation.chance(cell) for cell in column.cells]
        whole = all(share and share.denominator == 1 for share in shares)
        if priced and not whole:
            self.doubts.append(f"{column} was taken as pounds, and not as each row's chance.")
            return
        self._roles[column] = "chance"
        if (priced or not whole) and sum(filter(None, shares)) not in (1, 100):
            self.doubts.append(
                f"{column} was taken as each row's chance. If it is what the items weigh, make "
                "it “Weight (lb)”."
            )

    def _guess_chance(self) -> None:
        unknown = [column for column in self._free if column.said is None and not column.sparse]
        numbers = [c for c in unknown if c.mostly(re.compile(r"[\d.]*[1-9][\d.]*").fullmatch)]
        # Beside a price or several other facts, a figure that we do not know is likely one too.
        facts = any(c.said == "value" or (c.heading and c.place > 2) for c in self._columns)
        if len(numbers) == 1 and not facts and any(column.worded for column in self._free):
            self._roles[numbers[0]] = "chance"
            self.doubts.append(f"{numbers[0]} was taken as each row's chance of coming up.")

    def _find_group(self) -> None:
        """In one long sheet, a column that repeats itself may name the table of each row."""
        keys = self._with(*ROLLS, "chance")
        others = [c for c in self._free if c.worded and not c.sparse and keys]
        column = min(others, key=lambda c: c.variety, default=None)
        if not column or not others[1:] or keys[0].sparse or self._with("roll")[1:]:
            return
        groups: dict[str, list[str]] = {}
        for name, key in zip(column.cells, keys[0].cells, strict=True):
            groups.setdefault(name, []).append(key)
        if len(groups) < 2 or min(map(len, groups.values())) < 2:
            return
        if self._with("chance"):
            totals = [sum(filter(None, map(notation.chance, own))) for own in groups.values()]
            whole = 2 * sum(total in (1, 100) for total in totals) > len(totals)
        else:
            starts = [[s.start for key in own for s in parse_spans(key)] for own in groups.values()]
            whole = all(own and min(own) <= 3 and len(set(own)) == len(own) for own in starts)
            whole = whole and len({min(own) for own in starts}) < len(starts)
        if whole:
            self._roles[column] = "group"
        elif self._with("chance") and column.place < keys[0].place:
            self.doubts.append(f"{column} was kept as notes. It may name several tables.")

    def _find_layout(self) -> Layout:
        if len(self._with("roll")) > 1:
            return "columns"
        worded = [column for column in self._free if column.worded]
        amounts = list(filter(_is_amounts, self._free)) if self._roles else []
        if amounts and not worded:
            return "headings"
        if sum(column.sparse for column in amounts) > 1 and all(c.sparse for c in worded):
            self.rival = "rows", "Each heading was taken as an item, and its cells as how many."
            return "headings"
        # A name and its notes, or several lists that share a die?
        lists = [c for c in worded if 2 * c.variety > len(c.cells) and c.said != "ignore"]
        alike = all(c.length <= 20 and c.variety == len(c.cells) for c in lists)
        if len(lists) < 3 or not alike or sum(c.said == "notes" for c in lists) > 1:
            lists = [column for column in lists if column.said in (None, "name")]
        one_name = sum(column.said == "name" for column in lists) == 1
        if len(lists) < 2 or one_name or lists[1].length > 3 * lists[0].length + 10:
            return "rows"
        if lists[1].in_sentences and not lists[0].in_sentences:
            return "rows"
        ragged = not self._roles and len({len(column.cells) for column in lists}) > 1
        if lists == self._free and all(c.heading for c in lists) and (ragged or len(lists) > 2):
            self.rival = "rows", "Each column was taken as a table. They could be one."
            return "columns"
        doubt = f"{lists[0]} was taken as the name, and the rest as its notes."
        self.rival = "columns", f"{doubt} Each column could be a table of its own."
        return "rows"

    def _find_name(self) -> Column:
        free = [column for column in self._free if column.said != "ignore"] or self._free
        worded = [column for column in free if column.worded]
        worded = [column for column in worded if column.said != "value"] or worded
        # A column that keeps repeating itself is a category.
        most = max((column.variety for column in worded), default=0)
        varied = [column for column in worded if 2 * column.variety > most]
        fullest = max((len(column.cells) for column in varied[:1]), default=0)
        named = [c for c in free if c.said == "name" and 4 * len(c.cells) > 3 * fullest]
        if not named:
            return min(varied or free, key=_is_about_another)
        name = max(named, key=lambda column: column.worded)
        # Under "Mishap | Result", the first names it and the second tells what happens.
        first = varied[0] if varied and varied[0].said is None else name
        tells = first.place < name.place and name.length > 2 * first.length
        return first if tells and name.words not in ("name", "item") else name

    def _detail(self, column: Column) -> Role:
        if column.said == "value" and not re.search(r"\d(?![\d.]*%)", "".join(column.cells)):
            return "notes"
        rating = column.heading.startswith("CR") and max(column.numbers, default=0) <= 30
        if column.said and column.said in (*_DETAILS, "table", "ignore") and not rating:
            return column.said
        if column.said in (None, "name", "roll") and (role := _by_units(column)):
            return role
        expected = column.said in ("notes", "chance", "name")
        # Where nothing else gives the chances, any whole numbers might.
        expected &= not column.numbers or bool(self._with(*ROLLS, "chance"))
        if not (expected or column.worded):
            self.doubts.append(f"{column} holds figures, and was kept as notes.")
        return "notes"


def _is_about_another(column: Column) -> bool:
    return column.said == "notes" and (column.length > 30 or column.variety < len(column.cells))


def _is_roll(column: Column, first: bool) -> bool:
    if column.words == "name" and not first:
        return False
    if not column.spans or column.names_die:
        return bool(column.spans)
    leads = first and (column.has_wide_range or column.tiles)
    if column.words == "range" and not leads:  # a weapon has one too
        return column.tiles and max(span.follower for span in column.spans) - 1 in USUAL_SIDES
    if column.said == "roll" or (column.said in ("low", "high") and rising(column.spans)):
        return True
    numbers_rows = first and column.words in ("number", "id")
    if column.said not in (None, "name") and not numbers_rows:
        return column.has_wide_range and column.tiles and (first or column.said == "chance")
    if column.tiles and (column.has_wide_range or rising(column.spans)):
        return True
    if not first or column.said == "ignore":
        return False
    shuffled = column.tiles and column.variety == len(column.cells)
    gapped = rising(column.spans) and (column.spans[0].start <= 1 or column.climbs)
    dated = any(serial_readings(span.start) for span in column.spans)
    return column.has_wide_range or shuffled or gapped or dated


def _are_ends(low: Column, high: Column) -> bool:
    """Whether two columns are where each range starts and ends: 1 and 3, then 4 and 6."""
    if (low.words, high.words) == ("low", "high"):
        return True
    if low.said not in (None, "roll", "low") or high.said not in (None, "roll", "high"):
        return False
    if not low.numbers or not high.numbers or 2 * len(low.cells) < low.height:
        return False
    if high.numbers[0] < low.numbers[0]:
        return False
    starts = set(low.numbers)
    following = sum(end + 1 in starts for end in high.numbers)
    enough = 2 * (1 + following) > len(high.numbers)
    return enough and (following > 0 or len(starts) == 1 or low.said == "low")


def _is_chance(column: Column) -> bool:
    headed = column.said == "chance" or column.heading.lower() == "weight"
    return column.mostly(notation.chance if headed else lambda cell: cell.endswith("%"))


def _is_running_total(column: Column) -> bool:
    """Chances that rise to 100 cannot each be a share of 100."""
    enough = len(column.numbers) > (2 if column.said == "chance" else 3)
    return enough and column.climbs and column.numbers[-1] == 100


def _only_counts(column: Column, others: list[Column]) -> bool:
    """Programs number their records from 0, and people theirs from 1 beside the chances."""
    if column.numbers == list(range(column.height)):
        return column.said in (None, "ignore") and any(other.heading for other in others)
    counted = column.words in ("#", "no", "nr", "id", "number") and not column.names_die
    chances = any(other.said and _is_chance(other) for other in others)
    return counted and chances and column.numbers == list(range(1, column.height + 1))


def _is_amounts(column: Column) -> bool:
    """Whether its cells say how many there are of whatever its heading names."""

    def counts(cell: str) -> bool:
        return bool(notation.quantity(cell)) or notation.split_quantity(cell)[1].lower() == item

    item = column.heading.lower()
    could_be_item = column.said is None or item in notation.COINS | notation.CREDITS
    return bool(item or column.sparse) and could_be_item and column.mostly(counts)


def _by_units(column: Column) -> Role | None:
    if column.measured_in(notation.CREDITS | notation.COINS):
        return "value"
    if column.measured_in(notation.POUNDS):
        return "weight"
    dice = column.mostly(lambda cell: notation.quantity(cell) and not parse_spans(cell))
    return "quantity" if dice and column.heading in ("", "#", "No.") else None
