"""What a check's total means, and exactly how likely each meaning is (S1, S2, S14, S15)."""

from dataclasses import dataclass

from pickings.limits import within
from pickings.scavenging.campaign.figures import MARGIN

D20 = 20
LARGEST = 10**12


@dataclass(frozen=True)
class SearchOutcome:
    success: bool
    extra_rolls: int
    complications: int


def search_outcome(total: int, dc: int) -> SearchOutcome:
    """What an Investigation total brings against this DC."""
    within("The total", total, -LARGEST, LARGEST)
    within("The DC", dc, 0, LARGEST)
    steps = abs(total - dc) // MARGIN
    return SearchOutcome(True, steps, 0) if total >= dc else SearchOutcome(False, 0, steps)


@dataclass(frozen=True)
class Odds:
    """Chances are counted in ways out of `throws`, so they are exact."""

    modifier: int
    dc: int
    edge: int  # advantages less disadvantages

    @property
    def dice(self) -> int:
        return abs(self.edge) + 1

    @property
    def throws(self) -> int:
        return int(D20**self.dice)

    def reaching(self, total: int) -> int:
        low_faces = min(max(total - self.modifier - 1, 0), D20)
        if self.edge < 0:
            return int((D20 - low_faces) ** self.dice)
        return self.throws - int(low_faces**self.dice)

    @property
    def success(self) -> int:
        return self.reaching(self.dc)

    def extra_rolls(self, at_least: int) -> int:
        return self.reaching(self.dc + MARGIN * at_least)

    def complications(self, at_least: int) -> int:
        return self.throws - self.reaching(self.dc - MARGIN * at_least + 1)
