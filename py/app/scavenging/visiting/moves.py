"""Each move that the rules list, as a control on the screen and as the action behind it."""

from dataclasses import dataclass, replace
from functools import partial

from markupsafe import Markup, escape

from app.action_request import Action, ActionRequest
from app.routing import action
from app.scavenging.records import place_of, play_address, show_players
from app.scavenging.visiting.checks import arranged
from app.scavenging.visiting.haul import loot_sources
from app.scavenging.visiting.scenes import save_scene, scene_of
from app.scavenging.visiting.steady import SteadyView
from app.scavenging.visiting.wording import revelation
from app.ui.view import View
from pickings.errors import Refused
from pickings.moves import enforce
from pickings.scavenging.campaign.house_rules import LONGEST_MINUTES
from pickings.scavenging.goods.events import GoodsEvent
from pickings.scavenging.location.approach import HIGHEST_TOTAL, LOWEST_TOTAL
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.state import LARGEST_DAMAGE
from pickings.scavenging.visiting.events import ComplicationDrawn, Protected, Revealed, Struck
from pickings.scavenging.visiting.moves import USUAL_MINUTES, Given, MoveName, VisitMove, moves
from pickings.scavenging.visiting.scene import Scene

# These carry on from the last check, and so use its dice.
_FOLLOWING: dict[MoveName, str] = {
    "finish_attempt": "Let the time pass",
    "extra_roll": "Extra find",
    "buy_roll": "Find for an Action Point",
    "complicate": "Complication",
    "draw_complication": "Draw a complication",
    "write_complication": "Complication",
    "waive_complications": "Skip the complications",
    "set_off": "Set off a hazard",
    "retreat": "Retreat",
}
# These leave the last outcome on the screen, and the screen where it is.
_QUIET: dict[MoveName, str] = {
    "mood": "Change the inhabitants",
    "reinforce": "One more arrives",
    "restore": "Put the obstacle back",
    "shelter": "Protection",
    "protect": "Protection",
    "reopen": "The place has changed",
    "restock": "Restock",
    "inside": "Change who goes in",
    "disclose": "Change what the players know",
}
_LABELS: dict[MoveName, str] = {
    "enter": "Enter openly",
    "slip_in": "Enter unseen",
    "sneak": "Sneak in",
    "attempt": "Try the obstacle",
    "use_key": "Use the key",
    "waive": "Let them past",
    "wake": "Wake the robots",
    "hide": "Hide",
    "settle": "Deal with the inhabitants",
    "search": "Search",
    "finish_haul": "Finish the search",
    "collect": "Roll what is owed",
    "claim": "Claim the find",
    "add_complication": "Add a complication",
    "spare": "Nothing goes off",
    "linger": "Let time pass",
    "end_visit": "End the visit",
    **_FOLLOWING,
    **_QUIET,
}
# The screen shows these in panels of their own, so they are not news as well.
_SHOWN_APART = (GoodsEvent, Struck, Protected, ComplicationDrawn)


def _subject(move: VisitMove) -> tuple[str, ...]:
    return tuple(map(str, move.subject)) if isinstance(move.subject, tuple) else ()


def _given(name: MoveName, request: ActionRequest) -> Given:
    form, given = request.form, Given(loot_sources(request))
    if form.flag("stated"):
        return replace(given, total=form.integer("total", "The total", LOWEST_TOTAL, HIGHEST_TOTAL))
    if name == "linger":
        minutes = form.integer("minutes", "The minutes", 1, LONGEST_MINUTES, USUAL_MINUTES)
        return replace(given, minutes=minutes)
    if name == "write_complication":
        return replace(given, text=form.name("text", "The complication"))
    if name == "protect":
        return replace(given, takes=form.integer("takes", "The damage taken", 0, LARGEST_DAMAGE, 0))
    return given


def _play(name: MoveName, request: ActionRequest) -> None:
    scene = arranged(request, scene_of(request))
    place = place_of(request, scene.location)
    request.keep_dice(name in _FOLLOWING and scene.action.real_dice)
    listed = moves(scene, place, _given(name, request)).named(name)
    move = next((one for one in listed if _subject(one) == request.form.all("subject")), None)
    if move is None:
        raise Refused("That can no longer be done here.")
    enforce(move.restriction, anyway=True)
    scene = move.play(scene, request.dice)
    if name not in _QUIET:
        scene = _with_news(scene)
        request.reveal("latest")
    if name in ("end_visit", "retreat"):
        request.go(play_address(scene.location, scene.here))
    if scene.location.visiting:
        show_players(request, scene.location)
    request.say(_message(name, scene))
    logged = tuple(one for one in scene.events if not isinstance(one, Revealed))
    save_scene(request, replace(scene, events=logged))


def _with_news(scene: Scene) -> Scene:
    if not (scene.location.action and scene.events):
        return scene
    news = (replace(one, rolls=()) for one in scene.events if not isinstance(one, _SHOWN_APART))
    typed = [scene.action.real_dice, *(roll.typed for one in scene.events for roll in one.rolls)]
    return scene.with_action(replace(scene.action, news=tuple(news), real_dice=typed[-1]))


def _message(name: MoveName, scene: Scene) -> str:
    if name == "restock":
        return "Restocked: the next success brings its sure finds again."
    in_the_news = name not in _QUIET and scene.location.action
    return scene.fault or ("" if in_the_news else revelation(scene.location, scene.events))


_ACTIONS = {
    name: action(f"scavenging.{name}", label)(partial(_play, name))
    for name, label in _LABELS.items()
}


@dataclass(frozen=True)
class Control:
    action: Action
    subject: tuple[str, ...]
    why: str  # it is barred

    def button(self, text: object, glyph: str, style: str, aria: str, rolls: bool) -> View:
        return ButtonView(self, escape(text), glyph, style, aria, rolls)


class ButtonView(SteadyView, template="scavenging/visiting/button.html"):
    control: Control
    text: Markup
    glyph: str
    style: str
    aria: str
    rolls: bool


class Controls:
    """`can("waive", lock.id)` is the control for that move, or None if the rules list none."""

    def __init__(self, scene: Scene, place: Place) -> None:
        listed = moves(scene, place)
        self.stage = listed.stage
        self._moves = {(move.name, move.subject or ()): move for move in listed.listed}

    def __call__(self, name: MoveName, *subject: object) -> Control | None:
        move = self._moves.get((name, subject))
        if move is None:
            return None
        barred = move.restriction
        why = barred.reason if barred and barred.firm else ""
        return Control(_ACTIONS[name], _subject(move), why)

    def now(self, name: MoveName, *subject: object) -> bool:
        control = self(name, *subject)
        return bool(control and not control.why)
