"""Backups, imports and links."""

from app import routing
from app.data import backups as backups
from app.data import importing as importing
from app.data import room as room
from app.data import set_aside as set_aside
from app.data import sharing as sharing

# A file may hold any kind of record.
routing.load("skirmish", "scavenging", "tables")
