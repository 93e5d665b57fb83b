"""What a screen is given: the address, and records to read."""

import time
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qs, urlencode

from app.forms import Form
from app.pages import Missing
from app.settings import SETTINGS, Settings
from app.store.disk import Disk
from app.store.kinds import Kind, R
from app.store.records import Records


@dataclass
class Request:
    disk: Disk
    records: Records
    address: str
    form: Form  # the address's named parts and its query
    now: int
    device: dict[str, Any]  # what the shell knows of the browser
    scratch: dict[str, Any]  # lasts until the page closes, and is neither saved nor undone
    trail: tuple[str, ...]  # the addresses that led here, since the page opened

    @property
    def today(self) -> str:
        return self.date_of(self.now)

    @property
    def narrow(self) -> bool:
        """Whether the shell has said that there is no room for two sides at once."""
        return not self.device.get("wide", True)

    def date_of(self, seconds: int) -> str:
        """As 2026-12-26, by the device's clock."""
        return time.strftime("%Y-%m-%d", time.gmtime(seconds + self.device.get("utc_offset", 0)))

    def back(self, default: str) -> str:
        """The screen that the player came from, if the page has not been reloaded since."""
        return self.trail[-1] if self.trail else default

    @property
    def settings(self) -> Settings:
        return self.records.get(SETTINGS, Settings.id) or Settings()

    def need(self, kind: Kind[R], record_id: str | None = None) -> R:
        """A record that must exist. By default its id is the field named after its kind."""
        record_id = self.form.get(kind.name) if record_id is None else record_id
        record = self.records.get(kind, record_id)
        if record is None:
            raise Missing(kind.name, f"{kind.name}:{record_id}")
        return record

    def recent(self, kind: Kind[R]) -> R | None:
        """The one last played, or else the first by name."""
        if record := self.records.get(kind, self.settings.recent.get(kind.name, "")):
            return record
        readable = (self.records.get(kind, head.id) for head in self.records.heads(kind))
        return next(filter(None, readable), None)

    def link(self, **query: object) -> str:
        """This screen's address with parts of its query changed. None removes one."""
        path, _, old = self.address.partition("?")
        merged = {name: v for name, v in (parse_qs(old) | query).items() if v is not None}
        return f"{path}?{urlencode(merged, doseq=True)}" if merged else path

    def url(self, address: str) -> str:
        """An address as another device would open it."""
        return f"{self.device.get('site', '')}#{address}"
