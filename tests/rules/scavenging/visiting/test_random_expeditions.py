"""Thousands of random moves, each offered by the rules, on random locations."""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random

from pickings.dice import Rolled
from pickings.errors import Refused
from pickings.scavenging.building.problems import add_problem
from pickings.scavenging.building.surprise import surprise
from pickings.scavenging.campaign.campaign import long_rest, new_campaign
from pickings.scavenging.goods.stash import Stash
from pickings.scavenging.location import obstacles
from pickings.scavenging.location.location import as_new
from pickings.scavenging.location.problems import Obstacle
from pickings.scavenging.visiting import (
    attempts,
    clock,
    complications,
    entering,
    expedition,
    hazards,
    inhabitants,
    loot,
    searching,
)
from pickings.scavenging.visiting.checks import CheckOptions
from pickings.scavenging.visiting.obstacle_checks import approach_restriction, attempt_checks
from pickings.scavenging.visiting.player_view import player_view
from pickings.scavenging.visiting.scene import Scene
from pickings.tables.starter import starter_table


def settling(scene, stage, options, sources):
    dice, action = sources.dice, scene.action
    if stage == "halving":
        for payer in ("", *(one.id for one in scene.payers)):
            yield partial(attempts.finish_attempt, scene, payer, dice)
    elif stage == "interruption":
        yield partial(inhabitants.hide, scene, options, dice)
        yield partial(inhabitants.reinforce, scene, action.interrupted_by)
        yield partial(inhabitants.set_mood, scene, action.interrupted_by, "gone")
    elif stage == "complication":
        yield partial(complications.draw_complication, scene, dice)
        for kind in complications.COMPLICATIONS:
            for target in complications.targets(scene, kind):
                yield partial(complications.complicate, scene, kind, target, dice)
    elif stage == "haul":
        yield partial(searching.finish_haul, scene)
        for item_range in scene.here.open_ranges:
            if action.extra_rolls:
                yield partial(searching.take_extra_rolls, scene, [item_range.category], sources)
            for payer in scene.payers[:1]:
                yield partial(searching.buy_roll, scene, item_range.category, payer.id, sources)


def attempting(scene, obstacle, options, dice):
    for way in obstacles.methods(obstacle):
        for check in attempt_checks(scene, obstacle.id, way, options)[:2]:
            if not check.unable:
                by = replace(options, who=check.who.id)
                yield partial(attempts.attempt, scene, obstacle.id, way, by, dice)
    if obstacle.breakable:
        yield partial(attempts.use_key, scene, obstacle.id)
    yield partial(attempts.waive, scene, obstacle.id)


def begin_action(scene, place, options, sources):
    dice = sources.dice
    for obstacle in place.obstacles:
        if not approach_restriction(scene, place, obstacle):
            yield from attempting(scene, obstacle, options, dice)
    for obstacle in searching.claimable(place):
        yield partial(searching.claim, scene, obstacle.id, sources)
    for group in place.inhabitants:
        if not inhabitants.waking_restriction(scene, place, group):
            yield partial(inhabitants.wake, scene, group.id, options, dice)
    if not entering.entry_restriction(scene, place):
        yield partial(entering.sneak_in, scene, place.id, options, dice)
        yield partial(entering.enter_openly, scene, place.id)
    if not searching.search_restriction(scene, place):
        yield from [partial(searching.search, scene, place.id, options, sources)] * 4
    if not scene.out_of_reach(place):
        yield partial(clock.linger, scene, place.id, 7, dice)


def offered(scene, options, sources):
    yield from settling(scene, expedition.stage(scene, scene.here), options, sources)
    for danger in hazards.may_go_off(scene):
        yield partial(hazards.set_off, scene, danger.id, sources.dice)
    if not scene.unsettled:
        for place in scene.location.places:
            yield from begin_action(scene, place, options, sources)
        if scene.location.visiting:
            yield partial(expedition.end_visit, scene)


def check_invariants(before, after):
    if after.location.visit.number == before.visit.number:
        assert after.location.visit.seconds >= before.visit.seconds
    assert all(one.ap >= 0 for one in after.campaign.party)
    for place in after.location.places:
        found = Counter(find.category for find in place.state.finds)
        assert all(found[one.category] == place.taken(one) <= one.maximum for one in place.ranges)
        if place.state.successes > before.location.place(place.id).state.successes:
            way = before.location.way_to(before.location.place(place.id))
            doors = (one for at in way for one in at.obstacles if not (one.guards or one.aside))
            assert all(door.state.overcome for door in doors)
    assert sum(1 for lot in after.stash.lots() if lot.quantity) == sum(
        len(place.state.finds) for place in after.location.places
    )


def test_every_offered_move_is_accepted_and_breaks_no_rule():
    seen, ids = Counter(), map(str, count())
    for seed in range(160):
        random = Random(seed)
        sources = loot.LootSources(Rolled(random), starter_table, ids.__next__)
        campaign = new_campaign("c", "Random", ids.__next__)
        built = surprise(campaign, "l", random)
        mine = Obstacle(built.next_id, "trap", "Mine", aside=True)
        built = add_problem(campaign, built, built.top, mine)
        scene = Scene(campaign, built, Stash("c"))
        for _ in range(30):
            options = CheckOptions(
                helpers=random.choice((None, ())), bonus=random.choice((-8, 0, 0, 4))
            )
            after = random.choice(list(offered(scene, options, sources)))()
            check_invariants(scene, after)
            seen.update(
                getattr(event, "kind", getattr(event, "change", event.tag))
                for event in after.events
            )
            rested = long_rest(after.campaign)[0] if random.random() < 0.1 else after.campaign
            scene = replace(after, events=(), campaign=rested)
        assert as_new(scene.location, "l").places == built.places
        assert (
            player_view(scene.campaign, scene.location, scene.stash).seconds
            == scene.location.visit.seconds
        )
    complications_met = set(complications.COMPLICATIONS)
    assert complications_met | {"claimed", "obstacle.damaged", "ap"} <= set(seen)


def test_a_search_that_is_not_offered_is_refused():
    refused = 0
    for seed in range(60):
        random = Random(seed)
        campaign = new_campaign("c", "Random", map(str, count()).__next__)
        scene = Scene(campaign, surprise(campaign, "l", random), Stash("c"))
        sources = loot.LootSources(Rolled(random), starter_table, map(str, count()).__next__)
        for place in scene.location.places:
            try:
                searching.search(scene, place.id, CheckOptions(), sources)
            except Refused:
                refused += 1
                assert expedition.stage(scene, place) != "search"
            else:
                assert expedition.stage(scene, place) == "search"
    assert refused > 20
