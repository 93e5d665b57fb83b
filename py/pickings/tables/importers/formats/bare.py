"""Lists that have no ranges, and the titles between them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from pickings.tables.importers.audit import CODE
from pickings.tables.importers.die import without_die
from pickings.tables.importers.grid import Grid, Line, Link, Shape, check_tables
from pickings.tables.importers.lines import continues
from pickings.tables.importers.vocabulary import exact_role, is_header, is_heading

_COMMA_LIST = re.compile(r"(?: ?\w[^,.]{0,40},){2,}+ ?\w[^,.]{0,40}")
# A first line that has one of these, where no other line has, is likely to be a title.
_TITLE_TRAITS: tuple[Callable[[str], object], ...] = (
    str.isupper,
    re.compile(r"(?i)\b(?:tables?|loot|list|items|encounters|trinkets|random)\b").search,
    re.compile(r"(?i)encounter|trinket|event|rumou?r|creature|monster|npc").fullmatch,
    lambda text: text[:1].isupper(),
    lambda text: text[-1] not in ".!?",
    lambda text: text.endswith(("...", "…")),
)
_SPLIT = "The line was split into rows at its commas."
_LONG_LISTS = (20, 30, 50, 100, 200)


class Item(NamedTuple):
    number: int
    text: str
    apart: bool = False
    indent: int = 0
    bulleted: bool = False
    links: tuple[Link, ...] = ()

    def line(self, loose: bool = False, doubt: str = "") -> Line:
        return Line(self.number, (self.text,), self.apart, loose, self.links, doubt)

    def beneath(self) -> Line:
        """As part of the row above, or a line between rows."""
        return self.line(True)._replace(apart=self.apart and not self.indent, beneath=self.bulleted)

    def title(self, doubt: str = "") -> Line:
        return self.line(True, doubt)._replace(apart=True)


def grids_of(items: list[Item]) -> list[Grid]:
    parts = items[0].text.split(",")
    if len(items) == 1 and _COMMA_LIST.fullmatch(items[0].text) and not is_heading(parts):
        lines = [items[0]._replace(text=part.strip()).line() for part in parts]
        return [replace(_grid(lines, "bare"), doubts=(_SPLIT,), aside=True)]
    if _is_outline(items, margin := min(item.indent for item in items)):
        below = [*(item.indent for item in items[1:]), 0]
        heads = (n > i.indent or i.indent == margin for i, n in zip(items, below, strict=True))
        lines = [i.title() if head else i.line() for i, head in zip(items, heads, strict=True)]
    elif any(item.bulleted for item in items):
        margin = min(item.indent for item in items if item.bulleted)
        lines = [_beside_bullets(item, margin) for item in items]
    elif _is_prose(items):
        return [_grid([item.line() for item in items], "prose")]
    else:
        lines = list(_plain(items))
    return [
        _grid(part, "bare" if sum(not line.loose for line in part) > 1 else "prose")
        for part in _cut(lines)
    ]


def _grid(lines: list[Line], shape: Shape) -> Grid:
    return Grid(tuple(lines), shape, roles=("name",))


def _is_outline(items: list[Item], margin: int) -> bool:
    """Titles with their lists indented beneath them, as Perchance has them."""
    tops = [n for n, item in enumerate(items) if item.indent == margin]
    sizes = [two - one - 1 for one, two in pairwise([*tops, len(items)])]
    if any(item.bulleted for item in items):
        return all(items[n].bulleted for n in tops) and min(sizes) > 1
    return not tops[0] and 2 * sum(size for size in sizes if size > 1) > len(items)


def _beside_bullets(item: Item, margin: int) -> Line:
    if item.bulleted and item.indent <= margin + 1:
        return item.line()
    return item.title() if item.indent <= margin and item.text.endswith(":") else item.beneath()


def _is_prose(items: list[Item]) -> bool:
    if len(items) == 1:
        return True
    if sum(item.text.count(" ") + 1 for item in items) < 5 * len(items):
        return False
    paragraphs = 1 + sum(item.apart for item in items[1:])
    wraps = sum(not item.apart and item.text[:1].islower() for item in items[1:])
    if items[0].text[:1].isupper() and 3 * wraps >= len(items) and paragraphs < 6:
        return True
    few = len(items) < (6 if 2 * paragraphs > len(items) else 4)
    return few and 2 * sum(item.text[-1] in ".!?:" for item in items) >= len(items)


def _plain(items: list[Item]) -> Iterator[Line]:
    starts = [n for n, item in enumerate(items) if not n or item.apart or _opens(item.text)]
    # With nothing between the lines, capitals may mark titles, or full stops each row's text.
    capitals = [n for n, item in enumerate(items) if item.text.isupper()]
    if not starts[1:] and capitals[:1] == [0] and all(b - a > 2 for a, b in pairwise(capitals)):
        starts = capitals
    elif items[5:] and all((item.text[-1] in ".!") == n % 2 for n, item in enumerate(items)):
        starts = list(range(0, len(items), 2))
    blocks = [items[one:two] for one, two in pairwise([*starts, len(items)])]
    described = len(blocks) > 2 and all(len(b) == 2 and b[1].text[-1] in ".!" for b in blocks)
    if described or (len(blocks) > 1 and all(map(_is_one_row, blocks))):
        # Blank lines part the rows themselves.
        for first, block in zip(_titled([b[0] for b in blocks], False), blocks, strict=True):
            yield first._replace(apart=False)
            yield from (item.beneath() for item in block[1:])
        return
    several = sum(len(block) > 1 for block in blocks) > 1
    has_title, longest = False, [item.text for item in max(blocks, key=len)[1:30]]
    for block in blocks:
        alone = len(block) == 1 and not _is_like_rows(block[0].text, longest)
        introduces = alone or (len(blocks) > 1 and len(block) > 1 and _is_prose(block))
        if introduces:
            yield from (item.title() for item in block)
        elif has_title and not is_header(block[0].text):
            yield from (item.line() for item in block)
        else:
            yield from _titled(block, likely=several)
        has_title = introduces


def _opens(text: str) -> bool:
    return text.endswith(":") or text.startswith("//")


def _is_one_row(block: list[Item]) -> bool:
    wraps = all(continues(one.text, two.text) for one, two in pairwise(block))
    return len(block) == 1 or (wraps and block[0].text[:1].isupper() and len(block[0].text) > 25)


def _titled(items: list[Item], likely: bool) -> list[Line]:
    """The lines of one list, whose first may be its title."""
    first, rest = items[0], [item.text for item in items[1:]]
    lines = [item.line() for item in items]
    if len(rest) < 2:
        return lines
    codes = [n for n, item in enumerate(items) if CODE.search(item.text)]
    if codes and codes[-1] < min(3, len(rest) - 2):
        said = "was taken as a title or a command, and not as a row."
        return [*(item.title(said) for item in items[: codes[-1] + 1]), *lines[codes[-1] + 1 :]]
    if _is_marked_as_title(first.text, len(rest)):
        described = rest[0].startswith("### ")
        return [first.title(), items[1].title() if described else lines[1], *lines[2:]]
    unlike = any(test(first.text) and not any(map(test, rest)) for test in _TITLE_TRAITS)
    unlike |= " " not in first.text and len(rest) > 5 and all(" " in text for text in rest)
    if _is_like_rows(first.text, rest):
        lines[0] = first.line(doubt="was taken as a row, and not as a title." if unlike else "")
    elif exact_role(first.text) == "notes" and not any(map(exact_role, rest)):
        lines[0] = first.title()
    elif likely or (unlike and len(rest) > 2):
        lines[0] = first.title("was taken as a title, and not as a row.")
    elif len(rest) in _LONG_LISTS:
        lines[0] = first.line(doubt=f"was taken as a row, not the title of the other {len(rest)}.")
    return lines


def _is_like_rows(text: str, rows: list[str]) -> bool:
    """Titles seldom start with "A" or a count, and rows often do."""
    counted = re.compile(r"(?:an?|\d*d?\d{1,2}) .*[^:]", re.IGNORECASE).fullmatch
    return bool(counted(text)) and any(map(counted, rows)) and not text.istitle()


def _is_marked_as_title(text: str, rows: int) -> bool:
    bare = without_die(text)
    # "1d4 bolts" above four more lines is a row, but "1d4 Things in a Shed" is their title.
    fits = bare != text and re.search(rf"(?i)d{rows}\b", text) and not bare[:1].islower()
    heads = is_header(text) and not text[0].isdecimal() and text.lower() != "treasure"
    return bool(fits) or heads or _opens(text) or text.startswith(("#", ";", "=="))


def _cut(lines: list[Line]) -> list[list[Line]]:
    """A title that stands apart starts a new list."""
    parts: list[list[Line]] = [[]]
    last_row = max((n for n, line in enumerate(lines) if not line.loose), default=0)
    has_rows = False
    for place, line in enumerate(lines):
        if line.loose and line.apart and has_rows and place < last_row:
            parts.append([])
            check_tables(len(parts))
            has_rows = False
        parts[-1].append(line)
        has_rows |= not line.loose
    return parts
