"""The perks that the rules know. What one does is in its row; the rules only read the columns."""

from collections.abc import Iterable
from dataclasses import dataclass

from pickings.limits import distinct, one_of
from pickings.moves import Restriction


@dataclass(frozen=True)
class Perk:
    id: str
    name: str
    effect: str
    ours: str = ""
    # It serves the whole crew: always, or only while its model does not sit out.
    for_crew: bool = False
    needs_presence: bool = False
    # Rummage and chems
    caps_times: int = 1
    parts_times: int = 1
    sale_times: int = 1
    discount: int = 0
    free_rummage: bool = False
    rummages_engaged: bool = False
    spots: bool = False
    caps_die: bool = False
    second_chem: bool = False
    no_chems: bool = False
    chems_heal: bool = False
    # The model
    harm_limit: int = 0
    control: int = 0
    ignores_radiation: bool = False
    ignores_toxins: bool = False
    suffers_no_fatigue: bool = False
    recovers_each_round: int = 0
    patches_friends: int = 0  # the Harm that its Patch Up recovers
    injury_dice: int = 1
    # Confusion
    never_confused: bool = False
    lends_intelligence: bool = False
    confuses_nobody: bool = False
    # Attacks
    luck_with: str = ""  # "melee" for any Brawl, or a type of weapon
    penetrates_from: int = 0  # the Endurance of a ranged target
    critical_x: int = 0

    @property
    def changes_finds(self) -> bool:
        more = self.caps_times * self.parts_times > 1 or self.discount > 0
        return more or self.caps_die or self.second_chem

    @property
    def helps_attacks(self) -> bool:
        return bool(self.luck_with or self.penetrates_from or self.critical_x)

    @property
    def resists_attacks(self) -> bool:
        return bool(self.harm_limit) or self.ignores_toxins or self.suffers_no_fatigue


# fmt: off
PERKS = {perk.id: perk for perk in (
    Perk("strong-back", "Strong Back", "Once a Turn, a Rummage costs no Fatigue",
         free_rummage=True),
    Perk("spotter", "Spotter", "A friend in this model’s Control Area may re-roll one Rummage die",
         spots=True),
    Perk("scrapper", "Scrapper", "Doubles the Caps and the Parts",
         caps_times=2, parts_times=2),
    Perk("cap-collector", "Cap Collector",
         "Unless this model is Absent, doubles the Caps of its crew’s Rummages and Rare Chem sales",
         "With Scrapper, the Caps are multiplied by four. A captured model counts as Absent, and a "
         "second Cap Collector adds nothing.",
         for_crew=True, needs_presence=True, caps_times=2, sale_times=2),
    Perk("personal-stash", "Personal Stash",
         "Common Chems cost its crew 3 Caps less, to buy and to find",
         "A second one adds nothing.", for_crew=True, discount=3),
    Perk("cheater", "Cheater", "May Rummage while Engaged",
         rummages_engaged=True),
    Perk("fortune-finder", "Fortune Finder", "One more d10 of Caps after any Rummage",
         "The die is added after any doubling.", caps_die=True),
    Perk("sticky-fingers", "Sticky Fingers",
         "Finding a chem gives a second Common Chem costing up to the total", second_chem=True),
    Perk("machine", "Machine",
         "Cannot use chems, ignores radiation and poison, passes Confusion Tests, and its fall "
         "confuses nobody", no_chems=True, ignores_radiation=True, ignores_toxins=True,
         never_confused=True, confuses_nobody=True),
    Perk("rad-resistant", "Rad Resistant", "Ignores radiation",
         ignores_radiation=True),
    Perk("natural-leader", "Natural Leader",
         "Passes Confusion Tests, and friends in its Control Area may test with its Intelligence",
         never_confused=True, lends_intelligence=True),
    Perk("burly", "Burly", "Its Harm limit is 4",
         harm_limit=4),
    Perk("hardy", "Hardy", "Never suffers Fatigue, though it takes it for its own Actions",
         "It holds after a failed Confusion Test at no cost.", suffers_no_fatigue=True),
    Perk("power-armor", "Power Armor", "Burly, Hardy and Rad Resistant together",
         harm_limit=4, suffers_no_fatigue=True, ignores_radiation=True),
    Perk("inspirational", "Inspirational", "Control Area +2″",
         "It is added after Daddy-O’s doubling.", control=2),
    Perk("lifegiver", "Lifegiver", "Recovers 2 Harm as each Round starts",
         recovers_each_round=2),
    Perk("medic", "Medic", "Patch Up recovers 3 Harm, its own or a friend’s within 1″",
         patches_friends=3),
    Perk("big-leagues", "Big Leagues", "Luck +1 in a Brawl",
         luck_with="melee"),
    Perk("rifleman", "Rifleman", "Luck +1 with a Rifle",
         luck_with="rifle"),
    Perk("penetrator", "Penetrator",
         "A ranged target of Endurance 5 or more counts it as 1 lower, Area weapons aside",
         "It comes before Pierce, and adds to it.", penetrates_from=5),
    Perk("better-criticals", "Better Criticals", "A Critical Effect’s X is 2 higher",
         critical_x=2),
    *(Perk(name.lower(), name, "When a chem is used on it, recovers all Harm or 1 Injury",
           "Its dose is not returned when the Test or Rummage is cancelled.",
           chems_heal=True) for name in ("Partyboy", "Partygirl")),
    Perk("immortal", "Immortal", "Rolls two dice for a Serious Injury and keeps either",
         injury_dice=2),
)}
# fmt: on


def check_perks(ids: tuple[str, ...]) -> None:
    for perk in ids:
        one_of("A perk", perk, PERKS, "perks")
    distinct("perks", ids)


def perks_called(ids: Iterable[str]) -> tuple[Perk, ...]:
    return tuple(PERKS[perk] for perk in ids)


def harm_limit(own: int, perks: Iterable[str]) -> int:
    return max([own, *(PERKS[perk].harm_limit for perk in perks)])


def chem_use_restriction(name: str, perks: Iterable[str]) -> Restriction | None:
    for perk in perks_called(perks):
        if perk.no_chems:
            reason = f"{name} is a {perk.name} and cannot use chems."
            return Restriction(reason, perk.id, firm=False)
    return None


def toggled(ids: tuple[str, ...], one: str) -> tuple[str, ...]:
    return tuple(sorted(set(ids) ^ {one}))
