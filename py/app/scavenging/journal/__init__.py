"""What has happened in a campaign: the log by visit, and the recap of an evening."""

from app.scavenging.journal import log as log
from app.scavenging.journal import recap as recap
