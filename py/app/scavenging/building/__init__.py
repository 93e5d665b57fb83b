"""Making locations and changing them."""

from app.scavenging.building import arranging as arranging
from app.scavenging.building import builder as builder
from app.scavenging.building import grouping as grouping
from app.scavenging.building import making as making
from app.scavenging.building import own_sites as own_sites
