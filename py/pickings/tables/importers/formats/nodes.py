"""Finding the tables in parsed JSON or YAML: lists of names or of rows, and rows keyed by roll."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pickings.errors import Invalid
from pickings.tables.importers import notation
from pickings.tables.importers.die import without_die
from pickings.tables.importers.formats import foundry, inline, lists
from pickings.tables.importers.formats.foundry import Json
from pickings.tables.importers.grid import MOST_COLUMNS, Grid, Line, Link, cells_of, check_rows
from pickings.tables.importers.ranges import parse_spans
from pickings.tables.importers.vocabulary import exact_role, role_of, words_of
from pickings.tables.text import paragraphs

# Keys that hold a table's rows without naming it, and keys whose lists are no table.
_ROWS = {"results", "entries", "rows", "table", "tables", "items", "options", "values", "data"}
_HEADINGS = ("col labels", "columns", "headers")
_NOT_ROWS = {"tags", "aliases", "keywords", "authors", "languages", "col styles", *_HEADINGS}
_TAG = re.compile(r"\{@\w{1,20} ([^{}|]{1,200})[^{}]{0,200}\}")  # 5etools' {@item rope|phb}

Keyed = tuple[str | None, object]


class Walk:
    def __init__(self, documents: list[object]) -> None:
        top = [d for each in documents for d in (each if isinstance(each, list) else [each])]
        self._by_id = {str(d["_id"]): d for d in top if isinstance(d, dict) and "_id" in d}
        self.failures: list[str] = []
        self.others = 0  # Foundry's documents that are not tables

    def grids(self, node: object, key: str, owner: Json) -> Iterator[Grid]:
        """`key` is what the node is called, and `owner` the object that describes it."""
        if isinstance(node, dict) and (foundry.is_table(node) or foundry.is_other_document(node)):
            yield from self._of_foundry(node)
        elif rows := _rows(node):
            check_rows(len(rows))
            yield from (_described(grid, key, owner) for grid in _grids(rows, owner))
            for _, row in rows:
                for name, child in _subtables(row):
                    yield from self.grids(child, name, {})
        elif isinstance(node, dict):
            held = {
                k: v for k, v in node.items() if not _is_scalar(v) and words_of(k) not in _NOT_ROWS
            }
            for name, child in held.items():
                own = _holds_rows(name) and (" " not in words_of(name) or len(held) == 1)
                own |= name == "result"
                title = key if own and (key or _title(node)) else "" if name in _ROWS else name
                yield from self.grids(child, title, node if own or len(held) == 1 else {})
        elif isinstance(node, list):
            for child in node:
                yield from self.grids(child, key, {})

    def _of_foundry(self, document: Json) -> Iterator[Grid]:
        if not foundry.is_table(document):
            self.others += "tables" not in document and "range" not in document
            yield from self.grids(document.get("tables"), "", {})  # an adventure's
        # A .db file keeps the older copies of a document above the newest.
        elif self._by_id.get(str(document.get("_id")), document) is document:
            try:
                yield foundry.grid_of(document, self._by_id)
            except Invalid as error:
                self.failures.append(str(error))


def _is_scalar(value: object) -> bool:
    return not isinstance(value, list | dict)


def _holds_rows(key: str) -> bool:
    return words_of(key).rpartition(" ")[2] in _ROWS


def _holds_records(value: object) -> bool:
    return isinstance(value, list) and len(value) > 1 and not any(map(_is_scalar, value))


def _holds_names(value: object) -> bool:
    """Whether an object has a list of names, and no roll, price or other figure of its own."""
    fields = (
        {k: v for k, v in value.items() if k not in _NOT_ROWS} if isinstance(value, dict) else {}
    )
    listed = any(isinstance(v, list) and v[2:] and not _are_figures(v[:3]) for v in fields.values())
    figures = (v for k, v in fields.items() if role_of(k) not in (None, "ignore") and _is_cell(v))
    return listed and not any(parse_spans(_text(v)) for v in figures)


def _subtables(row: object) -> list[tuple[str, object]]:
    """The tables that a row holds, each called by the row's name."""
    fields = row.items() if isinstance(row, dict) else ()
    held = [value for key, value in fields if _is_subtable(key, value)]
    texts = (_text(v) for key, v in fields if _is_scalar(v) and role_of(key) in (None, "name"))
    return [(next((t for t in texts if not notation.is_figure(t)), ""), each) for each in held]


def _is_subtable(key: str, value: object) -> bool:
    listed = not _is_scalar(value) and (_holds_rows(key) or role_of(key) == "table")
    return _holds_records(value) or (listed and len(_rows(value)) > 1) or _is_keyed(value)


def _are_figures(values: list[object]) -> bool:
    return all(notation.is_figure(_text(value)) for value in values)


def _is_keyed(value: object) -> bool:
    """Whether its keys are rolls."""
    keys = list(value) if isinstance(value, dict) else []
    return bool(keys) and 4 * sum(bool(parse_spans(key)) for key in keys) >= 3 * len(keys)


def _is_cell(value: object) -> bool:
    if isinstance(value, list):
        return len(value) <= 2 and all(map(_is_scalar, value))
    return not isinstance(value, dict) or "type" in value


def _is_row(value: object) -> bool:
    """Whether this is one row, and not a table or a collection of tables."""
    if not isinstance(value, dict):
        return not isinstance(value, list) or all(map(_is_cell, value))
    if foundry.is_table(value) or foundry.is_other_document(value) or _is_keyed(value):
        return False
    held = ((key, v) for key, v in value.items() if not _is_scalar(v))
    if not any(_holds_records(v) or _holds_rows(key) or _is_keyed(v) for key, v in held):
        return True
    # A row may have a table of its own, but then it has its roll too.
    rolls = (
        v for key, v in value.items() if role_of(key) in ("roll", "low", "high", "chance", "weight")
    )
    return any(parse_spans(_text(roll)) for roll in rolls) and not _field(value, "dice", "die", "d")


def _rows(node: object) -> list[Keyed]:
    """The rows that a node holds, each with its key if it has one."""
    if isinstance(node, list):
        check_rows(len(node) if node and _is_row(node[-1]) else 0)
        if node and all(map(_is_pair, node)):
            pairs: list[Keyed] = [pair for value in node for pair in value.items()]
            if len(dict(pairs)) == len(pairs):
                return pairs
        lone_word = len(node) == 1 and _is_scalar(node[0])
        lists_of_names = all(isinstance(v, list) and len(v) > 6 for v in node)
        ragged = lists_of_names and len(set(map(len, node))) > 1
        rows = not (lone_word or ragged or all(map(_holds_names, node))) and all(map(_is_row, node))
        return [(None, value) for value in node] if rows else []
    if not isinstance(node, dict) or not all(map(_is_row, node.values())):
        return []
    values = list(node.values())
    columns = {key: v for key, v in node.items() if isinstance(v, list) and not _is_cell(v)}
    if len(set(map(len, columns.values()))) == 1 < len(columns) and any(
        map(_are_figures, columns.values())
    ):
        return [
            (None, dict(zip(columns, row, strict=True)))
            for row in zip(*columns.values(), strict=True)
        ]
    if _is_keyed(node):
        return [] if all(isinstance(v, list) and len(v) > 2 for v in values) else list(node.items())
    weights = all(map(_is_cell, values)) and _are_figures(values)
    records = all(
        isinstance(v, dict) and any(role_of(k) and _is_scalar(v[k]) for k in v) for v in values
    )
    glossary = values[2:] and all(map(_is_scalar, values)) and not any(map(role_of, node))
    named = values[1:] and not all(map(role_of, node)) and not all(map(_holds_names, values))
    return list(node.items()) if named and (weights or records or glossary) else []


def _grids(rows: list[Keyed], owner: Json) -> list[Grid]:
    listed = all(key is None and (_is_scalar(value) or _is_pair(value)) for key, value in rows)
    if listed and any(_is_scalar(value) for _, value in rows):
        return lists.of_items([_item(value) for _, value in rows])
    keyed = bool(parse_spans(rows[0][0] or ""))
    fields = (key for _, value in rows[:50] if isinstance(value, dict) for key in value)
    name = next((key for key in fields if exact_role(key) == "name"), "")
    # Where the rows have names of their own, their keys are ids.
    records = [_record(None if name and not keyed else k, v, keyed, name) for k, v in rows]
    if {("roll" in r, "range" in r) for r in records} == {(True, False), (False, True)}:
        records = [{"roll" if k == "range" else k: v for k, v in r.items()} for r in records]
    keys = list(dict.fromkeys(key for record in records for key in record))
    if len(keys) > MOST_COLUMNS:
        raise Invalid(f"A table can have at most {MOST_COLUMNS} columns.")
    headings = [paragraphs(key) if isinstance(key, str) else "" for key in keys]
    given = next((v for key, v in owner.items() if words_of(key) in _HEADINGS), None)
    if isinstance(given, list) and not any(headings):
        headings = list(map(_text, given))
    cells = [headings, *([record.get(key, "") for key in keys] for record in records)]
    links = [[], *([Link(name, name) for name, _ in _subtables(row) if name] for _, row in rows)]
    lines = tuple(
        Line(n, cells_of(each), links=tuple(links[n])) for n, each in enumerate(cells) if any(each)
    )
    return [Grid(lines, headed=any(headings))] if lines else []


def _is_pair(value: object) -> bool:
    """In YAML, "- Rope: frayed" is an object with a key of its own."""
    fields = list(value.items()) if isinstance(value, dict) else []
    return len(fields) == 1 and not role_of(fields[0][0]) and _is_scalar(fields[0][1])


def _item(value: object) -> str:
    return f"{next(iter(value))}: {_text(value)}" if isinstance(value, dict) else _text(value)


def _record(key: str | None, value: object, keyed: bool, name: str) -> dict[str | int, str]:
    """A row's cells, by their headings or else by their places."""
    cells: dict[str | int, str] = {}
    if key is not None:
        cells["Roll" if keyed else "Entry" if isinstance(value, dict) else "name"] = paragraphs(key)
    if isinstance(value, dict):
        cells.update(_flattened(value, ""))
    elif isinstance(value, list) and key is None:
        cells.update(enumerate(map(_text, value)))
    else:
        worded = not notation.is_figure(_text(value))
        cells[(name or "name") if keyed or key is None else "notes" if worded else 0] = _text(value)
    return cells


def _flattened(record: Json, prefix: str) -> Iterator[tuple[str, str]]:
    for key, held in record.items():
        value = held[0] if isinstance(held, list) and len(held) == 1 else held
        if _is_subtable(key, value):
            continue
        if isinstance(value, dict) and not {"min", "max"} <= set(value):
            wrapped = key in ("value", "data", "item", "result") and not set(value) & set(record)
            yield from _flattened(value, prefix if wrapped else f"{prefix}{key} ")
        else:
            yield prefix + key, _text(value)


def _text(value: object) -> str:
    if isinstance(value, dict):
        ends = value.get("roll", value)
        if isinstance(ends, dict) and ("exact" in ends or {"min", "max"} <= set(ends)):
            return _text(ends.get("exact") or [ends.get("min"), ends.get("max")])
        value = list(value.values())
    if isinstance(value, list):
        parts = list(filter(None, map(_text, value)))
        is_range = len(parts) == 2 and all(re.fullmatch(r"-?\d+", part) for part in parts)
        return " to ".join(dict.fromkeys(parts)) if is_range else ", ".join(parts)
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return "" if value is None else paragraphs(inline.unmarked(_TAG.sub(r"\1", str(value))))


def _field(owner: Json, *names: str) -> str:
    """The first of these that the object has, under a key like "name" or "tableName"."""
    last_words = {words_of(key).rpartition(" ")[2]: v for key, v in reversed(owner.items())}
    found = (last_words.get(name) for name in names)
    return next(filter(None, (_text(value) for value in found if _is_scalar(value))), "")


def _title(owner: Json) -> str:
    return _field(owner, "caption", "name", "title", "label", "table")


def _described(grid: Grid, key: str, owner: Json) -> Grid:
    dice = _field(owner, "formula", "dice", "die", "d", "expression")
    maybe = _field(owner, "roll", "type")
    return replace(
        grid,
        title=_title(owner) or key,
        anchor=_field(owner, "id"),
        notes=_field(owner, "description"),
        dice=f"d{dice}" if dice.isdecimal() else dice or ("" if without_die(maybe) else maybe),
        unit="Entry",
    )
