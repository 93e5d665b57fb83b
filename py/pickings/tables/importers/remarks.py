"""What the reader owns up to."""

from pickings.tables.choices import Layout
from pickings.tables.problems import Problem, Remark
from pickings.tables.text import clipped, one_line

MOST_REMARKS = 200


def quoted(text: str) -> str:
    return f"“{clipped(one_line(text[:400]), 80)}”"


class Remarks:
    def __init__(self, *earlier: Problem) -> None:
        self._listed = dict.fromkeys(earlier)
        self._unlisted = 0

    def add(
        self, kind: Remark, message: str, line: int | None = None, layout: Layout | None = None
    ) -> None:
        if len(self._listed) < MOST_REMARKS or kind == "die":
            self._listed[Problem(kind, message, line=line, layout=layout)] = None
        else:
            self._unlisted += 1

    @property
    def problems(self) -> tuple[Problem, ...]:
        more = f"{self._unlisted:,} more lines were skipped, joined or changed."
        return (*self._listed, *([Problem("skipped", more)] if self._unlisted else []))
