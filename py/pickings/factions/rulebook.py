"""The skirmish rules in our own words, with figures from the data that the rules run on."""

from pickings.factions.chems import CHEMS, COMMON, DOSE_LIMIT, RARE_PRICE, Chem
from pickings.factions.crews.model import HARM_LIMIT, RANKS, STATISTICS
from pickings.factions.crews.roster import UPGRADE_RATINGS
from pickings.factions.crews.stash import STASH_LABELS
from pickings.factions.d10 import SIDES
from pickings.factions.game import actions, confusion
from pickings.factions.game.state import EXHAUSTED, ROUNDS, SEARCH_TOKENS, USUAL_SEARCH_TOKENS
from pickings.factions.game.weapons import MAKESHIFT_WEAPON
from pickings.factions.perks import PERKS, Perk
from pickings.factions.rummage.finds import RARE_FROM
from pickings.factions.traits import CRITICALS, TRAITS, Critical, Trait
from pickings.working import Origin, Rule

_ATTACK_IS_TEST = "An Attack counts as a Test."
_OURS_ON_CHEMS = {
    "rad-x": "A second dose does nothing. Spending it ends the Turn.",
    "whiskey": _ATTACK_IS_TEST,
    "day-tripper": _ATTACK_IS_TEST,
    "buffout": "It stays on offer until the Attack is rolled.",
    "hydra": "The re-rolls are for one model, and the last one stands.",
    "calmex": "Two doses set both dice. A set die cannot be re-rolled.",
    "daddy-o": "It doubles the model’s own area, before any +3″. A second dose does nothing.",
}


def _rule(id: str, topic: str, title: str, text: str, origin: Origin, ours: str = "") -> Rule:
    return Rule(id, topic, title, text, (origin, "Ours") if ours else (origin,), ours)


def _row(row: Perk | Trait | Critical, topic: str) -> Rule:
    return _rule(row.id, topic, row.name, f"{row.effect}.", "Context", row.ours)


def _chem(chem: Chem) -> Rule:
    got = f"Rare, on a roll of {chem.roll}" if chem.rare else f"Common, {chem.cost} Caps"
    lasts = "" if chem.ends == "once" else f" It lasts {chem.lasts}."
    text = f"{got}. {chem.when}: {chem.effect}.{lasts}"
    return _rule(chem.id, "Chems", chem.name, text, "Source", _OURS_ON_CHEMS.get(chem.id, ""))


# fmt: off
RULES: tuple[Rule, ...] = (
    _rule("F1", "Rummage", "Who can Rummage",
          "Only the Active model can, while it is Unengaged and has a Search Token within 1″.",
          "Source"),
    _rule("F2", "Rummage", "Roll, then choose",
          "Two dice are rolled first. Having seen them, take either a chem or Caps and Parts.",
          "Source"),
    _rule("F3", "Rummage", "The dice",
          f"Both are d{SIDES}s, and their 0 reads as {SIDES}.", "Context"),
    _rule("F4", "Rummage", "Finding a Common Chem",
          "Pick one dose of a Common Chem whose cost the total reaches.", "Source"),
    _rule("F5", "Rummage", "Finding a Rare Chem",
          f"From a total of {RARE_FROM} you can roll on the Rare Chem table instead.",
          "Source", "The other choices stay open."),
    _rule("F6", "Rummage", "Too low for a chem",
          f"A total under {COMMON[0].cost} reaches no chem, which leaves Caps and Parts.", "Ours"),
    _rule("F7", "Rummage", "Caps and Parts",
          "The Stash gains the higher die as Caps and the lower as Parts. A double gives as many "
          "of one as of the other.", "Source"),
    _rule("F8", "Rummage", "The Search Token",
          f"Whatever you took, a {SIDES} on either die turns the token into a Radiation Token. "
          "Without one, it leaves play.",
          "Source", "The two final faces decide, set or rolled, and no other die counts. The "
          "model that Rummaged is marked as near the new token."),
    _rule("F9", "Rummage", "Fatigue for a Rummage",
          "It costs 1 Fatigue, and is beyond an Exhausted or Incapacitated model.", "Context"),
    _rule("F10", "Rummage", "Re-rolls",
          "Before choosing, re-roll either die or both for 1 Scouting Point each, and keep what "
          "comes up.", "Context", "Each die gets one re-roll at most, a Spotter’s included."),
    _rule("F11", "Rummage", "The dose limit",
          f"A crew carries no more than {DOSE_LIMIT} doses of any one chem.",
          "Context", "A Rare Chem rolled beyond that can be kept or given up."),
    _rule("F12", "Crews", "Models",
          f"Each model has a class ({', '.join(RANKS.values())}), Health, and seven statistics: "
          f"{', '.join(STATISTICS).title()}.", "Context"),
    _rule("F13", "Crews", "The Stash",
          f"It keeps count of a crew’s {', '.join(STASH_LABELS.values())}.", "Context"),
    _rule("F14", "The Game", "Rounds, Turns and Fatigue",
          f"A Game usually has {ROUNDS} Rounds and {SEARCH_TOKENS} Search Tokens (from "
          f"{USUAL_SEARCH_TOKENS[0]} to {USUAL_SEARCH_TOKENS[-1]}). The crews take Turns, each "
          "with one Active model, until both have passed. An Action costs 1 Fatigue, a model with "
          f"{EXHAUSTED} is Exhausted, and the end of the Round clears it all.",
          "Context", "The crew that passed first opens the next Round. An Attack is an Action; "
          "a plain Test is not."),
    _rule("F15", "Tests and Attacks", "Tests",
          f"4P means four d{SIDES}s against Perception, to which Bonus Dice add. Each die no "
          f"higher than the statistic is a Hit, though never a {SIDES}, and one Hit passes. Up to "
          "the model’s Luck of the dice are Luck dice: each that hits adds one ordinary die.",
          "Context"),
    _rule("F16", "Tests and Attacks", "Attacks",
          "Each Harm on the target gives a Bonus Die. A Hit on a Luck die sets off the weapon’s "
          "Critical Effects. Hits, Endurance and Harm can be corrected before the damage.",
          "Context"),
    _rule("F17", "Tests and Attacks", "Damage",
          "Hits under the target’s Endurance give 1 Harm, or an Injury if its Harm is full. Hits "
          "that reach Endurance give an Injury, and 1 Harm if there is room. Twice Endurance "
          f"Incapacitates, as do Injuries equal to Health. Most models can take {HARM_LIMIT} Harm.",
          "Context"),
    _rule("F18", "The Game", "Control Area",
          "It reaches as many inches as the model has Charisma.", "Context"),
    _rule("F19", "The Game", "Radiation",
          "A model loses 1 Endurance for each Radiation Token within 3″, but keeps at least 1. "
          "Rad-X protects only the model that takes it.",
          "Context", "Chems are added before radiation is taken off."),
    _rule("F20", "Tests and Attacks", "Confusion",
          "When a model is Incapacitated, its friends within 3″ test Intelligence with "
          f"{confusion.POOL} dice. One that fails chooses 1 Fatigue or flight, and has no "
          "choice but flight if Exhausted.",
          "Context"),
    _rule("F21", "The Game", "Buying chems",
          "Before a Game, Common Chems can be had for their cost in Caps. Rare ones cannot.",
          "Context", "A dose taken without enough Caps costs nothing."),
    _rule("F22", "Story Phase", "After the Game",
          "Injuries come before Story Actions. Then Common Chems are lost, and each Rare dose is "
          f"kept or sold for {RARE_PRICE} Caps. Harm, Fatigue and the Game’s Injuries are wiped.",
          "Context"),
    _rule("F23", "Story Phase", "Serious Injuries",
          f"Pickings rolls the d{SIDES} but does not have the table. Say what your book makes of "
          "the number, or attach a table of your own.",
          "Context", "One whose meaning you do not give stays on the card, with its number."),
    _rule("F24", "Weapons and Actions", "Weapons",
          "A weapon has a type (Melee, Pistol, Rifle, Heavy or Grenade), a range, a Test such as "
          "4P, traits and Critical Effects. A model’s Rating depends on the set that it carries.",
          "Context"),
    _rule("F25", "Weapons and Actions", "Actions",
          "An Unengaged model may Get Moving, Open Fire, Patch Up or Rummage, and an Engaged one "
          f"may Brawl or Back Off. To hurry takes {actions.HURRY} Fatigue. A moving model can "
          "order friends in its Control Area to move, and each takes Fatigue in the same way.",
          "Context", f"Patch Up recovers {actions.PATCH_UP} Harm. A Brawl marks both models as "
          "Engaged, until one of them Backs Off or falls."),
    _rule("F26", "Weapons and Actions", "Open Fire and Brawl",
          "A model attacks once a Turn, unless its weapon is Fast. Moving into Engagement gives a "
          "Brawl in that Turn 1 Bonus Die. One with no melee weapon uses a makeshift one.",
          "Context", f"The makeshift weapon tests {MAKESHIFT_WEAPON.test}. A model with no weapons "
          "entered rolls whatever pool you set, as often as its Fatigue allows."),
    _rule("F27", "Weapons and Actions", "Range and cover",
          "Pickings does not know what long range, cover, being Wide Open or Supporting Fire do. "
          "Add Bonus Dice, leave out the Luck dice or correct the Hits, as your book says.",
          "Context"),
    _rule("F28", "The season", "Tier, Reputation and Quests",
          "A crew’s Tier, from 1 to 3, limits its Champions and each model’s Upgrades, by figures "
          "that you give from your book. It works on a Quest: goals, each with a count to reach.",
          "Context", "Reputation is the sum of the Ratings, the Absent and the captured included. "
          "The Leader counts as a Champion. Any enemy model that falls counts for a Quest."),
    _rule("F29", "The season", "The Aftermath",
          "An Incapacitated model rolls for its Aftermath, which may lead to a Serious Injury. It "
          "may be unharmed, miss the next Game (Absent), keep an injury that changes a statistic, "
          "be captured, or die. Hydra re-rolls only the Serious Injury.",
          "Context", f"The Aftermath is a d{SIDES} unless you attach a table. A captured model "
          "sits out until you free it."),
    _rule("F30", "The season", "Story Actions",
          "A crew takes two. Recruit spends Caps on models, Crew Training spends XP on Upgrades, "
          "and Modify Weapons spends Parts. Recuperate heals injuries, Barter gains Caps, and "
          "Scout gains Scouting Points. Your book has the prices, and may have other actions.",
          "Context", "One Recruit, Crew Training, Modify Weapons or Recuperate covers any number "
          "of models. A recruit costs its Rating unless you say otherwise. A crew that goes ahead "
          "without enough pays what it has."),
    _rule("F31", "The season", "The Rating of an Upgrade",
          "One fan’s figures, offered until you give your own, for a Champion and a Grunt: "
          + "; ".join(f"{name.title()} {a} and {b}" for name, (a, b) in UPGRADE_RATINGS.items())
          + ".", "Context"),
    *(_row(trait, "Weapon traits") for trait in TRAITS.values()),
    *(_row(critical, "Critical Effects") for critical in CRITICALS.values()),
    *(_row(perk, "Perks") for perk in PERKS.values()),
    *map(_chem, CHEMS.values()),
)
# fmt: on
