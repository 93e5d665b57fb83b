"""Notes in Markdown or plain text: a table or a list under each heading.

Lines are sorted here, and only their inline markup goes to the library, since a conforming parser
drops the cells of a row that is longer than its header and loses a table whose rule is miscounted.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby

from markdown_it import MarkdownIt

from pickings.tables.importers import delimited, grid, lists, notation, webpage
from pickings.tables.importers.draft import Draft, Line, check_count
from pickings.tables.importers.grid import Cells
from pickings.tables.text import one_line, paragraphs

_HEADING = re.compile(r" {0,3}#{1,6} (.*)")
_DECORATION = re.compile(r"```\w*|~~~\w*|[-*_=]{3,}|\^[\w-]+|\[!\w+\][-+]?")
_RULE = re.compile(r"[-:| +]+")
_CELL = re.compile(r"((?:\\.|\[\[[^\[\]]{1,200}\]\]|[^|])*+)\|")
_WIKI_LINK = re.compile(r"(?<!\\)\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]|]{1,200})\]\]")
_CAPTION = re.compile(r"(?:\*\*|__)(?:Table ?[-:–] ?)?([^*]{1,120}?):?(?:\*\*|__):?")
_MARKUP = re.compile(r"[\\`*_\[<&~]")
# The library's time grows faster than the count of these, and no row of loot has so many.
_OPENERS, _MOST_OPENERS = re.compile(r"(?<!\\)(?:[`*_\[&~]|<(?!br>))"), 60


@dataclass
class _Section:
    heading: str = ""
    lines: list[Line] = field(default_factory=list)


def read(lines: list[Line]) -> list[Draft]:
    sections = [section for section in _sections(lines) if section.lines]
    alone = len(sections) == 1
    drafts: list[Draft] = []
    stray: list[list[Line]] = []
    for section in sections:
        found = [draft for draft in _tables(section, alone) if draft.entries]
        drafts += found
        check_count(len(drafts))
        if not found:
            stray.append([line for line in section.lines if line.text.strip()])
    for part in stray:
        if drafts:
            _skip(drafts[0], part)
    return drafts


def _skip(draft: Draft, lines: list[Line]) -> None:
    for number, text in lines:
        draft.skip(f"Line {number}", text, "it is not part of a table")


def _sections(lines: list[Line]) -> list[_Section]:
    if lines[0].text == "---" and re.match(r"\w+:", "".join(line.text for line in lines[1:2])):
        closing = next((line.number for line in lines[1:40] if line.text == "---"), 0)
        lines = lines[closing:]  # a note's properties
    sections = [_Section()]
    for number, written in lines:
        text = re.sub(r"^(?:> ?)+(?![\d=])", "", written)
        current = sections[-1]
        heading = _HEADING.match(text)
        if heading and not _describes(current, text):
            title = re.sub(r" #+$", "", one_line(heading[1]))
            sections.append(_Section(one_line(_plain(title))))
        elif not _DECORATION.fullmatch(text.strip()) and (current.lines or text.strip()):
            current.lines.append(Line(number, text))
    return sections


def _describes(section: _Section, text: str) -> bool:
    """A "###" line straight under a plain title is a description, in Foundry's text form."""
    above = [line.text for line in section.lines[:6] if line.text.strip()]
    titled = len(section.lines) == 1 or bool(above and re.match(r"1?d\d+ [^|]*$", above[-1], re.I))
    return text.startswith("### ") and not section.heading and titled


def _tables(section: _Section, alone: bool) -> list[Draft]:
    lines = section.lines
    if drafts := list(_pipe_tables(section)):
        return drafts
    text = "\n".join(line.text for line in lines)
    if webpage.TABLE.search(text):
        drafts = webpage.read(text)
    elif not (drafts := delimited.read(lines)):
        prose = any(line.text.rstrip().endswith(".") for line in lines)
        listed = any(lists.BULLET.match(t.strip()) or lists.numbered_line(t) for _, t in lines)
        if alone or listed or not prose:
            drafts = lists.read([Line(number, _plain_item(text)) for number, text in lines])
    for draft in drafts[:1]:
        if section.heading and not draft.dice:
            draft.take_die(notation.title_die(draft.name))
        draft.entitle(section.heading)
    return drafts


def _pipe_tables(section: _Section) -> Iterator[Draft]:
    above: list[Line] = []
    last = None
    for piped, run in groupby(_close_up(section.lines), key=lambda line: _is_piped(line.text)):
        lines = list(run)
        ruled = [n for n, line in enumerate(lines) if _is_rule(line.text)]
        drafts = []
        if piped and (ruled or all(line.text.lstrip().startswith("|") for line in lines)):
            rows = [Cells(f"Line {n}", _cells(text)) for n, text in lines if not _is_rule(text)]
            drafts = grid.read(rows, headed=ruled == [1] and any(rows[0].cells))
        if drafts and drafts[0].entries:
            _introduce(drafts[0], section.heading, above, first=last is None)
            yield from drafts
            last, above = drafts[-1], []
        else:
            above += [line for line in lines if line.text.strip()]
    if last:
        _skip(last, above)


def _close_up(lines: list[Line]) -> list[Line]:
    """Drop the blank lines inside a table, but not those before the next table's header."""
    written = [line for line in lines if line.text.strip()]
    closed: list[Line] = []
    for place, line in enumerate(written):
        heads = place + 1 < len(written) and _is_rule(written[place + 1].text)
        if heads and closed and closed[-1].number < line.number - 1:
            closed.append(Line(line.number - 1, ""))
        closed.append(line)
    return closed


def _is_piped(text: str) -> bool:
    return "|" in text and "|" in _WIKI_LINK.sub("", text).replace("\\|", "")


def _is_rule(text: str) -> bool:
    return "|" in text and "-" in text and bool(_RULE.fullmatch(text.strip()))


def _cells(text: str) -> list[str]:
    cells = _CELL.findall(text.strip().removeprefix("|") + " |")
    return [paragraphs(_plain(cell.strip())) for cell in cells]


def _introduce(draft: Draft, heading: str, above: list[Line], first: bool) -> None:
    texts = [line.text.strip() for line in above]
    caption = _CAPTION.fullmatch(texts[-1]) if texts else None
    if caption:
        heading, texts = _plain(caption[1]), texts[:-1]
    elif texts and (not heading or not first) and len(texts[0]) <= 80:
        heading, texts = _plain(texts[0]).removesuffix(":"), texts[1:]
    draft.name = heading or draft.name
    draft.notes[:0] = map(_plain, texts)


def _plain_item(text: str) -> str:
    """A list's line may be plain text, where "2*3 or 4*5" and "<none>" mean what they say."""
    return _plain(text) if re.search(r"\*\*|`|\[\[|\]\(|(?<!\S)[*_]\w", text) else text


def _plain(text: str) -> str:
    """What a reader of the rendered note would see."""
    if not _MARKUP.search(text) or len(_OPENERS.findall(text)) > _MOST_OPENERS:
        return text
    text = _WIKI_LINK.sub(r"\1", notation.plain_rolls(text))
    parts = []
    for token in _parser().parseInline(text)[0].children or ():
        if token.type != "html_inline":
            parts.append(token.content)
        elif token.content.lower().startswith("<br"):
            parts.append("\n")
    return "".join(parts)


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark")
