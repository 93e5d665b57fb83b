"""The usual campaign and the large one, made by playing the app on CPython."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from app.action_request import new_id
from app.log import LOG
from app.loop import App
from app.skirmish.records import CREW
from app.store.kinds import Kind
from app.tables.records import TABLE
from pickings.dice import Formula
from pickings.factions.crews.sample import sample_crew
from pickings.tables.starter import STARTER_TABLES, starter_table
from pickings.tables.table import Table
from tools.memory import Memory

CREWS, LOCATIONS, TABLES, LOG_LINES = 3, 30, 10, 500


@dataclass(frozen=True)
class Campaign:
    storage: Memory
    rummage: str  # addresses
    game: str
    location: str


class _Maker:
    def __init__(self) -> None:
        self.random = Random(7)
        self.storage = Memory()
        self.app = App(self.storage, self.random, lambda: 1_800_000_000)
        self.address = "/"

    def do(self, action: str = "", at: str = "", **given: object) -> str:
        """Gives the address reached. A refusal changes nothing."""
        fields = {name: [str(value)] for name, value in given.items()}
        reply = self.app.answer({"address": at or self.address, "action": action, "fields": fields})
        if "error" in reply:
            raise RuntimeError(reply["error"])
        self.address = str(reply.get("address", self.address))
        return self.address

    def put(self, kind: Kind[Any], record: Any) -> None:
        self.app.records.put(kind, record)
        self.app.disk.commit(self.app.records.draft)
        self.app.records.draft = {}

    def new_id(self) -> str:
        return new_id(self.random)

    def crews(self, count: int) -> list[str]:
        ids = self.app.records.ids(CREW)
        ids += [self.new_id() for _ in range(count - len(ids))]
        for number, crew_id in enumerate(ids):
            crew = sample_crew(self.new_id)
            models = [replace(model, id=self.new_id()) for model in (crew.models * 10)[:10]]
            self.put(CREW, replace(crew, id=crew_id, name=f"Crew {number}", models=tuple(models)))
        return ids

    def tables(self, count: int) -> None:
        starters = filter(None, map(starter_table, STARTER_TABLES))
        rows = [row for table in starters for row in table.rows]
        for number in range(count):
            drawn = enumerate(self.random.sample(rows, 100), 1)
            own = tuple(replace(row, low=face, high=face) for face, row in drawn)
            self.put(TABLE, Table(self.new_id(), f"Table {number}", Formula.parse("1d100"), own))

    def locations(self, count: int) -> None:
        """Each is searched once, where nothing stands in the way."""
        for _ in range(count):
            self.do("scavenging.surprise", self.do(at="/scavenging"))
            self.do("scavenging.search")
            self.do("scavenging.finish_haul")
            self.do("scavenging.end_visit")

    def log_lines(self) -> int:
        chunks = (self.app.records.get(LOG, key) for key in self.app.records.ids(LOG))
        return sum(len(chunk.lines) for chunk in chunks if chunk)


def make(times: int) -> Campaign:
    maker = _Maker()
    first, second, third, *_ = maker.crews(CREWS * times)
    maker.tables(TABLES * times)
    maker.locations(LOCATIONS * times)
    rummage = maker.do(at=f"/skirmish/rummage/{third}")
    while maker.log_lines() < LOG_LINES * times:
        maker.do("skirmish.rummage")
        maker.do("skirmish.take_caps")
    maker.do("skirmish.new_game", first=first, second=second)
    game = maker.do("skirmish.start")
    maker.random.seed(1)  # the same place to search, whatever the campaign's size
    location = maker.do("scavenging.surprise", maker.do(at="/scavenging"), quiet=1)
    return Campaign(maker.storage, rummage, game, location)
