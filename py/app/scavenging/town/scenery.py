"""A town's river, hills and woods. They owe nothing to its locations, and so give none away."""

from functools import lru_cache
from itertools import pairwise
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from pickings.scavenging.location.spot import MAP_HEIGHT, MAP_WIDTH


class Scenery(NamedTuple):
    river: str
    railway: str
    hills: str
    woods: str


@lru_cache(maxsize=8)
def scenery(terrain: int) -> Scenery:
    random = Random(terrain)
    # The river keeps between two rows of plots.
    level = 57 + 59 * random.randrange(5)
    bends = [(x, level + random.randint(-9, 9)) for x in range(-186, MAP_WIDTH + 187, 42)]
    start, end = (random.randint(10, MAP_WIDTH - 10) for _ in range(2))
    railway = f"M{start} -5Q{random.choice((75, 225))} {MAP_HEIGHT // 2} {end} {MAP_HEIGHT + 5}"
    dry = [y for y in range(0, MAP_HEIGHT, 10) if abs(y - level) > 55]
    places = [(x + random.randint(0, 70), random.choice(dry)) for x in (0, 230, 115, 10, 220)]
    hills = "".join(_hill(x, y, random) for x, y in places[:2])
    woods = "".join(_wood(x, y, random) for x, y in places[2:])
    return Scenery(_smooth(bends), railway, hills, woods)


def _smooth(points: list[tuple[int, int]]) -> str:
    """A curve from the first point to the last that leans towards the others."""
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(points)]
    bends = zip(points[1:], middles[1:], strict=False)
    return "M{:g} {:g}".format(*middles[0]) + "".join(
        "Q{} {} {:g} {:g}".format(*a, *b) for a, b in bends
    )


def _hill(x: int, y: int, random: Random) -> str:
    reach = [(tau * n / 8, random.uniform(0.7, 1.25)) for n in range(8)]
    contours = (
        [
            (round(x + size * far * cos(turn) * 1.2), round(y + size * far * sin(turn)))
            for turn, far in reach
        ]
        for size in (10, 21, 33, 46)
    )
    return "".join(_smooth(points + points[:2]) for points in contours)


def _wood(x: int, y: int, random: Random) -> str:
    trees = {(round(random.gauss(0, 2.2)), round(random.gauss(0, 1.4))) for _ in range(22)}
    return "".join(
        f"M{x + 9 * across + 4 * (down % 2)} {y + 10 * down}l-3 7h6zm0 7v2"
        for across, down in sorted(trees)
    )
