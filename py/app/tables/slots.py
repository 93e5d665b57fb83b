"""Where the games use tables. Each registers its slots here, as the library knows neither game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from urllib.parse import urlencode

from app import routing
from app.action_request import ActionRequest
from app.request import Request


@dataclass(frozen=True)
class Slot:
    """A place for one table, such as a campaign's category or a crew's Serious Injury roll."""

    id: str  # unique across the app, like "<campaign id>/<category id>"
    owner: str  # the name of the campaign or crew
    name: str
    table: str  # the id of the table that is in it, or ""
    assign: Callable[[ActionRequest, str], None]  # given a table's id

    def __str__(self) -> str:
        return f"{self.name} in {self.owner}"


Slots = Callable[[Request], Iterable[Slot]]
_SOURCES: list[Slots] = []


def table_slots(source: Slots) -> Slots:
    """Register a function that gives a game's slots."""
    _SOURCES.append(source)
    return source


def all_slots(request: Request) -> list[Slot]:
    routing.load(*routing.AREAS)
    return [slot for source in _SOURCES for slot in source(request)]


def find_slot(request: Request, slot_id: str) -> Slot | None:
    return next((s for s in all_slots(request) if s.id == slot_id), None) if slot_id else None


def import_address(slot_id: str, back: str) -> str:
    """The import screen for a table that goes into this slot, after which `back` is shown."""
    return f"/tables/import?{urlencode({'slot': slot_id, 'back': back})}"
