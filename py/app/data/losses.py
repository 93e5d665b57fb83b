"""Words for what one version of a record holds and another lacks."""

import re
from collections.abc import Iterator
from typing import Any

from app.store import codec
from app.ui.widgets import amount

DETAILS_OF = "details of "
_OUR_ID = re.compile(r"(?=.*\d)[a-z\d.-]{10,}")


def losses(going: object, staying: object) -> list[str]:
    if going == staying:
        return []
    return list(_lost(codec.encode(going), codec.encode(staying), ""))


def _lost(old: Any, new: Any, field: str) -> Iterator[str]:
    if old == new:
        return
    if isinstance(old, dict):
        for key, value in old.items():
            name = field if not key or _OUR_ID.fullmatch(key) else key.replace("_", " ")
            yield from _lost(value, new.get(key) if isinstance(new, dict) else None, name)
    elif isinstance(old, list | tuple):
        twins = {_identity(one): one for one in new or ()}
        for one in old:
            twin, name = twins.get(_identity(one)), _name(one)
            if twin is None:
                yield name or f"some {field}"
            elif name and twin != one:
                yield DETAILS_OF + name
            else:
                yield from _lost(one, twin, field)
    elif isinstance(old, str):
        yield f"the {field}" if _OUR_ID.fullmatch(old) else f"the {field} “{_shortened(old)}”"
    else:
        yield (
            f"the setting “{field}”"
            if isinstance(old, bool)
            else f"the {field} ({amount(old or 0)})"
        )


def _identity(value: Any) -> str:
    return codec.compact(value.get("id", value) if isinstance(value, dict) else value)


def _name(value: Any) -> str:
    if not isinstance(value, dict):
        return ""
    own = value.get("name")
    return (
        _shortened(own)
        if isinstance(own, str)
        else next(filter(None, map(_name, value.values())), "")
    )


def _shortened(text: str) -> str:
    return text if len(text) <= 40 else f"{text[:39]}…"
