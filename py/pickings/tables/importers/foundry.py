"""Foundry VTT's RollTable JSON, versions 9 to 13, going by the keys and not by the version."""

import json
import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from pickings.errors import Invalid
from pickings.tables.importers import notation
from pickings.tables.importers.columns import DETAILS
from pickings.tables.importers.draft import Draft, Entry, quoted
from pickings.tables.importers.ranges import Span
from pickings.tables.importers.webpage import text_of
from pickings.tables.table import LARGEST_RESULT
from pickings.tables.text import one_line

START = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[{"]|\]\s*$|\[\s*[\[{"]))')
_LINK = re.compile(r"@(\w{1,20})\[([^\[\]]{1,200})\](?:\{([^{}]{1,200})\})?")
_SPACE = re.compile(r"\s*")

Json = dict[str, Any]


def unwrapped(text: str) -> str:
    """Without the code fence or comment that it has when copied from a forum."""
    return re.sub(r"\A(?:(?:```|//).*\n){1,5}", "", text.strip()).removesuffix("```")


def read(text: str) -> list[Draft]:
    documents = list(_documents(text))
    tables = [d for d in documents if isinstance(d, dict) and isinstance(d.get("results"), list)]
    if not tables:
        raise Invalid(
            "This JSON is not a Foundry RollTable: it has no “results”. "
            "In Foundry, right-click the table and choose Export Data."
        )
    names = {_string(table, "_id"): _string(table, "name") for table in tables}
    drafts = [_draft(table, names) for table in tables]
    kept = [draft for draft in drafts if draft.entries]
    if not kept:
        raise Invalid(_why_empty(tables[0]))
    for draft in drafts:
        if not draft.entries:
            kept[0].skip("A table", draft.name, "it has no rows")
    if len(documents) > len(tables):
        kept[0].change(f"{len(documents) - len(tables):,} things in the file are not tables.")
    return kept


def _documents(text: str) -> Iterator[object]:
    """One document, a list of them, or one a line as in a compendium's .db file."""
    # Not strict, since published tables have raw line breaks and tabs in their strings.
    decoder = json.JSONDecoder(strict=False)
    text, end = text.rstrip(), 0
    while end < len(text):
        space = _SPACE.match(text, end)
        try:
            document, end = decoder.raw_decode(text, space.end() if space else end)
        except json.JSONDecodeError as error:
            raise Invalid(
                f"This JSON is damaged or cut short at line {error.lineno}, column {error.colno}. "
                "Export it again, or paste all of it."
            ) from None
        except (RecursionError, ValueError):
            raise Invalid("This JSON is too deeply nested, or has a number too long.") from None
        yield from document if isinstance(document, list) else [document]


def _why_empty(table: Json) -> str:
    name = quoted(_string(table, "name") or "This table")
    if table["results"] and all(isinstance(result, str) for result in table["results"]):
        return (
            f"{name} holds only the ids of its rows; the rows themselves are in other files. "
            "In Foundry, right-click the table and choose Export Data to get it whole."
        )
    return f"{name} has no rows with a name."


def _string(document: Json, key: str) -> str:
    value = document.get(key)
    return str(value) if type(value) in (str, int, float) else ""


def _flags(document: Json, module: str) -> Json | None:
    flags = document.get("flags")
    found = flags.get(module) if isinstance(flags, dict) else None
    return found if isinstance(found, dict) else None


def _draft(table: Json, names: dict[str, str]) -> Draft:
    draft = Draft(_string(table, "name"), [text_of(_string(table, "description"))])
    draft.adds_level = (_flags(table, "pickings") or {}).get("adds_level") is True
    written = one_line(_string(table, "formula"))
    named = notation.table_die(written)
    draft.dice = named[0] if named else None
    if written and (not named or notation.formula(written) != draft.dice):
        draft.change(f"The formula {quoted(written)} is more than plain dice. Check the die.")
    for number, result in enumerate(table["results"], 1):
        where = f"Result {number}"
        if not isinstance(result, dict):
            draft.skip(where, result if isinstance(result, str) else "", "it is not a row")
            continue
        entry = _entry(where, result, names)
        if not entry.text:
            draft.skip(where, entry.span.written if entry.span else "", "it has no name")
        elif not entry.span and not entry.share:
            draft.skip(where, entry.text, "it has no chance of coming up")
        else:
            draft.add(entry)
    return draft


def _span(result: Json) -> Span | None:
    ends = result.get("range")
    if not isinstance(ends, list) or len(ends) != 2:
        return None
    if not all(re.fullmatch(r"-?\d{1,10}(?:\.0)?", _string({"": end}, "")) for end in ends):
        return None
    low, high = (int(float(end)) for end in ends)
    return Span(f"{low} to {high}", low, high) if abs(low) <= LARGEST_RESULT else None


def _entry(where: str, result: Json, names: dict[str, str]) -> Entry:
    labels = [text_of(_string(result, key)) for key in ("name", "text", "description")]
    weight = notation.amount(_string(result, "weight") or "1")
    entry = Entry(where, "", _span(result), weight[0] if weight else Fraction())
    ours = _flags(result, "pickings")
    if ours is not None:
        entry.details = {key: _string(ours, key) for key in DETAILS}
        lead = f"[[{entry.details['quantity']}]] ".replace("×", "*")
        entry.text, entry.notes = (labels[0] or labels[1]).removeprefix(lead), labels[2:]
        return entry
    label, *notes = dict.fromkeys(filter(None, labels)) or [""]
    entry.text = _unlinked(label)
    entry.notes = [notation.plain_rolls(_unlinked(note)) for note in notes]
    better = _flags(result, "better-rolltables") or {}
    formula = better.get("brt-result-formula")
    quantity = _string(better, "brt-result-custom-quantity") or (
        _string(formula, "formula") if isinstance(formula, dict) else ""
    )
    if quantity not in ("", "1"):
        entry.details["quantity"] = quantity
    entry.details["table"] = _other_table(result, label, names)
    return entry


def _unlinked(text: str) -> str:
    return _LINK.sub(lambda link: link[3] or link[2], text)


def _other_table(result: Json, label: str, names: dict[str, str]) -> str:
    """The name of the table that a result rolls on, if it does."""
    links = [link for link in _LINK.finditer(label) if "RollTable" in link[1] + link[2]]
    if len(links) == 1:
        return names.get(links[0][2].rpartition(".")[2]) or _unlinked(links[0][0])
    # A compendium's name is all that says what it holds.
    source = "".join(_string(result, k) for k in ("collection", "documentCollection"))
    uuid = _string(result, "documentUuid")
    if not ("RollTable" in uuid if uuid else "table" in source.lower()):
        return ""
    id = _string(result, "resultId") or _string(result, "documentId") or uuid.rpartition(".")[2]
    return (id and names.get(id)) or label
