"""The words for what a Game saves as ids and numbers: on its screen, and in its log."""

from app.log import words
from app.ui.widgets import plural
from pickings.factions.chems import CHEMS
from pickings.factions.crews.abilities import Ability
from pickings.factions.crews.notation import read_test, type_and_range, written
from pickings.factions.crews.weapons import Weapon
from pickings.factions.game import attack_figures as figures
from pickings.factions.game import events
from pickings.factions.game.board import Board
from pickings.factions.game.damage import Damage, Outcome
from pickings.factions.game.marks import MARKS
from pickings.factions.game.state import Kind
from pickings.factions.game.weapons import known
from pickings.factions.perks import PERKS
from pickings.factions.traits import CRITICALS, TRAITS

DEEDS: dict[events.Deed, str] = {
    "picked": "{} is Active.",
    "ended": "{}’s Turn ended.",
    "handed": "The Turn went to {}.",
    "passed": "{} passed.",
    "acted": "{} took an Action.",
    "moved": "{} got moving.",
    "hurried": "{} hurried.",
    "backed_off": "{} backed off.",
    "followed": "{} moved on an order.",
    "irradiated": "{}’s weapon adds a Radiation Token.",
    "engaged": "{} is Engaged.",
    "unengaged": "{} is Unengaged.",
    "incapacitated": "{} is Incapacitated.",
    "fled": "{} fled.",
    "restored": "{} is back in play.",
    "critical": "A Luck Hit triggers {}’s Critical Effect.",
    "confused": "{} took 1 Fatigue from Confusion.",
}
ROLLS: dict[Kind, tuple[str, str]] = {
    "test": ("Test", "tested"),
    "melee": ("Brawl", "brawled with"),
    "ranged": ("Open Fire", "opened fire with"),
    "confusion": ("Confusion Test", "took a Confusion Test with"),
    "incoming": ("Under Attack", "was attacked with"),
}
OUTCOMES: dict[Outcome, str] = {
    "nothing": "Nothing",
    "harm": "Harm",
    "injury": "Injury",
    "incapacitated": "Incapacitated",
}


def attack_name(kind: Kind, weapon: Weapon | None) -> str:
    return f"{ROLLS[kind][0]}: {weapon.name}" if weapon else ROLLS[kind][0]


def weapon_text(weapon: Weapon, brief: bool = False) -> str:
    """Its profile, with a Test such as 4P spelt out."""
    dice = plural(weapon.dice, "die", "dice") + ("" if brief else f" on {weapon.statistic.title()}")
    parts = type_and_range(weapon), weapon.dice and dice, written(weapon.traits + weapon.criticals)
    return " · ".join(part for part in parts if part)


def explained(ability: Ability) -> str:
    row = known(ability)
    text = f"{row.effect}.".replace("X", str(ability.x or "X")) if row else ability.text
    text = text.replace(" 1 dice", " 1 die") if row else text
    return f"{ability}: {text}" if text else f"{ability}."


def option_text(board: Board, option: figures.Option) -> str:
    if option.id == figures.CHARGE:
        return f"Moved into Engagement: dice +{option.x}"
    if friend := option.id == figures.LEADER and figures.leader(board):
        return f"In {friend.model.name}’s Control Area: Intelligence {option.x}"
    weapon = figures.weapon(board)
    half = f"{weapon.range / 2:g}″" if weapon and weapon.range else "half range"
    return TRAITS[option.id].if_so.format(x=option.x, half=half)


def _amounts(injuries: int, harm: int, fatigue: int) -> list[str]:
    counts = {
        plural(injuries, "Injury", "Injuries"): injuries,
        f"{harm} Harm": harm,
        f"{fatigue} Fatigue": fatigue,
    }
    return [text for text, count in counts.items() if count]


def damage_text(damage: Damage) -> str:
    parts = _amounts(damage.injuries, damage.harm, damage.fatigue)
    parts += [f"pushed {damage.inches}″"] if damage.inches else []
    return ", ".join(parts + ["Incapacitated"] * damage.incapacitated) or "no damage"


def _recovered(e: events.Recovered) -> str:
    row = CHEMS.get(e.cause) or PERKS.get(e.cause)
    amounts = ", ".join(_amounts(e.injuries, e.harm, e.fatigue))
    return f"{e.model} recovered {amounts}: {row.name if row else 'Patch Up'}."


def _rolled(e: events.TestRolled) -> str:
    count, statistic, _ = read_test(e.pool)
    pool = f"{plural(count, 'die', 'dice')} on {statistic.title()}" if count else e.pool
    used = f"{e.weapon}, {pool}" if e.weapon else pool
    return f"{e.model} {ROLLS[e.kind][1]} {used}: {plural(e.hits, 'Hit')}."


def _effect(e: events.EffectRolled) -> str:
    critical = CRITICALS[e.critical]
    above = f"{plural(e.count, 'die', 'dice')} above its {critical.against.title()}"
    result = above if critical.against else f"{plural(e.count, 'Hit')} in its Test"
    return f"{critical.name} on {e.target or 'the target'}: {result}."


def _damaged(e: events.Damaged) -> str:
    grounds = f"{plural(e.hits, 'Hit')} against Endurance {e.endurance}"
    return f"{e.target or 'The target'}: {damage_text(e.damage)} ({grounds})."


words(events.RoundStarted, lambda e: f"Round {e.round} began. All Fatigue is cleared.")
words(events.GameEnded, lambda e: f"The Game ended in Round {e.round}.")
words(events.Did, lambda e: DEEDS[e.what].format(e.name))
words(events.Marked, lambda e: f"{e.model}: {MARKS[e.mark]} now {e.value}.")
words(events.DoseTaken, lambda e: f"{e.model} took {CHEMS[e.chem].name}: {CHEMS[e.chem].effect}.")
words(events.DoseEnded, lambda e: f"{CHEMS[e.chem].name} ended early for {e.model}.")
words(events.DoseReturned, lambda e: f"{CHEMS[e.chem].name} was not used after all, and went back.")
words(events.DoseCrossedOff, lambda e: f"A dose of {CHEMS[e.chem].name} was crossed off.")
words(events.Recovered, _recovered)
words(events.TestRolled, _rolled)
words(events.WeaponUsed, lambda e: f"{e.model} used {e.weapon}.")
words(events.EffectRolled, _effect)
words(events.Damaged, _damaged)
words(
    events.Unconfused,
    lambda e: f"{e.model} passes the Confusion Test without rolling: {PERKS[e.perk].name} perk.",
)
