"""What a location is, as built and in play, and its figures."""

from app.scavenging.location import cards as cards
from app.scavenging.location import inhabitants as inhabitants
from app.scavenging.location import listing as listing
from app.scavenging.location import renaming as renaming
