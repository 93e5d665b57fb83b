"""Each move of a visit, from the tap to its rule and back."""

from collections.abc import Callable
from dataclasses import replace

from app.action_request import ActionRequest
from app.routing import action
from app.scavenging.records import part_id, place_of, play_address
from app.scavenging.visiting.checks import check_options
from app.scavenging.visiting.haul import loot_sources
from app.scavenging.visiting.scenes import save_scene, scene_of
from pickings.events import Event
from pickings.scavenging.campaign.house_rules import LONGEST_MINUTES
from pickings.scavenging.goods.events import GoodsEvent
from pickings.scavenging.location.obstacles import METHODS
from pickings.scavenging.location.state import LARGEST_DAMAGE, MOODS
from pickings.scavenging.location.visit import PROTECTIONS
from pickings.scavenging.visiting import (
    attempts,
    clock,
    complications,
    damage,
    entering,
    expedition,
    hazards,
    inhabitants,
    searching,
)
from pickings.scavenging.visiting.events import ComplicationDrawn, Protected, Struck
from pickings.scavenging.visiting.scene import Scene

Move = Callable[[ActionRequest, Scene], Scene]

# The screen shows these in panels of their own, so they are not news as well.
_SHOWN_APART = (Struck, Protected, ComplicationDrawn, GoodsEvent)
USUAL_MINUTES = 10


def move(name: str, label: str, quiet: bool = False) -> Callable[[Move], Move]:
    """Register a move as an action. One that is not `quiet` brings its outcome into view."""

    def register(rule: Move) -> Move:
        @action(f"scavenging.{name}", label)
        def play(request: ActionRequest) -> None:
            scene = rule(request, scene_of(request))
            if not quiet:
                if scene.location.action and scene.events:
                    scene = scene.with_action(replace(scene.action, news=_news(scene.events)))
                request.reveal("latest")
            if scene.fault:
                request.say(scene.fault)
            save_scene(request, scene)

        return rule

    return register


def _news(events: tuple[Event, ...]) -> tuple[Event, ...]:
    return tuple(replace(one, rolls=()) for one in events if not isinstance(one, _SHOWN_APART))


def _place(request: ActionRequest, scene: Scene) -> int:
    return place_of(request, scene.location).id


@move("enter", "Enter openly")
def enter(request: ActionRequest, scene: Scene) -> Scene:
    return entering.enter_openly(scene, _place(request, scene))


@move("slip_in", "Enter unseen")
def slip_in(request: ActionRequest, scene: Scene) -> Scene:
    return entering.enter_unseen(scene, _place(request, scene))


@move("sneak", "Sneak in")
def sneak(request: ActionRequest, scene: Scene) -> Scene:
    return entering.sneak_in(
        scene, _place(request, scene), check_options(request, scene, "sneak"), request.dice
    )


@move("wake", "Wake the robots")
def wake(request: ActionRequest, scene: Scene) -> Scene:
    group = part_id(request)
    return inhabitants.wake(
        scene, group, check_options(request, scene, f"wake{group}"), request.dice
    )


@move("mood", "Change the inhabitants", quiet=True)
def mood(request: ActionRequest, scene: Scene) -> Scene:
    return inhabitants.set_mood(scene, part_id(request), request.form.choice("mood", MOODS))


move("settle", "Settle the interruption")(mood)


@move("reinforce", "One more arrives", quiet=True)
def reinforce(request: ActionRequest, scene: Scene) -> Scene:
    return inhabitants.reinforce(scene, part_id(request))


@move("attempt", "Try the obstacle")
def attempt(request: ActionRequest, scene: Scene) -> Scene:
    obstacle, method, weapon = (
        part_id(request),
        request.form.choice("method", METHODS),
        attempts.Weapon(),
    )
    if method == "attack":
        dice = request.form.optional_dice("dice") or weapon.dice
        weapon = attempts.Weapon(dice, request.form.get("damage_type", weapon.damage_type))
    request.name_step(METHODS[method].name)
    options = check_options(request, scene, f"{method}{obstacle}")
    return attempts.attempt(scene, obstacle, method, options, request.dice, weapon)


@move("finish_attempt", "Let the time pass")
def finish_attempt(request: ActionRequest, scene: Scene) -> Scene:
    return attempts.finish_attempt(scene, request.form.get("hurrier"), request.dice)


@move("use_key", "Use the key")
def use_key(request: ActionRequest, scene: Scene) -> Scene:
    return attempts.use_key(scene, part_id(request))


@move("waive", "Let them past")
def waive(request: ActionRequest, scene: Scene) -> Scene:
    return attempts.waive(scene, part_id(request))


@move("restore", "Put the obstacle back", quiet=True)
def restore(request: ActionRequest, scene: Scene) -> Scene:
    return attempts.restore(scene, part_id(request))


@move("search", "Search")
def search(request: ActionRequest, scene: Scene) -> Scene:
    options = check_options(request, scene, "search")
    return searching.search(scene, _place(request, scene), options, loot_sources(request))


@move("extra_roll", "Extra roll")
def extra_roll(request: ActionRequest, scene: Scene) -> Scene:
    categories = [request.form.raw("item")] if "item" in request.form else searching.spread(scene)
    return searching.take_extra_rolls(scene, categories, loot_sources(request))


@move("buy_roll", "Roll for an AP")
def buy_roll(request: ActionRequest, scene: Scene) -> Scene:
    return searching.buy_roll(
        scene, request.form.raw("item"), request.form.get("payer"), loot_sources(request)
    )


@move("finish_haul", "Finish the search")
def finish_haul(request: ActionRequest, scene: Scene) -> Scene:
    return searching.finish_haul(scene)


@move("collect", "Roll what is owed")
def collect(request: ActionRequest, scene: Scene) -> Scene:
    return searching.collect(
        scene, _place(request, scene), [request.form.raw("item")], loot_sources(request)
    )


@move("claim", "Claim the roll")
def claim(request: ActionRequest, scene: Scene) -> Scene:
    return searching.claim(scene, part_id(request), loot_sources(request))


@move("add_complication", "Add a complication")
def add_complication(request: ActionRequest, scene: Scene) -> Scene:
    return complications.add_complication(scene, _place(request, scene))


@move("complicate", "Complication")
def complicate(request: ActionRequest, scene: Scene) -> Scene:
    return complications.complicate(
        scene,
        request.form.choice("kind", complications.COMPLICATIONS),
        request.form.raw("target"),
        request.dice,
    )


@move("draw_complication", "Draw a complication")
def draw_complication(request: ActionRequest, scene: Scene) -> Scene:
    return complications.draw_complication(scene, request.dice)


@move("write_complication", "Complication")
def write_complication(request: ActionRequest, scene: Scene) -> Scene:
    text = request.form.name("text", "The complication")
    return complications.write_complication(scene, text, request.dice)


@move("waive_complications", "Skip the complications")
def waive_complications(request: ActionRequest, scene: Scene) -> Scene:
    return complications.waive_complications(scene, request.dice)


@move("hide", "Hide")
def hide(request: ActionRequest, scene: Scene) -> Scene:
    return inhabitants.hide(scene, check_options(request, scene, "hide"), request.dice)


@move("set_off", "Set off a hazard")
def set_off(request: ActionRequest, scene: Scene) -> Scene:
    return hazards.set_off(
        scene.continue_at(place_of(request, scene.location)), part_id(request), request.dice
    )


@move("spare", "Nothing goes off")
def spare(request: ActionRequest, scene: Scene) -> Scene:
    return hazards.spare(scene)


@move("protect", "Protection", quiet=True)
def protect(request: ActionRequest, scene: Scene) -> Scene:
    blow = request.form.integer("blow", "The damage", 0, LARGEST_DAMAGE)
    if "protection" in request.form:
        protection = request.form.choice("protection", PROTECTIONS)
        return damage.shelter(scene, blow, request.form.get("character"), protection)
    takes = request.form.integer("takes", "The damage taken", 0, LARGEST_DAMAGE, default=0)
    return damage.protect(scene, blow, request.form.get("character"), takes)


@move("linger", "Let time pass")
def linger(request: ActionRequest, scene: Scene) -> Scene:
    minutes = request.form.integer("minutes", "The minutes", 1, LONGEST_MINUTES, USUAL_MINUTES)
    return clock.linger(scene, _place(request, scene), minutes, request.dice)


@move("reopen", "The place has changed", quiet=True)
def reopen(request: ActionRequest, scene: Scene) -> Scene:
    return searching.reopen(scene, _place(request, scene))


@move("restock", "Restock", quiet=True)
def restock(request: ActionRequest, scene: Scene) -> Scene:
    request.say("Restocked: the next success pays the minimums again.")
    return searching.restock(scene, _place(request, scene))


@move("inside", "Change who goes in", quiet=True)
def inside(request: ActionRequest, scene: Scene) -> Scene:
    return expedition.set_inside(scene, request.form.get("character"), request.form.flag("inside"))


@move("disclose", "Change what the players know", quiet=True)
def disclose(request: ActionRequest, scene: Scene) -> Scene:
    return expedition.disclose(scene, part_id(request, "part"), request.form.flag("known"))


@move("end_visit", "End the visit")
def end_visit(request: ActionRequest, scene: Scene) -> Scene:
    request.go(play_address(scene.location))
    return expedition.end_visit(scene)
