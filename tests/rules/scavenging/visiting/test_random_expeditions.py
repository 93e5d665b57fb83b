"""Thousands of random moves, each listed by the rules, on random locations."""

import re
from collections import Counter
from dataclasses import replace
from itertools import count
from random import Random
from typing import get_args

import pytest

from pickings.dice import Rolled
from pickings.errors import Refused
from pickings.scavenging.building.nesting import add_safe, inner_restriction
from pickings.scavenging.building.problems import add_problem
from pickings.scavenging.building.surprise import surprise
from pickings.scavenging.campaign.campaign import long_rest, new_campaign
from pickings.scavenging.goods.stash import Stash
from pickings.scavenging.location.approach import Approach
from pickings.scavenging.location.location import as_new
from pickings.scavenging.location.problems import Inhabitants, Obstacle
from pickings.scavenging.visiting.events import Revealed, Struck
from pickings.scavenging.visiting.loot import LootSources
from pickings.scavenging.visiting.moves import Given, MoveName, Stage, moves
from pickings.scavenging.visiting.player_view import player_view
from pickings.scavenging.visiting.scene import Scene
from pickings.tables.starter import starter_table

# There are always many of these to choose from, and they take the party nowhere.
ASIDES = ("mood", "disclose", "inside", "shelter", "protect", "set_off", "linger", "reinforce")
# The moves by which a party comes face to face with inhabitants.
MEETINGS = ("enter", "sneak", "complicate", "draw_complication", "wake", "hide", "settle")


def marked(location):
    """With «its id» in all that is written of each hidden part, and «GM» in the GM's own words."""

    def problem(one):
        lines = one.lines.rewritten(f"«{one.id}»", "«GM»")
        one = replace(one, own_name=f"«{one.id}»", lines=lines)
        if isinstance(one, Inhabitants):
            return replace(one, leader_name="«GM»", wants="«GM»", doing="«GM»")
        return one

    def place(one):
        one = replace(one.with_only_problems(*map(problem, one.problems)), notes="«GM»")
        return replace(one, name=f"«{one.id}»", description=f"«{one.id}»") if one.parent else one

    return location.with_places(*map(place, location.places))


def markers(thing):
    return set(re.findall("«(.*?)»", repr(thing)))


def start(seed):
    random, ids = Random(seed), map(str, count())
    campaign = new_campaign("c", "Random", ids.__next__)
    built = surprise(campaign, "l", random)
    if not inner_restriction(built, built.top):
        built = add_safe(campaign, built, built.top)
        if not built.top.inhabitants:
            robots = Inhabitants(built.next_id, "robots", traits=("dormant",) * (seed % 2))
            built = add_problem(campaign, built, built.top, robots)
    mine = Obstacle(built.next_id, "trap", "Mine", aside=True)
    built = marked(add_problem(campaign, built, built.top, mine))
    sources = LootSources(Rolled(random), starter_table, ids.__next__)
    return Scene(campaign, built, Stash("c")), random, sources


def expedition(seed, length=40):
    """Each move played, with the scene before and after it, and the list that it was from."""
    scene, random, sources = start(seed)
    for _ in range(length):
        stay = scene.unsettled or random.random() < 0.6
        place = scene.here if stay else random.choice(scene.location.places)
        total = random.choice((None, None, 2, 16, 30))
        listed = moves(scene, place, Given(sources, total, text="«GM»", takes=2))
        weights = [0.1 if move.name in ASIDES else 1 for move in listed.legal]
        [move] = random.choices(listed.legal, weights)
        after = move.play(scene, sources.dice)
        yield scene, listed, move, after
        rested = long_rest(after.campaign)[0] if random.random() < 0.1 else after.campaign
        scene = replace(after, events=(), campaign=rested)


@pytest.fixture(scope="module")
def expeditions():
    return [list(expedition(seed)) for seed in range(110)]


def test_every_stage_is_reached_and_every_move_played(expeditions):
    steps = [step for played in expeditions for step in played]
    assert {listed.stage for _, listed, _, _ in steps} == set(get_args(Stage)) - {"elsewhere"}
    assert {move.name for _, _, move, _ in steps} == set(get_args(MoveName)) - {"collect"}


def test_no_legal_move_breaks_a_rule(expeditions):
    for played in expeditions:
        for before, _, move, after in played:
            if after.visit.number == before.visit.number:
                assert after.visit.seconds >= before.visit.seconds
            assert all(one.ap >= 0 for one in after.campaign.party)
            inside = {one.name for one in before.present}
            assert all(set(e.victims) <= inside for e in after.events if isinstance(e, Struck))
            if move.name == "inside":
                assert after.location.visit == before.location.visit
            if move.name == "end_visit":
                assert after.location.approach == Approach()
            for place in after.location.places:
                if move.name == "search" and place.id == after.here.id:
                    way = before.location.way_to(before.location.place(place.id))
                    doors = (o for at in way for o in at.obstacles if not (o.guards or o.aside))
                    assert all(door.state.overcome for door in doors)
        assert as_new(after.location, "l").places == played[0][0].location.places


def test_every_roll_taken_is_one_find_within_the_maximum(expeditions):
    for played in expeditions:
        for _, _, move, after in played:
            if move.name == "restock":
                break
            places = after.location.places
            for place in places:
                found = Counter(find.category for find in place.state.finds)
                assert all(found[r.category] == place.taken(r) <= r.maximum for r in place.ranges)
            finds = sum(len(place.state.finds) for place in places)
            assert sum(1 for lot in after.stash.lots() if lot.quantity) == finds


def test_a_firmly_barred_move_is_refused(expeditions):
    refused = Counter()
    for played in expeditions[:40]:
        for before, listed, _, _ in played:
            for move in listed.listed:
                if move.restriction and move.restriction.firm:
                    with pytest.raises(Refused):
                        move.play(before, Rolled(Random(1)))
                    refused[move.name] += 1
    assert {"search", "attempt", "complicate", "end_visit", "linger"} <= set(refused)


def test_a_secret_reaches_the_players_only_after_an_event_reveals_it(expeditions):
    causes = Counter()
    for played in expeditions:
        revealed, hidden = set(), set()
        for before, _, move, after in played:
            if move.name == "disclose":
                part, shown = move.subject
                hidden = hidden - {str(part)} if shown else hidden | {str(part)}
            for event in (one for one in after.events if isinstance(one, Revealed)):
                place, part = after.location.part(event.part)
                assert (event.by == "switch") == (move.name == "disclose")
                if event.by == "entering":
                    assert not any(one.barriers for one in after.location.way_to(place))
                    assert move.name not in ("add_complication", "set_off", "mood")
                elif event.by == "meeting" and isinstance(part, Inhabitants):
                    assert move.name in MEETINGS
                revealed.add(str(event.part))
                causes[event.by] += 1
            view = player_view(after.campaign, after.location, after.stash)
            told = [event for event in after.events if event.for_players]
            assert markers(view) | markers(told) <= revealed - hidden, (move.name, before.here)
            causes["seen"] += len(markers(view))
    assert min(causes[by] for by in ("switch", "entering", "meeting", "seen")) > 20
