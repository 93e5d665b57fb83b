"""The scavenging game's screens. Importing a module registers its screens and actions."""

from app.scavenging import building as building
from app.scavenging import campaign as campaign
from app.scavenging import goods as goods
from app.scavenging import journal as journal
from app.scavenging import location as location
from app.scavenging import town as town
from app.scavenging import visiting as visiting
