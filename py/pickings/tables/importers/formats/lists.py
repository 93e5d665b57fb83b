"""Lists as they are typed or pasted from a book: numbered, bulleted, indented or bare."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pickings.tables.choices import Role
from pickings.tables.importers import notation
from pickings.tables.importers.formats import bare, numbered
from pickings.tables.importers.formats.bare import Item
from pickings.tables.importers.formats.texts import Text
from pickings.tables.importers.grid import Grid, check_depth, check_rows
from pickings.tables.importers.splitting import split
from pickings.tables.text import one_line

BULLET = re.compile(r"(?:[-*+–—] (?:\[[ xX]\] )?|[•◦▪‣·●] ?|[a-z]\) )(?=\S)")
_UNITS = "|".join(map(re.escape, sorted((notation.CREDITS | notation.COINS) - {""})))
_PRICE = rf"[$€£] ?\d[\d.,]{{0,12}}k?|\d[\d.,]{{0,12}}k? ?(?:{_UNITS})"


class _Extra(NamedTuple):
    """Something that a list's lines may carry beside their names."""

    role: Role
    pattern: str  # has the groups `name` and `cell`
    share: float  # of the lines, that must have it
    default: str = ""
    doubt: str = ""
    totals: tuple[int, ...] = ()  # one of which the cells must add up to


_WEIGHTS = "The number beside each name was taken as its chance of coming up."
_EXTRAS = (
    _Extra("chance", r"(?P<name>.+?) ?[\^{] ?(?P<cell>\d[\d./]{0,8})\}?", 0, default="1"),
    _Extra("chance", r"(?P<cell>\d[\d.,]{0,6} ?%)(?::| -)? (?P<name>.+)", 0.6),
    _Extra("chance", r"(?P<name>.+?)(?:[,:]| [-–—])? \(?(?P<cell>\d[\d.,]{0,6} ?%)\)?", 0.6),
    _Extra("value", rf"(?P<name>.+?)(?:(?:[,:;]| [-–—]) | [(\[])(?P<cell>{_PRICE})[)\]]?\.?", 0.3),
    _Extra("value", rf"(?P<name>.*?[^\W\d]{{2}}\)?)(?<!worth)(?<! of) (?P<cell>{_PRICE})", 0.8),
    _Extra("value", r"(?P<name>.+?), (?P<cell>\d[\d.,]{0,12}k? ?(?:cr|credits))\.?", 0),
    _Extra("chance", r"(?P<cell>\d{1,4})##(?P<name>.+)", 0, default="1"),
    _Extra("chance", r"(?P<cell>\d{1,4})(?: ?[:|] ?|, )(?P<name>\D.*)", 0.5, "1", _WEIGHTS),
    _Extra("chance", r"(?P<cell>\d{1,2}) (?P<name>.+)", 0.99, "", _WEIGHTS, (20, 100)),
    _Extra(
        "chance", r"(?P<name>\D.*?)(?:: | ?= ?| [-–—] | \()(?P<cell>\d{1,4})\)?", 0.8, "", _WEIGHTS
    ),
)


def read(texts: list[Text], title: str = "") -> list[Grid]:
    items = list(_items(texts))
    if not items:
        return []
    check_depth(len({item.indent for item in items}))
    if lines := numbered.lines_of(items):
        grids = split(Grid(tuple(lines), "numbered", title, roles=("roll", "name")))
    else:
        grids = bare.grids_of(numbered.as_bullets(items))
        grids = [replace(g, group=title) if grids[1:] else replace(g, title=title) for g in grids]
    return [_with_extras(grid) for grid in grids]


def of_items(cells: list[str]) -> list[Grid]:
    """For a format that marks each item itself."""
    return read([Text(n, f"- {one_line(cell)}") for n, cell in enumerate(cells, 1) if cell])


def _items(texts: list[Text]) -> Iterator[Item]:
    written = [text.text.rstrip() for text in texts if text.text.strip()]
    # A sheet of one column, or a list in a program, can end each line with a comma.
    commas = len(written) > 1 and all(text[-1] in ",;" for text in written[:-1])
    apart = False
    for number, line, links in texts:
        text = _unquoted(one_line(line.rstrip().rstrip(",;") if commas else line).strip("| "))
        bullet = BULLET.match(text)
        if text:
            indent = len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
            yield Item(
                number, text[bullet.end() :] if bullet else text, apart, indent, bool(bullet), links
            )
        apart = not text


def _unquoted(text: str) -> str:
    found = re.fullmatch(r'"((?:[^"]|"")*+)"', text)
    return found[1].replace('""', '"').strip() if found else text


def _with_extras(grid: Grid) -> Grid:
    """Give a chance or a price its own column, where most lines have one."""
    rows = sum(not line.loose for line in grid.lines)
    check_rows(rows)
    name = grid.roles.index("name")
    for extra in _EXTRAS:
        if extra.role in grid.roles or (extra.role == "chance" and grid.shape != "bare"):
            continue
        match = re.compile(extra.pattern, re.IGNORECASE).fullmatch
        found = [None if line.loose else match(line.cell(name)[:300]) for line in grid.lines]
        adds_up = not extra.totals or sum(int(one["cell"]) for one in found if one) in extra.totals
        if adds_up and sum(map(bool, found)) > extra.share * rows:
            lines = []
            for line, parts in zip(grid.lines, found, strict=True):
                cells = [line.cell(n) for n in range(len(grid.roles))]
                cells.append("" if line.loose else extra.default)
                if parts and len(cells[name]) <= 300:
                    cells[name], cells[-1] = parts["name"], parts["cell"]
                lines.append(line._replace(cells=tuple(cells)))
            doubts = (*grid.doubts, *filter(None, [extra.doubt]))
            grid = replace(grid, lines=tuple(lines), roles=(*grid.roles, extra.role), doubts=doubts)
    return grid
