"""One model’s profile (F12)."""

from dataclasses import dataclass

from pickings.factions.perks import check_perks
from pickings.limits import check_length, named, one_of, within

STATISTICS = ("strength", "perception", "endurance", "charisma", "intelligence", "agility", "luck")
RANKS = ("Leader", "Champion", "Grunt")
HARM_LIMIT = 3
HIGHEST_STATISTIC = 12
MOST_HEALTH = 9
MOST_HARM = 6
MOST_MODELS = 40


@dataclass(frozen=True)
class Model:
    id: str
    name: str
    rank: str = "Grunt"
    strength: int = 4
    perception: int = 4
    endurance: int = 4
    charisma: int = 4
    intelligence: int = 4
    agility: int = 4
    luck: int = 1
    health: int = 1
    harm_limit: int = HARM_LIMIT
    perks: tuple[str, ...] = ()
    notes: str = ""

    def __post_init__(self) -> None:
        named("A model’s id", self.id, "id")
        named("A model’s name", self.name)
        one_of("The class", self.rank, RANKS, "rank")
        for name in STATISTICS:
            within(name.title(), getattr(self, name), 0, HIGHEST_STATISTIC, name)
        within("Health", self.health, 1, MOST_HEALTH, "health")
        within("The Harm limit", self.harm_limit, 1, MOST_HARM, "harm_limit")
        check_perks(self.perks)
        check_length("The notes", self.notes, field="notes")
