"""Markup inside a line of Markdown, with the rolls of Obsidian's dice roller."""

import re
from functools import cache

from markdown_it import MarkdownIt

from pickings.tables.importers import notation
from pickings.tables.importers.grid import Link
from pickings.tables.text import one_line

WIKI_LINK = re.compile(r"(?<!\\)!?\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]|]{1,200})\]\]")
_TABLE_ROLL = re.compile(
    r"(?<![\\`])`?dice(?:-mod)?: ?(\d[\dd+]{0,9}?)?d? ?"
    r"(?:\[\[([^\[\]]{1,200})\]\]|\[\]\(([^()]{1,200})\))(?:[^`]{0,60}`)?"
)
# In what may be plain text, "2*3 or 4*5" and "<none>" mean what they say.
SURELY_MARKUP = re.compile(r"\*\*|~~|`|\[\[|\]\(|(?<!\S)[*_]\w|\d\\\.|</\w+>|<br ?/?>")
# Pictures, footnotes' marks, and the signs around struck words.
_UNSHOWN = re.compile(r"(?<!\\)(?:!\[\[[^\[\]]{1,200}\.\w{3,4}\]\]|\[\^\w{1,20}\]|~~)")
_MATH = re.compile(r"(?<![\\\w])\$(\d[-+\dd ]{0,12}\d|\d)\$(?!\d)")  # "$2-4$"
_MARKUP = re.compile(r"[\\`*_\[<&~$]")
# The library's time grows faster than the count of these, and no row of loot has so many.
_OPENERS, _MOST_OPENERS = re.compile(r"(?<!\\)(?:[`*_\[&~]|<(?!br>))"), 60


def plain(text: str) -> str:
    return with_links(text)[0]


def unmarked(text: str) -> str:
    return plain(text) if SURELY_MARKUP.search(text) else text


def with_links(text: str) -> tuple[str, tuple[Link, ...]]:
    """What a reader of the rendered note would see, and the tables that it rolls on."""
    if not _MARKUP.search(text) or len(_OPENERS.findall(text)) > _MOST_OPENERS:
        return text, ()
    links = []

    def label(found: re.Match[str]) -> str:
        # "Note#^block", "Note#Heading" or "Note", perhaps with another name after a bar.
        target = re.split(r"[#^/]", (found[2] or found[3]).partition("|")[0].rstrip("\\"))[-1]
        name = one_line(target) or "another table"
        links.append(Link(name, name, found[1] or ""))
        return re.sub(r"[\\`*_\[\]<&~]", r"\\\g<0>", name)

    text = _MATH.sub(r"\1", _UNSHOWN.sub("", text))
    text = WIKI_LINK.sub(r"\1", notation.plain_rolls(_TABLE_ROLL.sub(label, text)))
    parts = []
    for token in _parser().parseInline(text)[0].children or ():
        if token.type != "html_inline":
            parts.append(token.content)
        elif token.content.lower().startswith("<br"):
            parts.append("\n")
    return "".join(parts), tuple(links)


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark")
