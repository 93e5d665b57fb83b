"""Fitting a name into a box, with no word broken."""

from textwrap import wrap
from typing import NamedTuple

LETTER = 0.43  # the display face's mean width, as a share of its size
SMALLEST = 0.74  # of the usual size


class Label(NamedTuple):
    lines: list[tuple[str, float]]  # each with its baseline, from the middle
    size: float
    turned: bool = False

    @property
    def reach(self) -> tuple[float, float]:
        """Half its width and half its height."""
        along = max(len(line) for line, _ in self.lines) * self.size * LETTER / 2
        across = len(self.lines) * self.size / 2
        return (across, along) if self.turned else (along, across)


def fitted(name: str, width: float, height: float, size: float) -> Label | None:
    """Smaller or on its side if need be. None if that is still not enough."""
    for shrunk, turned in (
        (1, False),
        (0.86, False),
        (0.9, True),
        (SMALLEST, False),
        (SMALLEST, True),
    ):
        along, across = (height, width) if turned else (width, height)
        letters = max(int(along / (LETTER * size * shrunk)), 1)
        lines = wrap(name, letters, break_long_words=False)
        if max(map(len, lines), default=0) <= letters and len(lines) * size * shrunk <= across:
            return centered(lines, size * shrunk, turned)
    return None


def centered(lines: list[str], size: float, turned: bool = False) -> Label:
    placed = [(line, round((n - len(lines) / 2 + 0.84) * size, 1)) for n, line in enumerate(lines)]
    return Label(placed, round(size, 1), turned)
