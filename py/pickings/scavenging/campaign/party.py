"""The player characters, as far as the checks need to know them."""

from dataclasses import dataclass, field, replace

from pickings.errors import Invalid
from pickings.limits import at_most, named, one_of, within
from pickings.scavenging.campaign.figures import HIGHEST_TECH_LEVEL

HIGHEST_LEVEL = 30
MOST_AP = 99
RESTED_AP = 1
LARGEST_MODIFIER = 30

# By id. A skill or tool of the GM's own goes by the name that they typed.
SKILLS = {
    "investigation": "Investigation",
    "stealth": "Stealth",
    "sleight-of-hand": "Sleight of Hand",
    "engineering": "Engineering",
    "strength": "Strength",
    "athletics": "Athletics",
    "dexterity": "Dexterity",
    "acrobatics": "Acrobatics",
    "attack": "Attack",
}

THIEVES_TOOLS = "thieves-tools"
ENGINEERING_KIT = "engineering-kit"
USUAL_TOOLS = {
    THIEVES_TOOLS: "Thieves’ Tools",
    ENGINEERING_KIT: "Engineering Kit",
    "armorers-tools": "Armorer’s Tools",
    "chemists-supplies": "Chemist’s Supplies",
    "gunsmiths-tools": "Gunsmith’s Tools",
    "medical-kit": "Medical Kit",
}
MOST_TOOLS = 20


def skill_name(skill: str) -> str:
    return SKILLS.get(skill, skill)


def tool_name(tool: str) -> str:
    return USUAL_TOOLS.get(tool, tool)


def id_for(typed: str, names: dict[str, str]) -> str:
    """The id of the skill or tool that has this name, or else the name itself."""
    wanted = typed.casefold().replace("'", "’")
    return next((key for key, name in names.items() if name.casefold() == wanted), typed)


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
            within(SKILLS[skill], modifier, -LARGEST_MODIFIER, LARGEST_MODIFIER, skill)
        at_most("tool proficiencies", self.proficiencies, MOST_TOOLS, "proficiencies")
        for tool in self.proficiencies:
            named("A tool's name", tool, "proficiencies")
        if len(set(self.proficiencies)) < len(self.proficiencies):
            raise Invalid("A tool is listed twice.", "proficiencies")
        if self.kit is not None:
            within("The kit's tech level", self.kit, 0, HIGHEST_TECH_LEVEL, "kit")

    def gaining_ap(self, more: int) -> "Character":
        return replace(self, ap=max(self.ap + more, 0))

    def modifier(self, skill: str) -> int:
        return self.modifiers.get(skill, 0)
