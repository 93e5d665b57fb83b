"""The log cut into visits, and those into evenings. Each reads no further back than it must."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from app.log import Line
from app.scavenging.visiting.arrivals import ELSEWHERE, LONGEST_RUN
from pickings.scavenging.visiting.events import Arrived, Left

NIGHT = 6 * 60 * 60  # a pause as long as this ends an evening
MOST_CHAPTERS = 60  # in an evening


class Chapter(NamedTuple):
    visit: Arrived | None  # None between visits, and for the lines of format 1
    lines: list[Line]  # newest first


def _runs(lines: Iterable[Line]) -> Iterator[Chapter]:
    run: list[Line] = []
    for line in lines:
        event = line.event
        if run and (isinstance(event, Left) or len(run) >= 3 * LONGEST_RUN):
            yield Chapter(None, run)
            run = []
        if isinstance(event, Arrived):
            yield Chapter(event, run)
            run = []
            continue
        run.append(line)
        if isinstance(event, ELSEWHERE):
            yield Chapter(None, run)
            run = []
    yield Chapter(None, run)


def chapters(lines: Iterable[Line]) -> Iterator[Chapter]:
    """Newest first, as the lines are. Runs under the same heading join while they are short."""
    last = Chapter(None, [])
    for run in _runs(lines):
        same = run.visit == last.visit and len(last.lines) < LONGEST_RUN * (5 if run.visit else 1)
        if run.lines and last.lines and same and last.lines[-1].at - run.lines[0].at < NIGHT:
            last.lines.extend(run.lines)
        elif run.lines:
            if last.lines:
                yield last
            last = run
    if last.lines:
        yield last


def _by_night(chapter: Chapter) -> Iterator[Chapter]:
    """A visit can be left open from one evening to the next."""
    lines, start = chapter.lines, 0
    for at in range(1, len(lines) + 1):
        if at == len(lines) or lines[at - 1].at - lines[at].at >= NIGHT:
            yield Chapter(chapter.visit, lines[start:at])
            start = at


def evenings(lines: Iterable[Line]) -> Iterator[list[Chapter]]:
    """Newest first, with the chapters of each likewise."""
    evening: list[Chapter] = []
    for chapter in (part for whole in chapters(lines) for part in _by_night(whole)):
        pause = evening[-1].lines[-1].at - chapter.lines[0].at if evening else 0
        if pause >= NIGHT or len(evening) == MOST_CHAPTERS:
            yield evening
            evening = []
        evening.append(chapter)
    if evening:
        yield evening
