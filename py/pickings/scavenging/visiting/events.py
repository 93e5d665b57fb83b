"""What can happen on a visit. Finds have their events beside the rules for loot."""

from dataclasses import field
from typing import Literal

from pickings.events import Event
from pickings.scavenging.campaign.renown import Greeting
from pickings.scavenging.location.state import Mood

ComplicationKind = Literal["clean", "slow", "interrupted", "disturbed", "locked"]
ObstacleChange = Literal["waived", "restored", "opened", "sound", "damaged", "jammed", "claimed"]


class VisitEvent(Event):
    """It is `secret` if it names a place or a problem that the players did not know of."""

    secret: bool = field(default=False, kw_only=True)

    @property
    def for_players(self) -> bool:
        return not self.secret


class GmEvent(Event):
    """A ruling behind the screen."""

    @property
    def for_players(self) -> bool:
        return False


class CheckEvent(VisitEvent):
    who: str
    skill: str
    total: int
    dc: int

    @property
    def success(self) -> bool:
        return self.total >= self.dc


class Revealed(GmEvent, tag="revealed"):
    """The only way in which a place or a problem becomes known to the players."""

    part: int
    by: Literal["entering", "meeting", "switch"]


class Arrived(Event, tag="at"):
    """Heads the lines of one visit."""

    location: str  # its id
    place: str
    visit: int = 1


class Entered(VisitEvent, tag="entered"):
    place: str
    unseen: bool = False


class Sneaked(CheckEvent, tag="sneaked"):
    place: str


class Noticed(VisitEvent, tag="noticed"):
    group: str
    greeting: Greeting | None = None


class MoodChanged(VisitEvent, tag="mood"):
    group: str
    mood: Mood


class Reinforced(VisitEvent, tag="reinforced"):
    group: str


class WakingTried(CheckEvent, tag="waking"):
    group: str
    sentient: bool = False


class HidingTried(CheckEvent, tag="hiding"):
    group: str


class Retreated(VisitEvent, tag="retreated"):
    group: str


class ObstacleTried(CheckEvent, tag="obstacle.tried"):
    obstacle: str
    attack: bool = False


class ObstacleDamaged(VisitEvent, tag="obstacle.damaged"):
    obstacle: str
    damage_type: str
    amount: int | None = None  # None for a type that objects ignore
    left: int = 0


class ObstacleChanged(VisitEvent, tag="obstacle"):
    obstacle: str
    change: ObstacleChange


class ApSpent(VisitEvent, tag="ap"):
    who: str
    on: Literal["roll", "time"] = "roll"


class TimePassed(VisitEvent, tag="time"):
    seconds: int


class Struck(VisitEvent, tag="struck"):
    hazard: str
    amount: int
    damage_type: str
    victims: tuple[str, ...]


class Protected(GmEvent, tag="protected"):
    who: str
    hazard: str
    takes: int


class Searched(CheckEvent, tag="searched"):
    place: str
    seconds: int
    empty: bool = False  # a success that won no roll


class ComplicationDrawn(GmEvent, tag="drawn"):
    kind: ComplicationKind


class Complicated(VisitEvent, tag="complicated"):
    """`target` is the name of a place, group or hazard, an item category, or the GM's words."""

    kind: Literal[ComplicationKind, "own"]
    target: str = ""
    seconds: int = 0


class ComplicationsWaived(GmEvent, tag="uncomplicated"):
    pass


class RollsOwed(GmEvent, tag="owed"):
    pass


class PlaceRenewed(GmEvent, tag="renewed"):
    place: str
    restocked: bool = False


class Left(VisitEvent, tag="left"):
    place: str
    seconds: int
    finds: int = 0
    damage: int = 0
    ap: int = 0
