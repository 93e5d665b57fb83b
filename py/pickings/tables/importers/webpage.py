"""Tables and lists in HTML."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from pickings.tables.importers import grid, lists
from pickings.tables.importers.draft import Draft, Line, check_length, numbered_lines
from pickings.tables.importers.grid import MOST_COLUMNS, Cells
from pickings.tables.text import one_line, paragraphs

START = re.compile(
    r"\s*<(?:!doctype|\?xml|(?:html|head|body|meta|div|p|table|thead|tbody|tr|[ou]l|h[1-6])[\s>])",
    re.IGNORECASE,
)
TABLE = re.compile(r"<table[\s>]", re.IGNORECASE)
_TITLES = {"h1", "h2", "h3", "h4", "h5", "h6", "caption"}
_BREAKS = {"br", "p", "div", "li", "tr"}
_UNSEEN = {"script", "style", "title"}
# Both make the standard parser raise, and no page needs either.
_UNPARSABLE = re.compile(r"(?<=<!)\[+|(?<=&#)\d{10,}")

Attributes = list[tuple[str, str | None]]


class _Text(HTMLParser):
    """Collects the text that a browser would show."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._unseen = False

    def parse(self, html: str) -> str:
        """Returns what follows a tag that never closes, which `close` would rescan many times."""
        self.feed(_UNPARSABLE.sub("", html) + "<end>")
        return self.rawdata.removesuffix("<end>")

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        self._unseen = tag in _UNSEEN
        if tag in _BREAKS:
            self.parts.append("\n")

    def handle_endtag(self, tag: str) -> None:
        self._unseen = False
        if tag in _BREAKS:
            self.parts.append("\n")

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.parts.append(data.replace("\n", " "))

    def take(self) -> str:
        text, self.parts = paragraphs("".join(self.parts)), []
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
    rows: list[Cells] = field(default_factory=list)
    marked: list[bool] = field(default_factory=list)  # for each row, whether it is all <th>
    # By column, a cell that reaches down into later rows, and the last row that it reaches.
    tall: dict[int, tuple[str, int]] = field(default_factory=dict)


class _Page(_Text):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[_Table] = []
        self.lists: list[tuple[str, list[Line]]] = []
        self._title = ""
        self._open: list[_Table] = []
        self._cell: tuple[int, int] | None = None  # the open cell's width and height
        self._item = False
        self._count = 0

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        if tag in ("table", "tr", "td", "th"):
            self._count += tag in ("table", "tr")
            check_length(self._count)
            self._end_cell()
            self._start_table_part(tag, dict(attrs))
        elif tag in _TITLES and not self._cell:
            self._end_item()
        elif tag in ("ul", "ol", "li") and not self._open:
            self._end_item()
            if tag != "li" or not self.lists:
                self.lists.append((self._title, []))
            self._item = tag == "li"
        else:
            super().handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        if tag in ("table", "tr", "td", "th"):
            self._end_cell()
            if tag == "table" and self._open:
                self._open.pop()
                self._title = ""
        elif tag in _TITLES and not self._cell:
            self._title = self.take()
            if self._open:
                self._open[-1].title = self._title
        elif tag in ("ul", "ol", "li", "end") and not self._open:
            self._end_item()
        else:
            super().handle_endtag(tag)

    def _start_table_part(self, tag: str, attrs: dict[str, str | None]) -> None:
        if tag == "table" or not self._open:
            self._open.append(_Table(self._title))
            self.tables.append(self._open[-1])
        table = self._open[-1]
        if tag == "tr" or (tag != "table" and not table.rows):
            table.rows.append(Cells(f"Row {len(table.rows) + 1}", []))
            table.marked.append(True)
        if tag in ("td", "th"):
            table.marked[-1] &= tag == "th"
            self._cell = _reach(attrs.get("colspan")), _reach(attrs.get("rowspan"))

    def _end_cell(self) -> None:
        text = self.take()
        if self._cell:
            (width, height), table, self._cell = self._cell, self._open[-1], None
            cells = table.rows[-1].cells
            while table.tall.get(len(cells), ("", 0))[1] >= len(table.rows):
                cells.append(table.tall[len(cells)][0])
            if height > 1 and len(cells) < MOST_COLUMNS:
                table.tall[len(cells)] = text[:200], len(table.rows) + height - 1
            cells += [text] + [""] * (width - 1)

    def _end_item(self) -> None:
        text = one_line(self.take())
        if self._item and text:
            items = self.lists[-1][1]
            items.append(Line(len(items) + 1, f"- {text}"))
        self._item = False


def _reach(written: str | None) -> int:
    return int(written) if written and re.fullmatch(r"[1-9]\d?", written) else 1


def read(html: str) -> list[Draft]:
    """A page's tables or, where it has none, its lists or its lines."""
    page = _Page()
    rest = page.parse(html)
    page.handle_endtag("td")
    page.handle_endtag("li")
    found = [
        (table.title, grid.read(table.rows, table.marked[:2] == [True, False]))
        for table in page.tables
    ] or [(title, lists.read(items)) for title, items in page.lists]
    found = found or [("", lists.read(numbered_lines(text_of(html))))]
    drafts = []
    for title, some in found:
        for draft in some[:1]:
            draft.name = title or draft.name
        drafts += [draft for draft in some if draft.entries]
    if drafts and rest.strip():
        drafts[-1].skip("The end of the page", rest, "a tag there is never closed")
    return drafts
