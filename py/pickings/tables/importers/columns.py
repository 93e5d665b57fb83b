"""What each column of a grid holds, going by its heading and its cells."""

import re
from collections.abc import Callable, Sequence

from pickings.tables.importers import notation
from pickings.tables.importers.ranges import parse_span

_WORDS = {
    "range": "roll|rolls|range|die|dice|d|#|no|nr|face|faces|score|die roll|dice roll|roll range"
    "|die result|dice result|roll result",
    "low": "low|min|from|start|minimum|lower|lo|min roll|roll min|range low|low roll",
    "high": "high|max|to|end|maximum|upper|hi|max roll|roll max|range high|high roll",
    "share": "%|chance|chances|odds|probability|percent|percentage|frequency|weighting|% chance",
    "text": "name|item|items|item name|result|results|loot|text|entry|find|outcome|treasure|object",
    "notes": "notes|note|description|desc|details|comment|comments|effect|effects",
    "quantity": "quantity|qty|amount|count|number|how many|quantity dice",
    "value": "value|cost|price|worth|credits|cr|gp|caps",
    "weight": "weight|wt|lb|lbs|pounds|mass|kg",
    "tech_level": "tech level|tech|tl|techlevel",
    "table": "roll on|rolls on|roll on table|subtable",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split("|")}
DETAILS = ("quantity", "value", "weight", "tech_level", "table")
SAMPLE = 60

Grid = Sequence[Sequence[str]]


def role_of(heading: str) -> str:
    """What a heading says that its column holds, or "" if it is not one that we know."""
    if len(heading) > 80:
        return ""
    words = heading.lower().replace("_", " ").partition("(")[0].strip(" .:*")
    if words in _ROLES:
        return _ROLES[words]
    if words and notation.without_die(words) in ("", "roll", "result"):
        return "range"
    return _ROLES.get(words.partition(" in ")[0].removesuffix(" each"), "")


def roles_of(headings: Sequence[str], body: Grid) -> list[str]:
    """One role for each column. A column with none goes into the notes."""
    sample = body[:SAMPLE]
    width = max(len(headings), *map(len, sample))
    headings = [*headings, *[""] * (width - len(headings))]
    columns = [[row[n] for row in sample if n < len(row) and row[n]] for n in range(width)]
    roles = [role_of(heading) for heading in headings]
    roles = [
        role if role == "notes" or role not in roles[:n] else "" for n, role in enumerate(roles)
    ]
    _find_ranges(roles, headings, columns)
    if "share" in roles and "range" in roles:
        # Beside a column of chances, 1, 2, 3 under "#" or "ID" only counts the rows.
        n = roles.index("range")
        if _counts("", columns[n]) and headings[n].lower().strip(".") in ("#", "id", "no", "nr"):
            roles[n] = "count"
    if "range" in roles or "low" in roles:
        roles = ["" if role == "share" else role for role in roles]
    elif "share" not in roles:
        _find_shares(roles, headings, columns)
    _find_text(roles, columns)
    for n, column in enumerate(columns):
        unclaimed = not roles[n] and not headings[n] and "quantity" not in roles
        if unclaimed and _mostly(column, lambda cell: "d" in cell and notation.quantity(cell)):
            roles[n] = "quantity"
    return roles


def _mostly(column: list[str], test: Callable[[str], object]) -> bool:
    return bool(column) and 2 * sum(bool(test(cell)) for cell in column) >= len(column)


def _is_wide(cell: str) -> bool:
    span = parse_span(cell)
    return span is not None and span.low != span.high and not re.fullmatch(r"\d+/\d+", cell)


def _find_ranges(roles: list[str], headings: list[str], columns: list[list[str]]) -> None:
    numeric = [_mostly(column, parse_span) for column in columns]
    if "low" in roles and "high" in roles and "range" not in roles:
        return
    roles[:] = ["" if role in ("low", "high") else role for role in roles]
    if "range" in roles and not numeric[roles.index("range")]:
        roles[roles.index("range")] = ""
    if "range" not in roles:
        filled = [n for n, column in enumerate(columns) if column]
        for n in filled:
            leads = n == filled[0] and roles[n] in ("", "text", "quantity")
            leads &= roles[n] != "quantity" or headings[n].lower() == "number"
            wide = roles[n] in ("", "text", "share") and any(map(_is_wide, columns[n]))
            if numeric[n] and (leads or wide or _counts(roles[n], columns[n])):
                roles[n] = "range"
                break
    if "range" in roles[:-1]:
        n = roles.index("range")
        if not roles[n + 1] and _are_ends(columns[n], columns[n + 1]) and any(columns[n + 2 :]):
            roles[n : n + 2] = "low", "high"


def _counts(role: str, column: list[str]) -> bool:
    return not role and len(column) > 1 and column == [str(n + 1) for n in range(len(column))]


def _are_ends(lows: list[str], highs: list[str]) -> bool:
    """Whether two columns of plain numbers mostly chain: 1, 3, then 4, 6."""
    if not highs or not all(re.fullmatch(r"\d{1,9}", cell) for cell in lows + highs):
        return False
    starts = {int(low) for low in lows}
    return 2 * (1 + sum(int(high) + 1 in starts for high in highs)) > len(highs)


def _find_shares(roles: list[str], headings: list[str], columns: list[list[str]]) -> None:
    for n, column in enumerate(columns):
        # With no ranges, a bare "Weight" is the row's chance; with a unit it is the item's.
        bare = headings[n].lower() == "weight" and not any(c[-1] in "bsgzBSGZ." for c in column)
        if (bare and column) or (not roles[n] and _mostly(column, lambda c: c.endswith("%"))):
            roles[n] = "share"
            return


def _find_text(roles: list[str], columns: list[list[str]]) -> None:
    if "text" in roles:
        return
    filled = [n for n, column in enumerate(columns) if column]
    free = [n for n in filled if roles[n] in ("", "notes")]
    free += [n for n in filled if roles[n] in DETAILS]
    worded = [n for n in free if not _mostly(columns[n], notation.formula)]
    if free:
        roles[(worded or free)[0]] = "text"
