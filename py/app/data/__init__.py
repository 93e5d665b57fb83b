"""Backups, imports and links."""

from app import routing
from app.data import backups as backups
from app.data import importing as importing
from app.data import sharing as sharing

# A file may hold any kind of record.
routing.load("skirmish", "scavenging", "tables")
