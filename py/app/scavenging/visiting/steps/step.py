"""What every step starts from."""

from dataclasses import dataclass

from app.request import Request
from app.scavenging.location.sheet import ProblemRow, Sheet, entry_of
from app.scavenging.records import play_address
from app.scavenging.visiting.moves import Controls
from app.scavenging.visiting.steady import SteadyView
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Inhabitants, Obstacle, Problem
from pickings.scavenging.visiting.scene import Scene


class WhoGoesInView(SteadyView, template="scavenging/visiting/who_goes_in.html"):
    party: tuple[tuple[str, str, bool], ...]  # each one's id, name and whether they do


@dataclass(frozen=True)
class At:
    """The place on screen, which need not be where the party last acted."""

    request: Request
    scene: Scene
    place: Place
    sheet: Sheet
    can: Controls

    @property
    def obstacles_at_hand(self) -> list[Obstacle]:
        return [one for one in self.place.obstacles if self.can.now("waive", one.id)]

    @property
    def sleepers(self) -> list[Inhabitants]:
        return [one for one in self.place.inhabitants if self.can.now("wake", one.id)]

    @property
    def who_goes_in(self) -> WhoGoesInView:
        party = self.scene.campaign.party
        return WhoGoesInView(
            tuple((one.id, one.name, bool(self.can("inside", one.id, False))) for one in party)
        )

    def address(self, place: Place) -> str:
        return play_address(self.scene.location, place)

    def row(self, problem: Problem) -> ProblemRow:
        for row in self.sheet.entries:
            if row.problem.id == problem.id:
                return row
        location = self.scene.location
        return entry_of(self.scene.campaign, location, *location.problem(problem.id))
