"""JSON and YAML. `nodes` finds the tables in what they hold."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from math import inf
from typing import Any

import yaml

from pickings.errors import Invalid
from pickings.json_text import check_nesting
from pickings.tables.importers.formats import literals
from pickings.tables.importers.formats.nodes import Walk
from pickings.tables.importers.grid import Grid, check_depth, check_tables

_NO_TABLE = (
    "No table was found: it has no list of names or of rows. In Foundry, right-click a roll table "
    "and choose Export Data."
)
# Not strict, since published tables have raw line breaks and tabs in their strings.
_DECODER = json.JSONDecoder(strict=False)
LARGEST_YAML = 500_000  # its parser is slow
DEEPEST_YAML = 30
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[{"]|null\s*,|\]\s*$|\[\s*(?:[\[{"]|\d+\s*,)))')
_YAML_START = re.compile(r"(?:(?:---|#.*|)\n){0,20}(?:- )?[\w'\"][\w '\"-]{0,60}:(?: |\n)")
_YAML = re.compile(
    r"^[ \t]++(?:[A-Za-z_][\w-]*+|['\"][^:]{1,40}):(?: |$)|"
    r"^[\w-]++: [\[{]|^[a-z_]++:\n *+(?:- |\d[^:\n]{0,12}: )|^ *+- [\[{]\w++[,:]",
    re.MULTILINE,
)
_NOT_YAML = re.compile(r"^(?:\||\d+\. |---\n++(?![\w-]+:|- |\Z))", re.MULTILINE)


def read(text: str) -> list[Grid] | None:
    """None if the text is neither JSON nor YAML."""
    # Copied from a forum, it may have a code fence or a comment.
    text = re.sub(r"\A(?:(?:```|//).*\n){1,5}", "", text.strip()).removesuffix("```")
    if _JSON.match(text):
        documents = list(_json(text))
    elif literals.is_program(text):
        check_nesting(text)
        documents = [dict(_assigned(text))]
    elif not (documents := _yaml(text.replace("\xa0", " "))):
        return None
    walk = Walk(documents)
    grids = []
    for grid in walk.grids(documents[0] if len(documents) == 1 else documents, "", {}):
        grids.append(grid)
        check_tables(len(grids))
    if not grids:
        raise Invalid(walk.failures[0] if walk.failures else _NO_TABLE)
    doubts = [f"A table was left out. {failure}" for failure in walk.failures[:20]]
    if walk.others:
        doubts.append(f"Documents that are not roll tables were left out: {walk.others:,}.")
    return [replace(grids[0], doubts=(*grids[0].doubts, *doubts)), *grids[1:]]


def _json(text: str) -> Iterator[object]:
    """One document, or one a line as in a compendium's .db file."""
    check_nesting(text)
    space, end = re.compile(r"[\s;]*"), 0
    while (gap := space.match(text, end)) and gap.end() < len(text):
        document, end = _literal(text, gap.end(), forgiving=not end)
        yield document


def _assigned(text: str) -> Iterator[tuple[str, object]]:
    """The lists and objects that a program gives names to."""
    end = count = 0
    while found := literals.ASSIGNMENT.search(text, end):
        check_tables(count := count + 1)
        value, end = _literal(text, found.end())
        yield found[1] or "table", value


def _literal(text: str, start: int, forgiving: bool = True) -> tuple[object, int]:
    try:
        return _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        written, end = literals.as_json(text, start) if forgiving else ("", start)
        check_nesting(written)
        with suppress(ValueError):
            return _DECODER.decode(written), end
        raise Invalid(
            f"This JSON is damaged, cut short or a program's code, from line {error.lineno}, "
            f"column {error.colno}. Export it again, or paste all of it."
        ) from None
    except ValueError:
        raise Invalid("This JSON has a number that is too long.") from None


class _Loader(yaml.BaseLoader):
    """Keeps every value as text, so that "010" is not 8."""

    depth = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        """Notes each node's size and height, as they would be with its aliases written out."""
        alias = self.check_event(yaml.AliasEvent)
        self.depth += 1
        check_depth(self.depth, DEEPEST_YAML)
        node: Any = super().compose_node(parent, index)
        self.depth -= 1
        if not alias:
            parts = [] if isinstance(node.value, str) else node.value
            if isinstance(node, yaml.MappingNode):
                node.value = [*chain(*(_merged(key, value) for key, value in parts))]
                parts = [*chain(*node.value)]
            node.size = 1 + len(node.value) + sum(part.size for part in parts)
            node.height = 1 + max((part.height for part in parts), default=0)
        # An alias inside its own anchor has no size yet, and no end.
        if getattr(node, "size", inf) > 2 * LARGEST_YAML:
            raise Invalid("This YAML's aliases stand for too much. Export it as JSON.")
        check_depth(node.height, DEEPEST_YAML)
        return node


def _merged(key: yaml.Node, value: yaml.Node) -> list[tuple[yaml.Node, yaml.Node]]:
    """The key "<<" stands for all of another object's keys."""
    merges = key.value == "<<" and isinstance(value, yaml.MappingNode)
    return value.value if merges else [(key, value)]


def _yaml(text: str) -> list[object]:
    """Nothing, unless it has keys within keys: a plain list reads as well without YAML's rules."""
    if not _YAML_START.match(text) or not _YAML.search(text[:20_000]) or _NOT_YAML.search(text, 1):
        return []
    if len(text) > LARGEST_YAML:
        raise Invalid(f"YAML can be at most {LARGEST_YAML // 1000} kB. Export it as JSON.")
    check_nesting(text)  # the parser looks far ahead after each bracket
    try:
        return [document for document in yaml.load_all(text, _Loader) if document]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        if mark and re.search(r"^(?:results|tables|rows|entries):", text, re.MULTILINE):
            raise Invalid(f"This YAML is damaged at line {mark.line + 1}.") from None
        return []
