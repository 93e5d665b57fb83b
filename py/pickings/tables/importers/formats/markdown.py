"""Notes in Markdown or plain text: tables, lists and prose, under their headings.

Lines are sorted here, and only their inline markup goes to the library, since a conforming parser
drops the cells of a row that is longer than its header and loses a table whose rule is miscounted.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from pickings.tables.importers.formats import delimited, inline, lists, webpage
from pickings.tables.importers.formats.texts import Text
from pickings.tables.importers.grid import Grid, Line, cells_of, check_depth, check_tables
from pickings.tables.importers.ranges import chained, numbered_line
from pickings.tables.importers.splitting import split
from pickings.tables.text import one_line, paragraphs

_HEADING = re.compile(r" {0,3}(#{1,6}) (.*)")
_QUOTE = re.compile(r"(?:> ?)++")
_DECORATION = re.compile(r"```[\w-]*|~~~\w*|[-*_=+:~ ]{3,}|%%|\{\{.{0,40}|\}\}|\{:.*\}|\\\w+|\|===")
_ANCHOR = re.compile(r"\^([\w-]+)")
_RULE = re.compile(r"[-–—=:| +]+")
_CELL = re.compile(r"((?:\\.|\[\[[^\[\]]{1,200}\]\]|`dice[^`]{1,200}`|[^|])*+)\|")
_CAPTION = re.compile(
    r"(?:\*\*|__)(?:Table ?[-:–] ?)?([^*]{1,120}?):?(?:\*\*|__):?|(?:Table|title) ?[-:–] ?(.{1,99})"
)
_BOX = str.maketrans("│║─═┌┬┐├┼┤└┴┘", "||--+++++++++")
_LONGEST_TITLE = 80


@dataclass
class _Section:
    heading: str = ""
    level: int = 0
    number: int = 0
    texts: list[Text] = field(default_factory=list)


def read(texts: list[Text]) -> list[Grid]:
    grids: list[Grid] = []
    above = [_Section()]  # the headings that the next one may stand under
    for ranged, run in groupby(
        _sections(texts), lambda s: s.level if numbered_line(s.heading) else 0
    ):
        sections = list(run)
        if ranged and (grid := _of_headings(sections, above[-1].heading)):
            grids.append(grid)
            continue
        for section in sections:
            above = [each for each in above if each.level < section.level or not each.level]
            parent = above[-1].heading
            grids += [replace(g, group=parent) if g.title else g for g in _grids(section)]
            check_tables(len(grids))
            above.append(section)
    return grids


def without_properties(texts: list[Text]) -> list[Text]:
    fence, below = texts[0].text, "".join(text.text for text in texts[1:3])
    if fence in ("---", "+++") and re.match(r"\s*\w[\w -]*[:=]", below):
        return texts[next((text.number for text in texts[1:200] if text.text == fence), 0) :]
    return texts


def _sections(texts: list[Text]) -> list[_Section]:
    sections = [_Section()]
    quoted = False
    for number, text, _ in texts:
        quote = _QUOTE.match(text)
        # Unless a quotation is open, "> 18" is a range.
        quoted = bool(quote) and (quoted or not re.match(r">=? ?\d+(?:\s|,|$)", text))
        if quote and quoted:
            check_depth(quote[0].count(">"))
            text = re.sub(r"^\[!\w+\][-+]? ?", "", text[quote.end() :])  # a callout's kind
        text = text if text.isascii() else text.translate(_BOX)
        current = sections[-1]
        heading = _HEADING.match(text)
        if heading and not _describes(current, text):
            title = one_line(inline.plain(re.sub(r" #+$", "", one_line(heading[2]))))
            sections.append(_Section(title, len(heading[1]), number))
        elif re.fullmatch(r"={3,}|-{3,}|~{5,}", text) and _underlines(current.texts):
            sections.append(_Section(one_line(inline.plain(current.texts.pop().text)), 1, number))
        elif not _DECORATION.fullmatch(text.strip()) and (current.texts or text.strip()):
            current.texts.append(Text(number, text))
    return sections


def _underlines(above: list[Text]) -> bool:
    last = above[-1].text.strip() if above else ""
    alone = len(above) == 1 or (len(above) > 1 and not above[-2].text.strip())
    return alone and last[:1].isalpha() and not re.search(r"[|\t]|  ", last)


def _describes(section: _Section, text: str) -> bool:
    """A "###" line straight under a plain title is a description, in Foundry's text form."""
    if not text.startswith("### ") or section.heading:
        return False
    above = [each.text for each in section.texts[:6] if each.text.strip()]
    return len(section.texts) == 1 or bool(above and re.match(r"1?d\d+ [^|]*$", above[-1], re.I))


def _of_headings(sections: list[_Section], title: str) -> Grid | None:
    """A table whose rows are headings, like "11-26 Gone", each with its text beneath."""
    starts = [start for section in sections if (start := numbered_line(section.heading))]
    spans = [start.span for start in starts]
    beneath = [text.text for section in sections for text in section.texts]
    tabled = any(_is_rule(text) or text.startswith("2. ") for text in beneath)
    counted = chained(spans) > 0.5 and (len(starts) > 3 or re.search(r"(?i)\b\d?d\d", title))
    if len(starts) < 2 or tabled or not (counted or any(span.wide for span in spans)):
        return None
    lines = []
    for section, start in zip(sections, starts, strict=True):
        notes = paragraphs("\n".join(inline.plain(text.text) for text in section.texts))
        lines.append(Line(section.number, cells_of([start.roll, start.text, notes])))
    return Grid(tuple(lines), "numbered", title, roles=("roll", "name", "notes"))


def _grids(section: _Section) -> list[Grid]:
    runs = list(_runs(section.texts))
    if len(runs) == 1:
        text = "\n".join(each.text for each in section.texts)
        if webpage.TABLE.search(text):
            return webpage.read(text, section.heading)
        return _of_text(section.texts, section.heading)
    grids: list[Grid] = []
    title = section.heading if len(runs) == 2 else ""
    for between, sheet in runs:
        written = [text for text in between if text.text.strip()]
        if grids and written and (anchor := _ANCHOR.fullmatch(written[0].text.strip())):
            grids[-1] = replace(grids[-1], anchor=anchor[1])
            between = [text for text in between if text is not written[0]]
        # Above a table, prose and bullets are its notes. Any list is offered as well.
        beside = [grid for grid in _of_text(between, "") if not sheet or _is_list(grid)]
        grids += [replace(g, aside=g.shape == "bare", group=section.heading) for g in beside]
        if sheet:
            used = {line.number for g in beside if g.shape != "bare" for line in g.lines}
            above = [text for text in between if text.number not in used]
            grids += split(_introduced(replace(sheet, title=title, group=section.heading), above))
    return grids


def _is_list(grid: Grid) -> bool:
    """As against a few paragraphs that happen to start alike."""
    close = any(two.number == one.number + 1 for one, two in pairwise(grid.lines))
    return grid.shape != "prose" and (close or (grid.shape == "numbered" and len(grid.lines) > 5))


def _of_text(texts: list[Text], title: str) -> list[Grid]:
    found = [_ANCHOR.fullmatch(text.text.strip()) for text in texts]
    anchors = [anchor[1] for anchor in found if anchor]
    texts = [text for text, anchor in zip(texts, found, strict=True) if not anchor]
    sample = [text.text.lstrip() for text in texts[:40] if text.text.strip()]
    bulleted = 2 * sum(bool(lists.BULLET.match(text)) for text in sample) > len(sample)
    grids = [] if bulleted else delimited.read(texts, title)
    grids = grids or lists.read([_plain_item(text) for text in texts], title)
    if len(anchors) == len(grids):
        return [replace(grid, anchor=anchor) for grid, anchor in zip(grids, anchors, strict=True)]
    return grids


def _runs(texts: list[Text]) -> Iterator[tuple[list[Text], Grid | None]]:
    """Each table after the text above it, and then the text below the last."""
    between: list[Text] = []
    for piped, run in groupby(_closed_up(texts), key=lambda text: _is_piped(text.text)):
        part = list(run)
        rules = [place for place, text in enumerate(part) if _is_rule(text.text)]
        fenced = all(re.match(r"\s*\|.*\|", text.text) for text in part)
        if piped and (fenced or rules) and (lines := tuple(_lines(part))):
            yield (
                between,
                Grid(lines, headed=rules[:1] == [1] and lines[0].number == part[0].number),
            )
            between = []
        else:
            between += part
    yield between, None


def _closed_up(texts: list[Text]) -> list[Text]:
    """Drop the blank lines inside a table, but not those before the next table's header."""
    written = [text for text in texts if text.text.strip()]
    closed: list[Text] = []
    for place, text in enumerate(written):
        if closed and closed[-1].number < text.number - 1:
            heads = place + 1 < len(written) and _is_rule(written[place + 1].text)
            if heads or not (_is_piped(text.text) and _is_piped(closed[-1].text)):
                closed.append(Text(text.number - 1, ""))
        closed.append(text)
    return closed


def _is_piped(text: str) -> bool:
    return "|" in text and "|" in re.sub(
        r"`dice[^`]{1,200}`|\\\|", "", inline.WIKI_LINK.sub("", text)
    )


def _is_rule(text: str) -> bool:
    return "|" in text and "-" in text and bool(_RULE.fullmatch(text.strip()))


def _lines(texts: list[Text]) -> Iterator[Line]:
    for number, text, _ in texts:
        written = [] if _is_rule(text) else _CELL.findall(text.strip().removeprefix("|") + " |")
        parts = [inline.with_links(cell.strip()) for cell in cells_of(written)]
        if cells := cells_of([paragraphs(cell) for cell, _ in parts]):
            yield Line(number, cells, links=tuple(link for _, links in parts for link in links))


def _introduced(sheet: Grid, above: list[Text]) -> Grid:
    """The text above a table is its notes, and may end with its caption."""
    texts, title = [text.text.strip() for text in above if text.text.strip()], sheet.title
    if texts and (caption := _CAPTION.fullmatch(texts[-1])):
        title, texts = inline.plain(caption[1] or caption[2]), texts[:-1]
    elif texts and not title and len(texts[0]) <= _LONGEST_TITLE and texts[0][-1] not in ".!?`":
        title, texts = inline.plain(texts[0]).removesuffix(":"), texts[1:]
    return replace(sheet, title=title, notes="\n".join(map(inline.plain, texts)))


def _plain_item(text: Text) -> Text:
    if not inline.SURELY_MARKUP.search(text.text):
        return text
    words = text.text.lstrip()
    plain, links = inline.with_links(words)
    return Text(text.number, text.text[: -len(words)] + plain, links)
