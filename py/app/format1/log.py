"""Log lines of format 1, in the words that it gave them."""

from collections import defaultdict
from typing import Any

_CHECK = "{skill} {total} against DC {dc}"
_WORDS = {
    "rummage.set": "{who} spent {chem} to set a die to {face}.",
    "rummage.rolled": "{who} Rummaged: total {total}.",
    "rummage.scouted": "{who} re-rolled (Scouting Points spent: {points}): total {total}.",
    "rummage.spotted": "{who} re-rolled with {spotter} as Spotter: total {total}.",
    "rummage.caps": "{who} found Caps and Parts: {caps} and {parts}.",
    "rummage.rare": "{who} rolled {chem} on the Rare Chem table.",
    "rummage.chem": "{who} found a dose of {chem}.",
    "rummage.declined": "{who} left a dose behind.",
    "rummage.perk": "{perk} added {caps} to the Caps that {who} found.",
    "rummage.token": "The Search Token is removed.",
    "rummage.radiation": "The Search Token becomes a Radiation Token.",
    "stash.corrected": "{what} set to {value} by hand.",
    "chem.added": "A dose of {chem} added by hand.",
    "chem.marked": "A dose of {chem} marked as spent.",
    "chem.bought": "{crew} bought {chem} for {caps} Caps.",
    "chem.sold": "{crew} sold {chem} for {caps} Caps.",
    "chem.spent": "{model} took {chem}: {effect}.",
    "chem.recovered": "{model} recovered Fatigue from {chem}.",
    "chem.ended": "{chem} ended early for {model}.",
    "game.started": "The Game began. Rounds: {rounds}. Search Tokens: {tokens}.",
    "game.ended": "The Game ended in Round {round}.",
    "round.started": "Round {round} began. All Fatigue is cleared.",
    "turn.picked": "{model} is Active.",
    "turn.action": "{model} took an Action.",
    "turn.ended": "{model}’s Turn ended.",
    "turn.handed": "The Turn went to {crew}.",
    "turn.passed": "{crew} passed.",
    "model.marked": "{model}: {mark} now {value}.",
    "model.engaged": "{model} is Engaged.",
    "model.free": "{model} is Unengaged.",
    "model.incapacitated": "{model} is Incapacitated.",
    "model.fled": "{model} fled.",
    "model.restored": "{model} is back in play.",
    "test.test": "{model} tested {pool}. Hits: {hits}.",
    "test.melee": "{model} made a Melee Attack with {pool}. Hits: {hits}.",
    "test.ranged": "{model} made a Ranged Attack with {pool}. Hits: {hits}.",
    "test.confusion": "{model} took a Confusion Test with {pool}. Hits: {hits}.",
    "test.critical": "A Luck Hit triggers {model}’s Critical Effect.",
    "attack.damage": "{target}: {damage} (Hits {hits}, Endurance {endurance}).",
    "confusion.immune": "{model} passes the Confusion Test without rolling: {perk} perk.",
    "confusion.fatigue": "{model} took 1 Fatigue from Confusion.",
    "injury.rolled": "{model}’s Serious Injury: {result}.",
    "injury.rerolled": "{model}’s Serious Injury, re-rolled: {result}.",
    "story.finished": "{crew} finished the Story Phase. Common doses discarded: {discarded}.",
    "entry.open": "The party walks openly into {place}.",
    "entry.waived": "The party slips into {place} unseen.",
    "entry.unseen": "{who} leads the party into {place} unseen: " + _CHECK + ".",
    "entry.noticed": "{who} is noticed on the way into {place}: " + _CHECK + ".",
    "inhabitants.alerted": "{group}: alerted.",
    "inhabitants.strangers": "{group}: wary of a party they have never heard of.",
    "inhabitants.friends": "{group}: glad to meet a party they know as friends.",
    "inhabitants.enemies": "{group}: hostile to a party they know as enemies.",
    "inhabitants.mood": "{group}: now {mood}.",
    "inhabitants.more": "{group}: one more arrives.",
    "robots.slept": "{who} cannot wake {group}: " + _CHECK + ".",
    "robots.obedient": "{who} wakes {group}, and they take orders: " + _CHECK + ".",
    "robots.wilful": "{who} wakes {group}, who have minds of their own: " + _CHECK + ".",
    "hiding.hidden": "{who} hides the party from {group}: " + _CHECK + ".",
    "hiding.seen": "{who} cannot hide the party from {group}, so talk or fight: " + _CHECK + ".",
    "obstacle.overcome": "{who} overcomes {obstacle}: " + _CHECK + ".",
    "obstacle.failed": "{who} fails to get past {obstacle}: " + _CHECK + ".",
    "obstacle.hurried": "{who} spends an AP to halve the time.",
    "obstacle.waived": "The party gets past {obstacle}.",
    "obstacle.restored": "{obstacle} is in the way again.",
    "lock.opened": "{lock} opens with its key or password.",
    "lock.sound": "{lock} takes no harm.",
    "lock.damaged": "{lock} is damaged, and may jam.",
    "lock.jammed": "{lock} jams. It can no longer be picked.",
    "attack.hit": "{who} hits {obstacle}: {total} against AC {dc}.",
    "attack.missed": "{who} makes no mark on {obstacle}: {total} against AC {dc}.",
    "attack.ignored": "{obstacle} ignores {type} damage.",
    "attack.damaged": "{obstacle} takes {amount} {type} damage. Hit points left: {left}.",
    "attack.broke": "{obstacle} takes {amount} {type} damage, and breaks.",
    "clock.passed": "That takes {time}.",
    "hazard.struck": "{hazard} deals {amount} {type} damage to {victims}.",
    "hazard.dealt": "{hazard} deals {amount} damage to {victims}.",
    "hazard.taken": "After protection, {who} takes {amount} from {hazard}.",
    "search.found": "{who} searches {place} for {time}, with success: " + _CHECK + ".",
    "search.failed": "{who} searches {place} for {time}, and finds nothing: " + _CHECK + ".",
    "search.complicated": "{who} searches {place} for {time}, and finds nothing: "
    + _CHECK
    + ". Complications: {complications}.",
    "search.bought": "{who} spends an AP on another roll.",
    "complication.drawn": "Drawn: {choice}.",
    "complication.clean": "Picked clean: {place} cannot be searched until it changes.",
    "complication.slow": "Slow going: the search takes {time} longer.",
    "complication.interrupted": "Interrupted by {target}.",
    "complication.disturbed": "Disturbed: {target} goes off.",
    "complication.locked": "Locked away: one roll of {target}.",
    "complication.own": "Complication: {text}",
    "complication.waived": "The GM lets the complications pass.",
    "loot.found": "Found {items} ({category}).",
    "loot.raised": "Found {items} ({category}: roll + {level} for the location’s level).",
    "loot.haul": "Into the stash: {items}.",
    "loot.stuck": "The item rolls are still owed. {reason}",
    "loot.claimed": "The party takes what {obstacle} held.",
    "loot.rerolled": "The GM rolls again in place of {item}.",
    "place.changed": "{place} has changed, and can be searched again.",
    "place.restocked": "{place} is restocked.",
    "visit.ended": "The party leaves {place} after {time}."
    " Finds: {finds}. Damage: {damage}. AP spent: {ap}.",
    "party.rested": "The party takes a long rest.",
    "goods.added": "Added {item}.",
    "goods.moved": "{item} goes to {holder}.",
    "goods.used": "Used up {item}.",
    "goods.sold": "Sold {item} for {credits} credits.",
    "goods.scrap": "Used {credits} credits of scrap with {tool}.",
}


def event(value: Any) -> Any:
    kind, facts = value["kind"], value.get("facts", {})
    try:
        text = _WORDS[kind].format_map(defaultdict(lambda: "?", facts))
    except (KeyError, ValueError, OverflowError):
        text = " ".join([kind, *map(str, facts.values())])
    return {"tag": "worded", "text": text, "rolls": value.get("rolls", [])}


def chunk(value: Any) -> Any:
    lines = [line | {"event": event(line["event"])} for line in value.get("lines", ())]
    return value | {"lines": lines}
