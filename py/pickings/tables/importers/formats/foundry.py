"""Foundry VTT's RollTable, versions 9 to 13, going by the keys and not by the version."""

import re
from collections.abc import Mapping
from typing import Any

from pickings.errors import Invalid
from pickings.tables.choices import Role
from pickings.tables.importers import notation
from pickings.tables.importers.formats.webpage import text_of
from pickings.tables.importers.grid import Grid, Line, Link, check_rows
from pickings.tables.importers.remarks import quoted

Json = dict[str, Any]

_LABELS = ("name", "text", "description")
_OWN_KEYS = {"_id", "drawn", "flags", "documentUuid", "collection", "documentCollection"}
_DETAILS: tuple[Role, ...] = ("quantity", "value", "weight", "tech_level", "table")
_ONLY_IDS = (
    "holds only the ids of its rows; the rows themselves are in other files. In Foundry, "
    "right-click the table and choose Export Data to get it whole."
)
_LINK = re.compile(r"@(\w{1,20})\[([^\[\]]{1,200})\](?:\{([^{}]{1,200})\})?")
# A compendium's name is all that says what it holds. "world.vegetables" holds none.
_TABLES = re.compile(r"(?:(?<![A-Za-z])(?:roll(?:able)?)?[tT]|(?<=[a-z])T)ables?(?![a-z])")


def is_table(document: Json) -> bool:
    results = document.get("results")
    if not isinstance(results, list):
        return False
    rows = [result for result in results if isinstance(result, dict)]
    plain = all(set(row) <= {*_LABELS, "range", "weight", "type", "img"} for row in rows)
    if not rows:
        return "_id" in document or "formula" in document
    return plain or any(_OWN_KEYS & set(row) for row in rows)


def is_other_document(document: Json) -> bool:
    """An item, an actor or a journal, as a pack holds beside its tables."""
    return "_id" in document and bool(
        {"system", "pages", "flags", "_key", "$$deleted"} & set(document)
    )


def grid_of(table: Json, by_id: Mapping[str, Json]) -> Grid:
    """`by_id` has the file's documents, as rows and other tables may be given by their ids."""
    results = [by_id.get(r, r) if isinstance(r, str) else r for r in table["results"]]
    check_rows(len(results))
    name = _string(table, "name")
    if not any(isinstance(result, dict) for result in results):
        raise Invalid(f"{quoted(name or 'This table')} {_ONLY_IDS if results else 'has no rows.'}")
    rows = [_row(r if isinstance(r, dict) else {"text": r}, by_id) for r in results]
    rolled: Role = "roll" if any(cells["roll"] for cells, _ in rows) else "chance"
    counted = any("quantity" in cells for cells, _ in rows)
    for cells, _ in rows:
        if counted and "quantity" not in cells:
            dice, cells["name"] = notation.split_quantity(notation.plain_rolls(cells["name"]))
            cells["quantity"] = str(dice or "")
    roles: tuple[Role, ...] = (rolled, "name", "notes")
    roles += tuple(role for role in _DETAILS if any(role in cells for cells, _ in rows))
    lines = [
        Line(n, tuple(cells.get(role, "") for role in roles), links=links)
        for n, (cells, links) in enumerate(rows, 1)
    ]
    if not any(cells["name"] for cells, _ in rows):
        raise Invalid(f"{quoted(name or 'This table')} has no rows with a name.")
    ours = _flags(table, "pickings") or {}
    levelled = ours.get("adds_level") is True
    notes = text_of(_string(table, "description"))
    return Grid(
        tuple(line for line in lines if line.filled),
        title=name,
        notes=notes if ours else _unlinked(notes),
        dice=_string(table, "formula").strip() + " + level" * levelled,
        roles=roles,
        unit="Result",
    )


def _string(document: Json, key: str) -> str:
    value = document.get(key)
    return str(value) if type(value) in (str, int, float) else ""


def _flags(document: Json, module: str) -> Json | None:
    flags = document.get("flags")
    found = flags.get(module) if isinstance(flags, dict) else None
    return found if isinstance(found, dict) else None


def _row(result: Json, by_id: Mapping[str, Json]) -> tuple[dict[Role, str], tuple[Link, ...]]:
    written = result.get("range")
    ends = [str(end).removesuffix(".0") for end in written] if isinstance(written, list) else []
    cells: dict[Role, str] = {
        "roll": "" if "None" in ends else " to ".join(dict.fromkeys(ends)),
        "chance": _string(result, "weight") or "1",
    }
    name, text, description = (text_of(_string(result, key)) for key in _LABELS)
    if (ours := _flags(result, "pickings")) is not None:
        cells |= {key: _string(ours, key) for key in _DETAILS}
        # See `export`: `text` has the whole row, and so has `description` if there are dice.
        whole = text or (description if cells["quantity"] else f"{name}\n{description}")
        lead = f"[[{cells['quantity']}]] ".replace("×", "*")
        cells["name"], _, notes = whole.removeprefix(lead).partition("\n")
        # An earlier Pickings wrote the notes only in `description`.
        cells["notes"] = description if text == name and not notes else notes
        return cells, ()
    label, *others = dict.fromkeys(filter(None, (name, text, description))) or [""]
    cells["name"], _, rest = _unlinked(label).partition("\n")
    cells["notes"] = notation.plain_rolls(_unlinked("\n".join(filter(None, (rest, *others)))))
    better = _flags(result, "better-rolltables") or {}
    formula = better.get("brt-result-formula")
    quantity = _string(better, "brt-result-custom-quantity") or (
        _string(formula, "formula") if isinstance(formula, dict) else ""
    )
    if quantity not in ("", "1"):
        cells["quantity"] = quantity
    return cells, _links(result, label, cells["name"], by_id)


def _unlinked(text: str) -> str:
    return _LINK.sub(lambda link: link[3] or link[2].partition("|")[0], text)


def _links(result: Json, label: str, name: str, by_id: Mapping[str, Json]) -> tuple[Link, ...]:
    """The tables that a result rolls on."""

    def link(shown: str, address: str, is_one: bool) -> list[Link]:
        target = by_id.get(address.rpartition(".")[2])
        if target is None:
            return [Link(shown, shown)] if is_one and shown else []
        return [Link(shown, _string(target, "name") or shown)] if is_table(target) and shown else []

    keys = "resultId", "documentId", "documentUuid"
    links = link(
        name, next(filter(None, (_string(result, k) for k in keys)), ""), _is_roll(result, name)
    )
    for found in _LINK.finditer(label):
        links += link(found[3] or found[2], found[2], "RollTable" in found[1] + found[2])
    return tuple(dict.fromkeys(links))


def _is_roll(result: Json, name: str) -> bool:
    """Whether the document that a result points at is a table, where the file does not hold it."""
    if uuid := _string(result, "documentUuid"):
        return "RollTable" in uuid
    source = _string(result, "collection") or _string(result, "documentCollection")
    module, _, pack = source.rpartition(".")
    return bool(_TABLES.search(pack) or (_TABLES.search(module) and _TABLES.search(name)))
