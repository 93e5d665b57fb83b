"""The words for what happens on a visit. A check's story leaves out its figures."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from app.log import worded, words
from app.ui.widgets import plural
from pickings.events import Event
from pickings.scavenging.campaign.categories import category_name
from pickings.scavenging.campaign.figures import MARGIN, duration
from pickings.scavenging.campaign.party import skill_name
from pickings.scavenging.location.location import Location
from pickings.scavenging.visiting import events
from pickings.scavenging.visiting.complications import COMPLICATIONS

C = TypeVar("C", bound=events.CheckEvent)

_stories: dict[type[Event], Callable[[Any], str]] = {}


def story(event: Event) -> str:
    """The log's line with no total or DC: for the players, and for beside the dice."""
    return f"{_stories[type(event)](event)}." if type(event) in _stories else worded(event)


def revelation(location: Location, happened: Iterable[Event]) -> str:
    """What these events have put in the players' view, for the GM to know."""
    revealed = {one.part for one in happened if isinstance(one, events.Revealed)}
    names = [
        part.name
        for place in location.places
        for part in (place, *place.problems)
        if revealed & {place.id, part.id} and location.is_seen(part.id)
    ]
    return f"The players’ view now shows {', '.join(names)}." if names else ""


def _check(shape: type[C], say: Callable[[C], str]) -> None:
    _stories[shape] = say
    words(shape, lambda e: f"{say(e)}: {_figures(e)}.")


def _figures(check: events.CheckEvent) -> str:
    if isinstance(check, events.ObstacleTried) and check.attack:
        return f"{check.total} against Armor Class {check.dc}"
    figures = f"{skill_name(check.skill)} {check.total} against difficulty {check.dc}"
    if isinstance(check, events.Searched) and (short := (check.dc - check.total) // MARGIN) > 0:
        return f"{figures}. Complications: {short}"
    if isinstance(check, events.Searched) and check.empty:
        return f"{figures}. A total of {check.dc + MARGIN} would have won a find"
    return figures


def _sneaked(e: events.Sneaked) -> str:
    if e.success:
        return f"{e.who} leads the party into {e.place} unseen"
    return f"{e.who} is noticed on the way into {e.place}"


def _waking(e: events.WakingTried) -> str:
    if not e.success:
        return f"{e.who} cannot wake {e.group}"
    how = "who have minds of their own" if e.sentient else "and they take orders"
    return f"{e.who} wakes {e.group}, {how}"


def _hiding(e: events.HidingTried) -> str:
    if e.success:
        return f"{e.who} hides the party from {e.group}"
    return f"{e.who} cannot hide the party from {e.group}, so talk or fight"


def _tried(e: events.ObstacleTried) -> str:
    verbs = ("makes no mark on", "hits") if e.attack else ("fails to get past", "overcomes")
    return f"{e.who} {verbs[e.success]} {e.obstacle}"


def _searched(e: events.Searched) -> str:
    searches = f"{e.who} searches {e.place} for {duration(e.seconds)}"
    if e.empty:
        return f"{searches}, with success, but nothing turns up"
    return f"{searches}, {'with success' if e.success else 'and finds nothing'}"


def _damaged(e: events.ObstacleDamaged) -> str:
    if e.amount is None:
        return f"{e.obstacle} ignores {e.damage_type} damage."
    after = f". Hit points left: {e.left}." if e.left else ", and breaks."
    return f"{e.obstacle} takes {e.amount} {e.damage_type} damage{after}"


def damage_of(source: str, amount: int, damage_type: str) -> str:
    """Radiation deals "6 damage", and a leaking drum "6 radiation damage"."""
    named_for_it = damage_type.casefold() in source.casefold().split()
    return f"{amount} damage" if named_for_it else f"{amount} {damage_type} damage"


def _struck(e: events.Struck) -> str:
    damage = damage_of(e.hazard, e.amount, e.damage_type)
    return f"{e.hazard} deals {damage} to {', '.join(e.victims)}."


def _complicated(e: events.Complicated) -> str:
    return {
        "clean": f"Picked clean: {e.target} cannot be searched until it changes.",
        "slow": f"Slow going: the search takes {duration(e.seconds)} longer.",
        "interrupted": f"Interrupted by {e.target}.",
        "disturbed": f"Disturbed: {e.target} goes off.",
        "locked": f"Locked away: one find of {category_name(e.target)}.",
        "own": f"Complication: {e.target}",
    }[e.kind]


def _left(e: events.Left) -> str:
    hurt = f" It took {e.damage:,} damage in all." if e.damage else ""
    spent = f" It spent {plural(e.ap, 'Action Point')}." if e.ap else ""
    finds = plural(e.finds, "find") if e.finds else "nothing"
    return f"The party leaves {e.place} after {duration(e.seconds)}, with {finds}.{hurt}{spent}"


_ENTRIES = ("The party walks openly into {}.", "The party slips into {} unseen.")
_GREETINGS = {
    None: "alerted",
    "strangers": "wary of a party they have never heard of",
    "friends": "glad to meet a party they know as friends",
    "enemies": "hostile to a party they know as enemies",
}
_CHANGES: dict[events.ObstacleChange, str] = {
    "waived": "The party gets past {}.",
    "restored": "{} is in the way again.",
    "opened": "{} opens with its key or password.",
    "sound": "{} takes no harm.",
    "damaged": "{} is damaged, and may jam.",
    "jammed": "{} jams. It can no longer be picked.",
    "claimed": "The party takes what {} held.",
}
_AP_BUYS = {"roll": "on another find", "time": "to halve the time"}
_RENEWALS = ("{} has changed, and can be searched again.", "{} is restocked.")

_check(events.Sneaked, _sneaked)
_check(events.WakingTried, _waking)
_check(events.HidingTried, _hiding)
_check(events.ObstacleTried, _tried)
_check(events.Searched, _searched)
words(events.Entered, lambda e: _ENTRIES[e.unseen].format(e.place))
words(events.Noticed, lambda e: f"{e.group}: {_GREETINGS[e.greeting]}.")
words(events.MoodChanged, lambda e: f"{e.group}: now {e.mood}.")
words(events.Reinforced, lambda e: f"{e.group}: one more arrives.")
words(events.Retreated, lambda e: f"The party retreats from {e.group}.")
words(events.Revealed, lambda _: "The players learn of something.")
words(events.ObstacleDamaged, _damaged)
words(events.ObstacleChanged, lambda e: _CHANGES[e.change].format(e.obstacle))
words(events.ApSpent, lambda e: f"{e.who} spends an Action Point {_AP_BUYS[e.on]}.")
words(events.TimePassed, lambda e: f"That takes {duration(e.seconds)}.")
words(events.Struck, _struck)
words(events.Protected, lambda e: f"After protection, {e.who} takes {e.takes} from {e.hazard}.")
words(events.ComplicationDrawn, lambda e: f"Drawn: {COMPLICATIONS[e.kind]}.")
words(events.Complicated, _complicated)
words(events.ComplicationsWaived, lambda _: "The GM lets the complications pass.")
words(events.RollsOwed, lambda _: "The item rolls are still owed: a table could not be rolled.")
words(events.PlaceRenewed, lambda e: _RENEWALS[e.restocked].format(e.place))
words(events.Left, _left)
