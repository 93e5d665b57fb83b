"""Floor plans, judged square by square."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from scavenging_scenes import CAMPAIGN, place, scene_at

from pickings.errors import Refused
from pickings.scavenging.building import editing, nesting
from pickings.scavenging.building.grouping import group
from pickings.scavenging.building.rerolling import reroll
from pickings.scavenging.building.surprise import surprise
from pickings.scavenging.campaign.sites.site import SHAPES, Room
from pickings.scavenging.location.plans import planning
from pickings.scavenging.location.plans.layouts import lay_out
from pickings.scavenging.location.plans.picture import gm_picture, open_picture, players_picture
from pickings.scavenging.location.plans.plan import door
from pickings.scavenging.location.plans.planning import with_plans
from pickings.scavenging.location.problems import Hazard, Inhabitants, Obstacle
from pickings.scavenging.location.state import PlaceState


def check_sound(rooms):
    """No square is in two rooms, and the doors lead from outside to every room."""
    squares = [
        (square, n)
        for n, room in enumerate(rooms)
        for square in product(range(room.x, room.right), range(room.y, room.bottom))
    ]
    owner = dict(squares)
    assert len(owner) == len(squares)
    reached = {None}
    for n in range(len(rooms)):
        x, y, dx, dy = door(rooms, n)
        assert (owner.get((x, y)) is None) == (n == 0)
        assert owner.get((x, y)) in reached
        reached.add(owner[x + dx, y + dy])
    assert reached == {None, *range(len(rooms))}


def check_whole(location):
    for one in location.places:
        check_sound(one.plan.rooms)
        housed = sorted(room.place for room in one.plan.rooms if room.place)
        assert housed == sorted(inner.id for inner in location.inside(one))
        marked = {mark.name for mark in gm_picture(location, one).marks}
        assert marked >= {problem.name for problem in one.problems}


@pytest.mark.parametrize("shape", SHAPES)
def test_any_rooms_are_laid_out_apart_and_within_reach(shape):
    random = Random(shape)
    for count in [*range(1, 12)] * 12:
        wanted = [Room(f"Room {n}", random.randint(1, 4)) for n in range(count)]
        rooms = lay_out(shape, wanted, random).rooms
        check_sound(rooms)
        assert rooms[0].name == "Room 0"
        assert {room.name for room in rooms} - {"Corridor"} == {one.name for one in wanted}


def test_every_inner_location_has_its_room_and_no_edit_moves_a_wall():
    for seed in range(60):
        random = Random(seed)
        location = with_plans(surprise(CAMPAIGN, f"l{seed}", random))
        for _ in range(6):
            before, at = location, random.choice(location.places)
            step = random.choice(("safe", "inner", "split", "remove", "degree"))
            if step == "degree" or (at.scale == "tiny" and not at.parent):
                reshaped = editing.reshape(CAMPAIGN, at, "military", at.scale, "heavily")
                location = location.with_places(reshaped)
            elif at.parent and (step == "remove" or nesting.inner_restriction(location, at)):
                location = nesting.remove_inner(location, at)
            elif step == "split":
                location = nesting.split(CAMPAIGN, location, at, ["East", "West"])
            elif step == "safe":
                location = nesting.add_safe(CAMPAIGN, location, at)
            else:
                location = nesting.add_inner(CAMPAIGN, location, at, "Annex")
            location = with_plans(location, before)
            check_whole(location)
            had, has = (
                [r[1:5] for r in one.top.plan.rooms if r.name] for one in (before, location)
            )
            assert had == has


@pytest.mark.parametrize("as_one", [False, True])
def test_a_group_has_a_plan_and_its_parts_keep_theirs(as_one):
    members = [scene_at(place(scale=scale)).location for scale in ("small", "large") * 6]
    members = [with_plans(nesting.add_safe(CAMPAIGN, one, one.top)) for one in members]
    whole = with_plans(group(CAMPAIGN, members, "Street", "g", as_one))
    check_whole(whole)
    if not as_one:
        assert whole.places[1].plan.rooms[:4] == members[0].top.plan.rooms[:4]


def test_the_largest_location_still_has_room_for_everything():
    location = scene_at(place(scale="large")).location
    for _ in range(39):
        location = nesting.add_inner(CAMPAIGN, location, location.top, "Ward")
    check_whole(with_plans(location))


def test_a_plan_follows_the_scale_unless_pinned():
    shed = with_plans(scene_at().location)
    larger = shed.with_places(replace(shed.top, scale="large"))
    assert len(shed.top.plan.rooms) == 4
    assert len(with_plans(larger, shed).top.plan.rooms) >= 11
    pinned = larger.pinning("plan")
    assert with_plans(pinned, shed).top.plan == shed.top.plan
    assert (
        with_plans(reroll(CAMPAIGN, pinned, Random(1)), pinned).top.plan.rooms[:4]
        == shed.top.plan.rooms
    )
    with pytest.raises(Refused, match="pinned"):
        planning.redraw(pinned, pinned.top, Random(1))
    assert planning.redraw(shed, shed.top, Random(1)).plan != shed.top.plan


@pytest.mark.parametrize("entered", [False, True])
def test_the_players_plan_is_the_same_with_secrets_as_without(entered):
    shop = place(scale="average", state=PlaceState(entry="open" if entered else ""))
    secrets = Inhabitants(70, "raiders"), Hazard(71, "ongoing"), Obstacle(72, "trap")
    for seed in range(40):
        bare = with_plans(replace(scene_at(shop).location, id=f"l{seed}"))
        rich = bare.with_places(bare.top.with_problems(*secrets))
        rich = nesting.add_inner(CAMPAIGN, rich, rich.top, "Bolt hole")
        rich = with_plans(nesting.add_safe(CAMPAIGN, rich, rich.places[-1]), bare)
        seen = players_picture(rich, rich.top)
        assert seen == players_picture(bare, bare.top)
        assert open_picture(rich, rich.top) == open_picture(bare, bare.top)
        assert any(room.name for room in seen.rooms) == entered
    found = players_picture(rich.with_known(70, True).with_known(73, True), rich.top)
    assert (found.rooms[-1].name, [mark.name for mark in found.marks]) == ("Bolt hole", ["Raiders"])
