"""The library of roll tables."""

from app.tables import records as records
