"""Tables and lists in HTML."""

import re
from dataclasses import dataclass, field, replace
from html.parser import HTMLParser

from pickings.tables.importers.formats import lists
from pickings.tables.importers.formats.texts import Text
from pickings.tables.importers.grid import (
    MOST_COLUMNS,
    Grid,
    Line,
    cells_of,
    check_depth,
    check_lines,
    check_rows,
    check_tables,
)
from pickings.tables.importers.splitting import split
from pickings.tables.text import one_line, paragraphs

START = re.compile(
    r"\s*<(?:!doctype|\?xml|(?:html|head|body|meta|style|section|article|div|p|table|thead|tbody|tr"
    r"|[ou]l|h[1-6])[\s>])(?!(?s:.*)\n *\|? *:?-+:? *\|)",  # unless it only opens a Markdown note
    re.IGNORECASE,
)
TABLE = re.compile(r"<table[\s>]|<[ou]l>\s*<li", re.IGNORECASE)
_TITLES = {"h1", "h2", "h3", "h4", "h5", "h6", "caption"}
_BREAKS = {"br", "p", "div", "li", "tr", "dt", "dd"}
_UNSEEN = {"script", "style", "title", "nav", "footer"}
_NESTING = {"table", "ul", "ol", "div", "section", "blockquote"}
_DEEPEST = 500  # about what a browser allows
# Both make the standard parser raise, and no page needs either.
_UNPARSABLE = re.compile(r"(?<=<!)\[+|(?<=&#)\d{10,}")

Attributes = list[tuple[str, str | None]]


class _Text(HTMLParser):
    """Collects the text that a browser would show."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._unseen = ""  # the element that is being passed over

    def parse(self, html: str) -> str:
        """Returns what follows a tag that never closes, which `close` would rescan many times."""
        self.feed(_UNPARSABLE.sub("", html) + "<end>")
        return self.rawdata.removesuffix("<end>")

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        self._unseen = self._unseen or tag * (tag in _UNSEEN)
        if tag in _BREAKS:
            self.parts.append("\n")

    def handle_endtag(self, tag: str) -> None:
        self._unseen = "" if tag == self._unseen else self._unseen
        if tag in _BREAKS:
            self.parts.append("\n")

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.parts.append(data.replace("\n", " "))

    def take(self) -> str:
        text, self.parts = paragraphs("".join(self.parts)) if self.parts else "", []
        return text


def text_of(html: str) -> str:
    if "<" not in html and "&" not in html:
        return paragraphs(html)
    parser = _Text()
    # A "<" that opens no tag is a sign.
    rest = parser.parse(re.sub(r"<(?![^<>]*>)", "&lt;", html))
    return paragraphs(parser.take() + rest)


@dataclass
class _Table:
    title: str
    rows: list[list[str]] = field(default_factory=list)
    marked: list[bool] = field(default_factory=list)  # for each row, whether it is all <th>
    # By column, a cell that reaches down into later rows, and the last row that it reaches.
    tall: dict[int, tuple[str, int]] = field(default_factory=dict)
    cell: tuple[int, int] | None = None  # the open cell's width and height

    def carry_down(self) -> None:
        cells = self.rows[-1]
        while self.tall.get(len(cells), ("", 0))[1] >= len(self.rows):
            cells.append(self.tall[len(cells)][0])

    def grids(self) -> list[Grid]:
        lines = (Line(n, cells_of(row)) for n, row in enumerate(self.rows, 1) if any(row))
        headed = self.marked[:2] == [True, False] and sum(map(bool, self.rows[0])) >= min(
            2, len(self.rows[1])
        )
        return split(Grid(tuple(lines), title=self.title, headed=headed, unit="Row"))


@dataclass
class _Passage:
    """The lists and paragraphs between one heading or table and the next."""

    title: str
    texts: list[Text] = field(default_factory=list)

    def grids(self) -> list[Grid]:
        return lists.read(self.texts, self.title)


class _Page(_Text):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.found: list[_Table | _Passage] = []
        self._title = title
        self._open: list[_Table] = []
        self._lists: list[int | None] = []  # the next number of each open list, if it has numbers
        self._marker = ""
        self._passage: _Passage | None = None
        self._count = self._depth = 0

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        self._depth += tag in _NESTING
        check_depth(self._depth, _DEEPEST)
        if tag in ("table", "tr", "td", "th"):
            self.end_text()
            self._start_table_part(tag, dict(attrs))
        elif self._in_cell:
            super().handle_starttag(tag, attrs)
        elif tag in ("ul", "ol"):
            self.end_text(apart=not self._lists)
            self._lists.append(_reach(dict(attrs).get("start")) if tag == "ol" else None)
        elif tag == "li":
            self.end_text()
            number = self._lists[-1] if self._lists else None
            self._marker = "  " * len(self._lists[1:]) + (f"{number}. " if number else "- ")
            if number:
                self._lists[-1] = number + 1
        elif tag in _TITLES:
            self.end_text()
        else:
            super().handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        self._depth -= tag in _NESTING and self._depth > 0
        if tag in ("table", "tr", "td", "th"):
            self.end_text()
            if tag == "table" and self._open:
                self._open.pop()
                self._title = ""
        elif self._in_cell:
            super().handle_endtag(tag)
        elif tag in _TITLES:
            self._title, self._passage = self.take().rstrip("¶"), None
            if self._open:
                self._open[-1].title = self._title
        elif tag in ("ul", "ol", "li"):
            self.end_text(apart=tag != "li" and len(self._lists) == 1)
            del self._lists[len(self._lists) - (tag != "li") :]
        else:
            super().handle_endtag(tag)

    @property
    def _in_cell(self) -> bool:
        return bool(self._open and self._open[-1].cell)

    def _start_table_part(self, tag: str, attrs: dict[str, str | None]) -> None:
        if tag == "table" or not self._open:
            self._open.append(_Table(self._title))
            self.found.append(self._open[-1])
            self._passage = None
            check_tables(len(self.found))
        table = self._open[-1]
        if tag == "tr" or (tag != "table" and not table.rows):
            self._counted()
            check_rows(len(table.rows) - 100)  # the rest may be titles and headings
            table.rows.append([])
            table.marked.append(True)
            table.carry_down()
        if tag in ("td", "th"):
            table.marked[-1] &= tag == "th"
            table.cell = _reach(attrs.get("colspan")), _reach(attrs.get("rowspan"))

    def _counted(self) -> int:
        self._count += 1
        check_lines(self._count)
        return self._count

    def end_text(self, apart: bool = False) -> None:
        """Give the text so far to the open cell, or else to the passage."""
        text = self.take()
        if self._open and (size := self._open[-1].cell):
            table = self._open[-1]
            cells, table.cell = table.rows[-1], None
            if size[1] > 1 and len(cells) < MOST_COLUMNS:
                table.tall[len(cells)] = text[:200], len(table.rows) + size[1] - 1
            cells += [text] + [""] * (size[0] - 1 if len(cells) < MOST_COLUMNS else 0)
            table.carry_down()
            return
        if text and not self._passage:
            self._passage = _Passage(self._title)
            self.found.append(self._passage)
        if self._passage:
            lines = [self._marker + one_line(text)] if self._marker and text else text.splitlines()
            self._passage.texts += [Text(self._counted(), line) for line in lines + [""] * apart]
        self._marker = ""


def _reach(written: str | None) -> int:
    return int(written) if written and re.fullmatch(r"[1-9]\d?", written) else 1


def read(html: str, title: str = "") -> list[Grid]:
    page = _Page(title)
    rest = page.parse(html)
    page.end_text()
    tabled = any(isinstance(part, _Table) for part in page.found)
    grids: list[Grid] = []
    notes = ""
    for place, part in enumerate(page.found):
        found = part.grids()
        introduces = any(
            isinstance(after, _Table) and after.title == part.title
            for after in page.found[place + 1 : place + 2]
        )
        if isinstance(part, _Table):
            grids += [replace(grid, notes=notes) for grid in found[:1]] + found[1:]
            notes = ""
        elif introduces and all(grid.shape == "prose" for grid in found):
            notes = "\n".join(text.text for text in part.texts)
        else:
            # Beside tables, or above the first heading, bulleted lists are mostly menus.
            menu = tabled or (not part.title and bool(page.found[-1].title))
            grids += [replace(grid, aside=menu and grid.shape == "bare") for grid in found]
        check_tables(len(grids))
    if grids and rest.strip():
        doubt = "The end of the page was left out, as a tag there is never closed."
        grids = [replace(grid, doubts=(*grid.doubts, doubt)) for grid in grids]
    return grids
