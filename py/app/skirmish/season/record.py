"""A crew's season: its record, how it has grown, its models' careers and its fallen."""

from dataclasses import dataclass

from app.pages import Page
from app.paging import Paged, paged
from app.request import Request
from app.routing import screen
from app.skirmish.crews import words
from app.skirmish.crews.card import crew_page
from app.skirmish.crews.crews import StandingsView, standings
from app.skirmish.records import CREW, GAME
from app.ui.view import View
from pickings.factions.crews.crew import Crew, Fallen
from pickings.factions.crews.history import GameSummary
from pickings.factions.crews.stash import STASH_LABELS

GAMES_CHARTED = 30
GAMES_SHOWN = 10
WIDTH, HEIGHT, MARGIN = 240, 44, 5


@dataclass(frozen=True)
class Line:
    label: str
    values: list[int]

    @property
    def points(self) -> list[tuple[float, float]]:
        low, high = min(self.values), max(self.values)
        step = (WIDTH - 2 * MARGIN) / max(len(self.values) - 1, 1)
        heights = [(v - low) / (high - low) if high > low else 0.5 for v in self.values]
        return [
            (
                round(MARGIN + place * step, 1),
                round(HEIGHT - MARGIN - up * (HEIGHT - 2 * MARGIN), 1),
            )
            for place, up in enumerate(heights)
        ]


@dataclass(frozen=True)
class GameRow:
    title: str
    lines: list[str]
    address: str  # of its report, while the Game is still on this device


class SeasonView(View, template="skirmish/season/record.html"):
    crew: Crew
    chart: list[Line]
    games: Paged[GameRow]
    fallen: list[tuple[Fallen, str]]
    standings: StandingsView | None
    box: str = f"0 0 {WIDTH} {HEIGHT}"


def _chart(crew: Crew) -> list[Line]:
    games = [(past.reputation or 0, past.stash) for past in crew.history if past.stash]
    games = games[-GAMES_CHARTED:]
    lines = [Line("Reputation", [reputation for reputation, _ in games])]
    lines += [Line(k, [stash[name] for _, stash in games]) for name, k in STASH_LABELS.items()]
    return [line for place, line in enumerate(lines) if games and (place < 2 or any(line.values))]


def _epitaph(dead: Fallen) -> str:
    against = dead.opponent and f"against {dead.opponent}"
    death = " ".join(filter(None, ("Fell", against, dead.date and f"on {dead.date}")))
    return f"{death}{dead.cause and ': '}{dead.cause}. {words.career(dead.model.career)}."


@screen("/skirmish/crew/{crew}/season")
def season(request: Request) -> Page:
    crew, here = request.need(CREW), set(request.records.ids(GAME))

    def row(past: GameSummary) -> GameRow:
        address = f"/skirmish/game/{past.game}" if past.game in here else ""
        return GameRow(words.game_title(past), words.game_lines(past), address)

    view = SeasonView(
        crew,
        _chart(crew),
        paged(request, map(row, reversed(crew.history)), GAMES_SHOWN),
        [(dead, _epitaph(dead)) for dead in reversed(crew.fallen)],
        standings(request),
    )
    return crew_page(crew, view, "The season")
