"""The player characters, as far as the checks need to know them."""

from dataclasses import dataclass, field

from pickings.errors import Invalid
from pickings.limits import at_most, named, one_of, within
from pickings.scavenging.campaign.figures import HIGHEST_TECH_LEVEL

HIGHEST_LEVEL = 30
MOST_AP = 99
RESTED_AP = 1
LARGEST_MODIFIER = 30

SKILLS = (
    "Investigation",
    "Stealth",
    "Sleight of Hand",
    "Engineering",
    "Strength",
    "Athletics",
    "Dexterity",
    "Acrobatics",
    "Attack",
)

THIEVES_TOOLS = "Thieves’ Tools"
ENGINEERING_KIT = "Engineering Kit"
USUAL_TOOLS = (
    THIEVES_TOOLS,
    ENGINEERING_KIT,
    "Armorer’s Tools",
    "Chemist’s Supplies",
    "Gunsmith’s Tools",
    "Medical Kit",
)
MOST_TOOLS = 20


@dataclass(frozen=True)
class Character:
    id: str
    name: str
    level: int = 1
    ap: int = RESTED_AP
    modifiers: dict[str, int] = field(default_factory=dict)  # by skill; one left out is +0
    proficiencies: tuple[str, ...] = ()  # with tools
    thieves_tools: bool = False  # carried
    kit: int | None = None  # the tech level of the engineering kit carried

    def __post_init__(self) -> None:
        named("A character's id", self.id, "id")
        named("A character's name", self.name)
        within("A character's level", self.level, 1, HIGHEST_LEVEL, "level")
        within("Action Points", self.ap, 0, MOST_AP, "ap")
        for skill, modifier in self.modifiers.items():
            one_of("A skill", skill, SKILLS)
            within(skill, modifier, -LARGEST_MODIFIER, LARGEST_MODIFIER, skill)
        at_most("tool proficiencies", self.proficiencies, MOST_TOOLS, "proficiencies")
        for tool in self.proficiencies:
            named("A tool's name", tool, "proficiencies")
        if len(set(self.proficiencies)) < len(self.proficiencies):
            raise Invalid("A tool is listed twice.", "proficiencies")
        if self.kit is not None:
            within("The kit's tech level", self.kit, 0, HIGHEST_TECH_LEVEL, "kit")

    def modifier(self, skill: str) -> int:
        wanted = skill.casefold()
        return next((n for name, n in self.modifiers.items() if name.casefold() == wanted), 0)
