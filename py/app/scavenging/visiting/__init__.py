"""A visit: getting in, searching, and what comes of it."""

from app.scavenging.visiting import moves as moves
from app.scavenging.visiting import play as play
from app.scavenging.visiting import players as players
from app.scavenging.visiting import wording as wording
