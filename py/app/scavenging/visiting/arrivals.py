"""The line in the log that says where the lines after it happened."""

from itertools import islice

from app import log
from app.action_request import ActionRequest
from pickings.events import Event
from pickings.scavenging.campaign.campaign import Rested
from pickings.scavenging.goods.events import Dealt, Made
from pickings.scavenging.town.travel import Travelled
from pickings.scavenging.visiting.events import Arrived, Left
from pickings.scavenging.visiting.scene import Scene

# These happen between visits, even where the GM never ended the last.
ELSEWHERE = (Dealt, Made, Rested, Travelled)
LONGEST_RUN = 60  # of lines, after which it is said again, so that nobody reads back further

log.words(Arrived, lambda e: f"At {e.place}.")


def logged_at(request: ActionRequest, scene: Scene) -> tuple[Event, ...]:
    """A move's events, after their visit's heading unless the log is still under it."""
    location = scene.location
    arrived = Arrived(location.id, location.name, location.visit.number if location.visit else 1)
    lines = islice(log.newest_first(request.records, scene.campaign.id), LONGEST_RUN)
    turns = (line.event for line in lines if isinstance(line.event, (Arrived, Left, *ELSEWHERE)))
    return (
        (arrived, *scene.events) if scene.events and next(turns, None) != arrived else scene.events
    )
