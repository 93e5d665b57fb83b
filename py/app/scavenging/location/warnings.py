"""The damage that is coming, in words that a GM can weigh."""

from dataclasses import dataclass

from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.location.dangers import ONGOING_DIE
from pickings.scavenging.location.exposure import AVERAGE_DIE, WARNING_DICE, would_drop


@dataclass(frozen=True)
class Exposure:
    dice: int
    deadly: bool

    @property
    def grave(self) -> bool:
        return self.deadly or self.dice > WARNING_DICE

    @property
    def damage(self) -> str:
        average = int(self.dice * AVERAGE_DIE + 0.5)
        return f"hazards deal about {average:,} each ({self.dice}d{ONGOING_DIE})"

    def __str__(self) -> str:
        if not self.grave:
            return f"{self.damage.capitalize()}."
        return f"{'Deadly' if self.deadly else 'Warning'}: {self.damage}."


def exposure_to(campaign: Campaign, dice: int) -> Exposure | None:
    return Exposure(dice, would_drop(campaign, dice * AVERAGE_DIE)) if dice else None
