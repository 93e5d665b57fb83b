"""Each move of a visit, from the tap to its rule and back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from app.routing import action
from app.scavenging.efforts import effort_of
from app.scavenging.records import part_id, place_of, play_address, save_scene, scene_of
from app.tables.records import find_table
from app.tap import Tap
from pickings.events import Event
from pickings.scavenging import (
    attempts,
    complications,
    expedition,
    hazards,
    inhabitants,
    loot,
    searching,
)
from pickings.scavenging.house import LONGEST_MINUTES
from pickings.scavenging.obstacles import METHODS
from pickings.scavenging.problems import LARGEST_DAMAGE, MOODS
from pickings.scavenging.scene import Scene
from pickings.scavenging.visit import PROTECTIONS

Move = Callable[[Tap, Scene], Scene]

_FINDS = ("loot.found", "loot.raised")
# The screen shows these in panels of their own, so they are not news as well.
_SHOWN_APART = (*_FINDS, "hazard.struck", "hazard.dealt", "hazard.taken", "complication.drawn")
# The next step's heading counts the complications.
_SHORTER = {"search.complicated": "search.failed"}
LONGEST_NEWS = 400
USUAL_MINUTES = 10


def move(name: str, label: str, quiet: bool = False) -> Callable[[Move], Move]:
    """Register a move as an action. One that is not `quiet` brings its outcome into view."""

    def register(rule: Move) -> Move:
        @action(f"scavenging.{name}", label)
        def play(tap: Tap) -> None:
            scene = rule(tap, scene_of(tap))
            if not quiet:
                if scene.location.underway and scene.events:
                    scene = scene.with_underway(news=_news(scene.events))
                tap.reveal("latest")
            save_scene(tap, scene)

        return rule

    return register


def _news(events: tuple[Event, ...]) -> tuple[Event, ...]:
    news = [
        replace(event, kind=_SHORTER.get(event.kind, event.kind), rolls=())
        for event in events
        if event.kind not in _SHOWN_APART
    ]
    if found := ", ".join(str(one.facts["items"]) for one in events if one.kind in _FINDS):
        shown = found if len(found) <= LONGEST_NEWS else f"{found[:LONGEST_NEWS]}…"
        news.append(Event("loot.haul", {"items": shown}))
    return tuple(news)


def _place(tap: Tap, scene: Scene) -> int:
    return place_of(tap, scene.location).id


def _sources(tap: Tap) -> loot.Sources:
    find = partial(find_table, tap.records)
    return loot.Sources(tap.dice, find, tap.new_id, tap.form.get("finder"))


@move("enter", "Enter openly")
def enter(tap: Tap, scene: Scene) -> Scene:
    return inhabitants.enter_openly(scene, _place(tap, scene))


@move("slip_in", "Enter unseen")
def slip_in(tap: Tap, scene: Scene) -> Scene:
    return inhabitants.enter_unseen(scene, _place(tap, scene))


@move("sneak", "Sneak in")
def sneak(tap: Tap, scene: Scene) -> Scene:
    return inhabitants.sneak_in(scene, _place(tap, scene), effort_of(tap, scene, "sneak"), tap.dice)


@move("wake", "Wake the robots")
def wake(tap: Tap, scene: Scene) -> Scene:
    group = part_id(tap)
    return inhabitants.wake(scene, group, effort_of(tap, scene, f"wake{group}"), tap.dice)


@move("mood", "Change the inhabitants", quiet=True)
def mood(tap: Tap, scene: Scene) -> Scene:
    return inhabitants.set_mood(scene, part_id(tap), tap.form.choice("mood", MOODS))


move("settle", "Settle the interruption")(mood)


@move("reinforce", "One more arrives", quiet=True)
def reinforce(tap: Tap, scene: Scene) -> Scene:
    return inhabitants.reinforce(scene, part_id(tap))


@move("attempt", "Try the obstacle")
def attempt(tap: Tap, scene: Scene) -> Scene:
    obstacle, method, weapon = part_id(tap), tap.form.choice("method", METHODS), attempts.Weapon()
    if method == "attack":
        dice = tap.form.optional_dice("dice") or weapon.dice
        weapon = attempts.Weapon(dice, tap.form.get("damage_type", weapon.damage_type))
    tap.label = METHODS[method].name
    effort = effort_of(tap, scene, f"{method}{obstacle}")
    return attempts.attempt(scene, obstacle, method, effort, tap.dice, weapon)


@move("finish_attempt", "Let the time pass")
def finish_attempt(tap: Tap, scene: Scene) -> Scene:
    return attempts.finish_attempt(scene, tap.form.get("hurrier"), tap.dice)


@move("use_key", "Use the key")
def use_key(tap: Tap, scene: Scene) -> Scene:
    return attempts.use_key(scene, part_id(tap))


@move("waive", "Let them past")
def waive(tap: Tap, scene: Scene) -> Scene:
    return attempts.waive(scene, part_id(tap))


@move("restore", "Put the obstacle back", quiet=True)
def restore(tap: Tap, scene: Scene) -> Scene:
    return attempts.restore(scene, part_id(tap))


@move("search", "Search")
def search(tap: Tap, scene: Scene) -> Scene:
    effort = effort_of(tap, scene, "search")
    return searching.search(scene, _place(tap, scene), effort, _sources(tap))


@move("extra_roll", "Extra roll")
def extra_roll(tap: Tap, scene: Scene) -> Scene:
    categories = [tap.form.raw("item")] if "item" in tap.form else searching.spread(scene)
    return searching.take_extra_rolls(scene, categories, _sources(tap))


@move("buy_roll", "Roll for an AP")
def buy_roll(tap: Tap, scene: Scene) -> Scene:
    return searching.buy_roll(scene, tap.form.raw("item"), tap.form.get("payer"), _sources(tap))


@move("finish_haul", "Finish the search")
def finish_haul(tap: Tap, scene: Scene) -> Scene:
    return searching.finish_haul(scene)


@move("collect", "Roll what is owed")
def collect(tap: Tap, scene: Scene) -> Scene:
    return searching.collect(scene, _place(tap, scene), [tap.form.raw("item")], _sources(tap))


@move("claim", "Claim the roll")
def claim(tap: Tap, scene: Scene) -> Scene:
    return searching.claim(scene, part_id(tap), _sources(tap))


@move("reroll_find", "Re-roll a find", quiet=True)
def reroll_find(tap: Tap, scene: Scene) -> Scene:
    return loot.reroll(scene, tap.form.get("item"), _sources(tap))


@move("add_complication", "Add a complication")
def add_complication(tap: Tap, scene: Scene) -> Scene:
    return complications.add_complication(scene, _place(tap, scene))


@move("complicate", "Complication")
def complicate(tap: Tap, scene: Scene) -> Scene:
    return complications.complicate(scene, tap.form.get("kind"), tap.form.raw("target"), tap.dice)


@move("draw_complication", "Draw a complication")
def draw_complication(tap: Tap, scene: Scene) -> Scene:
    return complications.draw_complication(scene, tap.dice)


@move("write_complication", "Complication")
def write_complication(tap: Tap, scene: Scene) -> Scene:
    text = tap.form.name("text", "The complication")
    return complications.write_complication(scene, text, tap.dice)


@move("waive_complications", "Skip the complications")
def waive_complications(tap: Tap, scene: Scene) -> Scene:
    return complications.waive_complications(scene, tap.dice)


@move("hide", "Hide")
def hide(tap: Tap, scene: Scene) -> Scene:
    return complications.hide(scene, effort_of(tap, scene, "hide"), tap.dice)


@move("set_off", "Set off a hazard")
def set_off(tap: Tap, scene: Scene) -> Scene:
    return hazards.set_off(scene.turning_to(place_of(tap, scene.location)), part_id(tap), tap.dice)


@move("spare", "Nothing goes off")
def spare(tap: Tap, scene: Scene) -> Scene:
    return hazards.spare(scene)


@move("protect", "Protection", quiet=True)
def protect(tap: Tap, scene: Scene) -> Scene:
    blow = tap.form.whole("blow", "The damage", 0, LARGEST_DAMAGE)
    if "protection" in tap.form:
        protection = tap.form.choice("protection", PROTECTIONS)
        return hazards.shelter(scene, blow, tap.form.get("character"), protection)
    takes = tap.form.whole("takes", "The damage taken", 0, LARGEST_DAMAGE, default=0)
    return hazards.protect(scene, blow, tap.form.get("character"), takes)


@move("linger", "Let time pass")
def linger(tap: Tap, scene: Scene) -> Scene:
    minutes = tap.form.whole("minutes", "The minutes", 1, LONGEST_MINUTES, USUAL_MINUTES)
    return hazards.linger(scene, _place(tap, scene), minutes, tap.dice)


@move("reopen", "The place has changed", quiet=True)
def reopen(tap: Tap, scene: Scene) -> Scene:
    return searching.reopen(scene, _place(tap, scene))


@move("restock", "Restock", quiet=True)
def restock(tap: Tap, scene: Scene) -> Scene:
    tap.say("Restocked: the next success pays the minimums again.")
    return searching.restock(scene, _place(tap, scene))


@move("inside", "Change who goes in", quiet=True)
def inside(tap: Tap, scene: Scene) -> Scene:
    return expedition.set_inside(scene, tap.form.get("character"), tap.form.flag("inside"))


@move("disclose", "Change what the players know", quiet=True)
def disclose(tap: Tap, scene: Scene) -> Scene:
    return expedition.disclose(scene, part_id(tap, "part"), tap.form.flag("known"))


@move("end_visit", "End the visit")
def end_visit(tap: Tap, scene: Scene) -> Scene:
    tap.go(play_address(scene.location))
    return expedition.end_visit(scene)
