"""Format 1 kept a waiting import as tables. Now it keeps their source, and reads that."""

import html
import json
from typing import Any

_DETAILS = ("quantity", "value", "weight", "tech_level", "table")


def preview(old: dict[str, Any]) -> dict[str, Any]:
    changed = old.get("changed", {})
    tables = [_as_foundry(changed.get(table["id"], table)) for table in old["read"]]
    pasted = "" if changed or tables[1:] else old.get("pasted", "")
    return {
        "token": "format-1",
        "name": tables[0]["name"],
        "content": pasted or json.dumps(tables),
    }


def _as_foundry(table: dict[str, Any]) -> dict[str, Any]:
    results = [
        {
            "range": [row["low"], row["high"]],
            "text": _html(f"{row['text']}\n{row.get('notes', '')}"),
            "flags": {"pickings": {key: row[key] for key in _DETAILS if key in row}},
        }
        for row in table["rows"]
    ]
    return {
        "name": table["name"],
        "description": _html(table.get("notes", "")),
        "formula": table["dice"],
        "flags": {"pickings": {"adds_level": table.get("adds_level", False)}},
        "results": results,
    }


def _html(text: str) -> str:
    return html.escape(text).replace("\n", "<br>")
