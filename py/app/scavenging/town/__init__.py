"""A whole town: its map, its rumours, and travel between its locations."""

from app.scavenging.town import players as players
from app.scavenging.town import town as town
