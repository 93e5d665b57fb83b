"""The stage that a visit has reached at a place, and every move there, barred ones included."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeVarTuple

from pickings.dice import Dice
from pickings.moves import Move, Moves, Restriction
from pickings.scavenging.location.approach import CheckOptions, check_key
from pickings.scavenging.location.obstacles import methods
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Inhabitants, Obstacle
from pickings.scavenging.location.search_figures import claimable, fruitless
from pickings.scavenging.location.state import MOODS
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
from pickings.scavenging.visiting.loot import LootSources
from pickings.scavenging.visiting.obstacle_checks import approach_restriction, inability
from pickings.scavenging.visiting.scene import Scene

Stage = Literal[
    "elsewhere", "halving", "confrontation", "complication", "haul", "out_of_reach", "obstacle",
    "entry", "claim", "search", "spent",
]  # fmt: skip
MoveName = Literal[
    "enter", "slip_in", "sneak", "attempt", "use_key", "waive", "finish_attempt", "wake", "hide",
    "settle", "retreat", "search", "extra_roll", "buy_roll", "finish_haul", "collect", "claim",
    "complicate", "draw_complication", "write_complication", "waive_complications", "set_off",
    "spare", "shelter", "protect", "linger", "end_visit", "add_complication", "mood", "reinforce",
    "restore", "reopen", "restock", "inside", "disclose",
]  # fmt: skip
VisitMove = Move[Scene, MoveName]
Play = Callable[[Scene, Dice], Scene]
Ts = TypeVarTuple("Ts")

USUAL_MINUTES = 10


@dataclass(frozen=True)
class Given:
    """What playing a move may take from outside the rules. Only reading the list needs none."""

    sources: LootSources | None = None
    total: int | None = None  # in place of a check's roll
    minutes: int = USUAL_MINUTES
    text: str = ""  # of the GM's own complication
    takes: int = 0  # of a blow


def moves(scene: Scene, place: Place, given: Given | None = None) -> Moves[Scene, Stage, MoveName]:
    """A move's subject is a tuple of the ids that tell it from any others of its name."""
    now, given = stage(scene, place), given or Given()
    listed = (
        *_of_the_stage(scene, place, now, given),
        *_of_the_place(scene, place, given),
        *(move for one in place.obstacles for move in _of_obstacle(scene, place, one, given)),
        *(move for one in place.inhabitants for move in _of_group(scene, place, one, given)),
        *_of_damage(scene, place, given),
        *_of_the_visit(scene, place, given),
    )
    return Moves(now, listed)


def stage(scene: Scene, place: Place) -> Stage:
    """What the GM should be led to next at this place."""
    action, here = scene.action, scene.action.place == place.id
    can_roll = bool(place.open_ranges and (action.extra_rolls or scene.payers))
    stages: tuple[tuple[Stage, object], ...] = (
        ("elsewhere", scene.unsettled and not here),
        ("halving", action.held),
        ("confrontation", action.interrupted_by),
        ("complication", action.complications),
        ("haul", here and action.hauling and can_roll),
        ("confrontation", inhabitants.foe(scene, place)),
        ("out_of_reach", scene.out_of_reach(place)),
        ("obstacle", place.barriers),
        ("entry", scene.shut_out(place)),
        ("claim", claimable(place)),
        ("search", not fruitless(place)),
    )
    return next((name for name, applies in stages if applies), "spent")


def _plain(rule: Callable[[Scene, *Ts], Scene], *args: *Ts) -> Play:
    return lambda scene, _: rule(scene, *args)


def _rolled(rule: Callable[[Scene, *Ts, Dice], Scene], *args: *Ts) -> Play:
    return lambda scene, dice: rule(scene, *args, dice)


def _looted(given: Given, rule: Callable[[Scene, *Ts, LootSources], Scene], *args: *Ts) -> Play:
    def play(scene: Scene, dice: Dice) -> Scene:
        assert given.sources, "Item rolls need tables."
        return rule(scene, *args, replace(given.sources, dice=dice))

    return play


def _checked(
    key: str, given: Given, rule: Callable[[Scene, *Ts, CheckOptions, Dice], Scene], *args: *Ts
) -> Play:
    """Who rolls and who helps last for the visit. The GM's modifiers last for one check."""

    def play(scene: Scene, dice: Dice) -> Scene:
        options = scene.options(key)
        scene = rule(scene, *args, replace(options, total=given.total), dice)
        return scene.with_options(key, replace(options, bonus=0, edge=0))

    return play


def _search(scene: Scene, place_id: int, given: Given, options: CheckOptions, dice: Dice) -> Scene:
    return _looted(given, searching.search, place_id, options)(scene, dice)


def _of_the_stage(scene: Scene, place: Place, now: Stage, given: Given) -> Iterator[VisitMove]:
    if now == "halving":
        for payer in ("", *(one.id for one in scene.payers)):
            yield Move("finish_attempt", _rolled(attempts.finish_attempt, payer), None, (payer,))
    elif now == "confrontation" and (group := inhabitants.foe(scene, place)):
        yield Move("hide", _checked("hide", given, inhabitants.hide, group.id))
        yield Move("retreat", _rolled(expedition.retreat, group.id))
        for mood in dict.fromkeys(("gone", "friendly", group.state.mood)):
            yield Move("settle", _plain(inhabitants.settle, group.id, mood), None, (mood,))
        if group not in place.inhabitants:
            yield Move("reinforce", _plain(inhabitants.reinforce, group.id), None, (group.id,))
    elif now == "complication":
        yield from _of_complications(scene, given)
    elif now == "haul":
        yield from _of_the_haul(scene, place, given)
    elif now == "entry":
        yield Move("sneak", _checked("sneak", given, entering.sneak_in, place.id))
        yield Move("enter", _plain(entering.enter_openly, place.id))
        yield Move("slip_in", _plain(entering.enter_unseen, place.id))


def _of_complications(scene: Scene, given: Given) -> Iterator[VisitMove]:
    for kind in complications.COMPLICATIONS:
        barred = complications.complication_restriction(scene, kind)
        for target in complications.targets(scene, kind) or ("",):
            play = _rolled(complications.complicate, kind, target)
            yield Move("complicate", play, barred, (kind, target))
    write = _rolled(complications.write_complication, given.text)
    yield Move("write_complication", write)
    yield Move("draw_complication", complications.draw_complication)
    yield Move("waive_complications", complications.waive_complications)


def _of_the_haul(scene: Scene, place: Place, given: Given) -> Iterator[VisitMove]:
    take, free = searching.take_extra_rolls, scene.action.extra_rolls
    for item_range in place.ranges:
        category, full = item_range.category, searching.roll_restriction(place, item_range)
        if free:
            yield Move("extra_roll", _looted(given, take, [category]), full, (category,))
        for payer in () if free else scene.payers:
            buy = _looted(given, searching.buy_roll, category, payer.id)
            yield Move("buy_roll", buy, full, (category, payer.id))
    if free:
        yield Move("extra_roll", _looted(given, take, searching.spread(scene)))
    yield Move("finish_haul", _plain(searching.finish_haul))


def _of_the_place(scene: Scene, place: Place, given: Given) -> Iterator[VisitMove]:
    barred = scene.unsettled or searching.search_restriction(scene, place)
    if not barred and (group := inhabitants.foe(scene, place)):
        barred = Restriction(f"{group.name} must be dealt with first.", "S41", firm=False)
    yield Move("search", _checked("search", given, _search, place.id, given), barred)
    waiting = None if scene.action.place == place.id else scene.unsettled
    for category in place.state.owed:
        collect = _looted(given, searching.collect, place.id, [category])
        yield Move("collect", collect, waiting, (category,))
    over = scene.location.visit and scene.location.visit.ended
    for at in scene.location.places if over else (place,):
        for box in claimable(at):
            yield Move("claim", _looted(given, searching.claim, box.id), waiting, (box.id,))
    if place.state.picked_clean:
        yield Move("reopen", _plain(searching.reopen, place.id))
    if place.state.successes:
        yield Move("restock", _plain(searching.restock, place.id))
    for part in (place, *place.problems) if place.parent else place.problems:
        shown = not part.state.known
        yield Move("disclose", _plain(Scene.disclose, part.id, shown), None, (part.id, shown))


def _of_obstacle(scene: Scene, place: Place, one: Obstacle, given: Given) -> Iterator[VisitMove]:
    state = one.state
    if state.overcome or state.damaged or state.jammed or state.harm:
        yield Move("restore", _plain(attempts.restore, one.id), scene.unsettled, (one.id,))
    if state.overcome:
        return
    barred = scene.unsettled or approach_restriction(scene, place, one)
    for way in methods(one):
        play = _checked(check_key(way, one.id), given, attempts.attempt, one.id, way)
        yield Move("attempt", play, barred or inability(scene, place, one, way), (one.id, way))
    if one.breakable:
        yield Move("use_key", _plain(attempts.use_key, one.id), barred, (one.id,))
    yield Move("waive", _plain(attempts.waive, one.id), barred, (one.id,))


def _of_group(scene: Scene, place: Place, one: Inhabitants, given: Given) -> Iterator[VisitMove]:
    for mood in MOODS:
        yield Move("mood", _plain(inhabitants.set_mood, one.id, mood), None, (one.id, mood))
    if one.about:
        yield Move("reinforce", _plain(inhabitants.reinforce, one.id), None, (one.id,))
    elif one.state.mood != "gone":
        wake = _checked(check_key("wake", one.id), given, inhabitants.wake, one.id)
        yield Move("wake", wake, scene.unsettled or scene.shut_out(place), (one.id,))


def _of_damage(scene: Scene, place: Place, given: Given) -> Iterator[VisitMove]:
    here = scene.action.place == place.id
    for danger in hazards.dangers(scene, place):
        play = _rolled(hazards.trigger, place.id, danger.id)
        yield Move("set_off", play, None if here else scene.unsettled, (danger.id,))
    if here and hazards.may_go_off(scene):
        yield Move("spare", _plain(hazards.spare))
    for number, blow in enumerate(scene.action.blows if here else ()):
        for who in (one.id for one in damage.within_reach(scene, blow)):
            yield Move(
                "protect", _plain(damage.protect, number, who, given.takes), None, (number, who)
            )
            for share in PROTECTIONS:
                yield Move(
                    "shelter",
                    _plain(damage.shelter, number, who, share),
                    None,
                    (number, who, share),
                )


def _of_the_visit(scene: Scene, place: Place, given: Given) -> Iterator[VisitMove]:
    linger = _rolled(clock.linger, place.id, given.minutes)
    yield Move("linger", linger, scene.unsettled or scene.out_of_reach(place))
    add = _plain(complications.add_complication, place.id)
    yield Move("add_complication", add, complications.adding_restriction(scene, place))
    for one in scene.campaign.party:
        enters = one not in scene.present
        barred = None if enters else expedition.staying_out_restriction(scene)
        yield Move(
            "inside", _plain(expedition.set_inside, one.id, enters), barred, (one.id, enters)
        )
    if scene.location.visiting:
        yield Move("end_visit", _plain(expedition.end_visit), scene.unsettled)
