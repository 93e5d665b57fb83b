"""Lines of text, before they are cut into cells."""

from typing import NamedTuple

from pickings.tables.importers.grid import Link, check_lines


class Text(NamedTuple):
    number: int
    text: str
    links: tuple[Link, ...] = ()


def texts_of(text: str) -> list[Text]:
    lines = text.rstrip().split("\n")
    check_lines(len(lines))
    return [Text(number, line) for number, line in enumerate(lines, 1)]
