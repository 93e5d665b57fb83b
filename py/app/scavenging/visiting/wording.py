"""The log's words for what happens during a visit."""

from app.log import wording

_CHECK = "{skill} {total} against DC {dc}"

wording(
    {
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
        "hiding.seen": "{who} cannot hide the party from {group}, so talk or fight: "
        + _CHECK
        + ".",
        "obstacle.state.overcome": "{who} overcomes {obstacle}: " + _CHECK + ".",
        "obstacle.failed": "{who} fails to get past {obstacle}: " + _CHECK + ".",
        "obstacle.hurried": "{who} spends an AP to halve the time.",
        "obstacle.waived": "The party gets past {obstacle}.",
        "obstacle.restored": "{obstacle} is in the way again.",
        "lock.opened": "{lock} opens with its key or password.",
        "lock.sound": "{lock} takes no harm.",
        "lock.state.damaged": "{lock} is damaged, and may jam.",
        "lock.state.jammed": "{lock} jams. It can no longer be picked.",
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
    }
)
