"""What this device remembers about itself. None of it is undone or exported."""

from dataclasses import dataclass, field
from typing import Literal

from app.store.kinds import Kind

Theme = Literal["auto", "light", "dark"]


@dataclass(frozen=True)
class Settings:
    id: str = "device"
    real_dice: bool = False
    stay_awake: bool = True
    theme: Theme = "auto"
    backed_up_at: int = 0
    saves_at_backup: int = 0
    unseeded: tuple[str, ...] = ()  # the areas whose first records are still to be made
    recent: dict[str, str] = field(default_factory=dict)  # a kind's name to the id last played


SETTINGS = Kind("settings", Settings, local=True)
