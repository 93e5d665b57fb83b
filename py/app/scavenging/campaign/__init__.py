"""A campaign: its party, house rules, categories and goods."""

from app.scavenging.campaign import campaigns as campaigns
from app.scavenging.campaign import house_rules as house_rules
from app.scavenging.campaign import loot_tables as loot_tables
from app.scavenging.campaign import party as party
from app.scavenging.campaign import setup as setup
