"""The library of roll tables."""

from app.tables import checking as checking
from app.tables import editing as editing
from app.tables import exporting as exporting
from app.tables import importing as importing
from app.tables import library as library
from app.tables import records as records
from app.tables import rows as rows
from app.tables import starter_items as starter_items
from app.tables import table as table
