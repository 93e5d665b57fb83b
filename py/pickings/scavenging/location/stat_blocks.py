"""Figures to run inhabitants by, worked out from their kind and level (S41)."""

from dataclasses import dataclass
from typing import NamedTuple

from pickings.dice import Formula
from pickings.scavenging.location.inhabitant_lore import DORMANT, LORE
from pickings.scavenging.location.problems import InhabitantKind, Inhabitants, OwnBlock

LEVELS_PER_STEP = 5  # for each point of Armor Class and of ability, and each further damage die
BASE_ABILITY = 2
BEST_ABILITY = 5


class Attack(NamedTuple):
    name: str
    sides: int
    damage_type: str
    range: int = 0  # in feet; 0 is hand to hand


class Breed(NamedTuple):
    """A kind's figures at level 0."""

    armor_class: int
    hit_points: int
    per_level: int
    speed: int
    attacks: tuple[Attack, ...]
    trait: str
    leader_trait: str


BREEDS: dict[InhabitantKind, Breed] = {
    "animals": Breed(
        12, 4, 4, 40,
        (Attack("Bite", 6, "piercing"), Attack("Charge", 4, "bludgeoning")),
        "Home ground: advantage on attacks against anyone who is next to another of them.",
        "Head of the den: the rest will not run while it stands, and scatter when it falls.",
    ),
    "zombies": Breed(
        9, 8, 6, 20,
        (Attack("Bite", 8, "piercing"), Attack("Clutch", 4, "bludgeoning")),
        "Will not lie down: at 0 hit points roll a d6. On 5 or 6 it rises with 1, unless burnt.",
        "The moan: once a fight, every zombie that hears it moves its speed at once.",
    ),
    "raiders": Breed(
        12, 6, 5, 30,
        (Attack("Pipe rifle", 8, "piercing", 80), Attack("Cleaver", 6, "slashing")),
        "Trigger-happy: advantage on their first attack of a fight.",
        "Rule by fear: once a round, a raider who has just missed attacks again.",
    ),
    "scavengers": Breed(
        11, 5, 4, 30,
        (Attack("Patched pistol", 6, "piercing", 40), Attack("Crowbar", 6, "bludgeoning")),
        "Know the way out: rubble never slows them, and they run at half their hit points.",
        "Heads down: once a fight, the whole crew moves to cover without being attacked.",
    ),
    "robots": Breed(
        14, 6, 5, 25,
        (Attack("Arc emitter", 8, "lightning", 30), Attack("Clamp", 6, "bludgeoning")),
        "Machine: immune to poison, radiation and fear. Lightning deals it double damage.",
        "Shared sight: whatever one of the robots can see, all of them can.",
    ),
    "other": Breed(
        12, 6, 5, 30,
        (Attack("Strike", 8, "bludgeoning"), Attack("Throw", 6, "piercing", 30)),
        "On their own ground: advantage on checks to hide here.",
        "Rally: once a fight, each of the others shakes off fear and moves its speed.",
    ),
}  # fmt: skip
DOG = Attack("Set the dog on them", 6, "piercing", 40)


@dataclass(frozen=True)
class StatBlock:
    armor_class: int
    hit_points: int
    speed: int  # in feet
    attacks: str  # one on each line
    trait: str

    def edited(self, own: OwnBlock) -> "StatBlock":
        return StatBlock(
            own.armor_class or self.armor_class,
            own.hit_points or self.hit_points,
            self.speed if own.speed is None else own.speed,
            own.attacks or self.attacks,
            own.trait or self.trait,
        )

    def changes(self, typed: OwnBlock) -> OwnBlock:
        """Only what differs is kept as the GM's own, so the rest still follows the level."""
        return OwnBlock(
            None if typed.armor_class == self.armor_class else typed.armor_class,
            None if typed.hit_points == self.hit_points else typed.hit_points,
            None if typed.speed == self.speed else typed.speed,
            "" if typed.attacks == self.attacks else typed.attacks,
            "" if typed.trait == self.trait else typed.trait,
        )


def usual_block(group: Inhabitants, level: int, leader: bool = False) -> StatBlock:
    """A leader has 1 more Armor Class, half as many hit points again, and two attacks a turn."""
    breed, steps = BREEDS[group.kind], level // LEVELS_PER_STEP
    hit_points = breed.hit_points + breed.per_level * level
    attacks = (*breed.attacks, DOG) if "dogs" in group.traits else breed.attacks
    lines = [_attack_line(attack, level) for attack in attacks]
    return StatBlock(
        breed.armor_class + steps + leader - 2 * ("worn" in group.traits),
        hit_points * 3 // 2 if leader else hit_points,
        breed.speed,
        "\n".join([*lines, "Attacks twice a turn."] if leader else lines),
        breed.leader_trait if leader else breed.trait,
    )


def _attack_line(attack: Attack, level: int) -> str:
    steps = level // LEVELS_PER_STEP
    ability, proficiency = min(BASE_ABILITY + steps, BEST_ABILITY), 2 + min((level - 1) // 4, 4)
    damage = Formula(((1 + steps, attack.sides),), ability)
    reach = f" ({attack.range} ft)" if attack.range else ""
    return f"{attack.name}{reach}: +{ability + proficiency} to hit, {damage} {attack.damage_type}."


class Story(NamedTuple):
    leader: str
    wants: str
    doing: str


def usual_story(group: Inhabitants) -> Story:
    leader, wants, doing = (lines[group.seed % len(lines)] for lines in LORE[group.kind])
    return Story(leader, wants, DORMANT if group.asleep else doing)


def story(group: Inhabitants) -> Story:
    usual = usual_story(group)
    return Story(
        group.leader_name or usual.leader, group.wants or usual.wants, group.doing or usual.doing
    )
