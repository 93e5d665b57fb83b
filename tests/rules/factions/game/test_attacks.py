from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import icepool
import pytest
from loaded_dice import Loaded
from skirmish_boards import (
    ADA,
    BO,
    CY,
    REX,
    SAL,
    ada_active,
    aimed,
    blues,
    marked,
    playing,
    reds,
    resolved,
)

from pickings.errors import Refused
from pickings.factions.crews.model import Model
from pickings.factions.game import attacks, confusion, corrections, marks
from pickings.factions.game.attack_figures import pool_of
from pickings.factions.game.damage import Damage, Defender, attack_odds
from pickings.factions.game.events import Did
from pickings.factions.game.pools import Pool
from pickings.factions.game.profiles import profile


def chances(pool):
    ways = pool.ways()
    return {hits: Fraction(n, sum(ways)) for hits, n in enumerate(ways) if n}


def at_rex(board=None):
    return aimed(board or ada_active(), ADA, "ranged", REX)


def hit(board, hits):
    return corrections.adjust(attacks.roll(board, Loaded(*[10] * 9)), "hits", hits)


def test_luck_dice_earn_one_ordinary_die_each_and_a_ten_never_hits():
    dice = Loaded(9, 1, 10, 3, 2, 10)
    rolls, luck_hits = Pool.of(4, 2, 12).roll(dice)
    assert ([roll.value for roll in rolls], luck_hits, dice.left) == ([2, 2], 2, [])


def test_luck_is_at_most_the_whole_pool():
    assert Pool.of(2, 5, 4) == Pool(2, 2, 4)


@pytest.mark.parametrize(
    ("size", "luck", "statistic"), [(3, 1, 4), (2, 2, 7), (3, 0, 10), (1, 3, 0)]
)
def test_odds_equal_rolling_every_possible_face(size, luck, statistic):
    pool, count = Pool.of(size, luck, statistic), size + min(size, luck)
    seen = Counter()
    for faces in product(range(1, 11), repeat=count):
        rolls, _ = pool.roll(Loaded(*faces))
        seen[sum(roll.value for roll in rolls)] += 1
    assert chances(pool) == {hits: Fraction(n, 10**count) for hits, n in seen.items()}


@pytest.mark.parametrize(
    ("size", "luck", "statistic"), list(product((1, 4, 9), (0, 2, 5), (0, 4, 9, 11)))
)
def test_odds_equal_icepool(size, luck, statistic):
    plain = icepool.d10.map(lambda face: int(face <= statistic and face != 10))
    lucky = plain.map({1: 1 + plain})
    hits = min(luck, size) @ lucky + max(size - luck, 0) @ plain
    pool = Pool.of(size, luck, statistic)
    assert chances(pool) == {n: hits.probability(n) for n in hits if hits.quantity(n)}
    assert (pool.passes, pool.mean_hits) == (hits.probability(">=", 1), hits.mean())
    assert pool.critical == (min(luck, size) @ plain).probability(">=", 1)
    assert attack_odds(pool, Defender(3, 0, 3, 2)) == {
        "nothing": hits.probability(0),
        "harm": hits.probability(1) + hits.probability(2),
        "injury": hits.probability(">=", 3) - hits.probability(">=", 6),
        "incapacitated": hits.probability(">=", 6),
    }


@pytest.mark.parametrize(
    ("hits", "target", "damage"),
    [
        (0, Defender(4, 3, 3, 1), Damage()),
        (0, Defender(0, 0, 3), Damage()),
        (3, Defender(4, 2, 3, 1), Damage(harm=1)),
        (1, Defender(4, 3, 3, 2), Damage(injuries=1)),
        (1, Defender(4, 3, 4, 2), Damage(harm=1)),
        (1, Defender(4, 3, 3, 1), Damage(0, 1, True)),
        (4, Defender(4, 0, 3, 2), Damage(1, 1)),
        (7, Defender(4, 3, 3, 2), Damage(0, 1)),
        (4, Defender(4, 0, 3, 1), Damage(1, 1, True)),
        (4, Defender(4, 0, 3), Damage(1, 1)),
        (8, Defender(4, 0, 3, 5), Damage(incapacitated=True)),
    ],
)
def test_damage(hits, target, damage):
    assert target.damage(hits) == damage


def test_an_attack_gains_a_die_for_each_harm_and_costs_a_fatigue():
    board = corrections.adjust(at_rex(marks.mark(ada_active(), REX, "harm", 2)), "bonus", 1)
    assert pool_of(board) == Pool(6, 2, 6)
    board = attacks.roll(board, Loaded(6, 7, 1, 8, 9, 10, 2))
    assert (board.game.test.hits, board.condition(ADA).fatigue) == (3, 1)
    assert Did("Ada", "critical") in board.events
    assert board.condition(REX).injuries == 0
    rex = resolved(board).condition(REX)
    assert (rex.harm, rex.injuries, rex.out) == (3, 1, "")


def test_a_models_next_attack_starts_from_its_last_pool():
    board = corrections.choose_statistic(corrections.adjust(at_rex(), "size", 5), "agility")
    board = resolved(hit(corrections.adjust(board, "bonus", 1), 0))
    assert pool_of(attacks.begin(board, ADA, "ranged")) == Pool(5, 2, 3)
    assert pool_of(attacks.begin(board, ADA, "melee")) == Pool(3, 2, 5)


def test_a_plain_test_costs_nothing_and_has_no_critical():
    board = attacks.roll(attacks.begin(playing(), REX, "test"), Loaded(1, 9, 9, 9))
    assert (board.game.test.hits, board.condition(REX).fatigue) == (1, 0)
    assert Did("Rex", "critical") not in board.events


def test_hits_endurance_and_harm_can_be_adjusted_before_the_damage():
    board = corrections.adjust_target(hit(at_rex(), 2), 0, "endurance", 2)
    board = corrections.adjust_target(board, 0, "harm", 1)
    board = resolved(board)
    assert (board.condition(REX).harm, board.condition(REX).injuries) == (2, 1)
    assert profile(board, REX).figure("endurance").value == 3


def test_a_target_off_the_phone_is_just_endurance_and_harm():
    board = corrections.adjust_target(aimed(ada_active(), ADA, "melee"), 0, "harm", 3)
    assert pool_of(board).dice == 6
    assert resolved(hit(board, 1)).events[-1].damage == Damage(injuries=1)


def test_an_opponents_attack_takes_typed_hits():
    board = attacks.begin(playing(), ADA, "incoming")
    with pytest.raises(Refused, match="Enter its Hits"):
        attacks.roll(board, Loaded())
    board = resolved(corrections.adjust(board, "hits", 8))
    assert board.condition(ADA).out == "incapacitated"
    assert confusion.untested(board, 0) == (BO, CY)


def test_an_attack_out_of_turn_needs_the_players_word():
    with pytest.raises(Refused, match="not the Active model"):
        attacks.begin(ada_active(), REX, "ranged")
    board = attacks.begin(ada_active(), REX, "ranged", anyway=True)
    assert attacks.possible_targets(board) == (ADA, BO, CY, SAL)


@pytest.mark.parametrize(
    ("endurance", "tokens", "perks", "left"),
    [
        (4, 2, (), 2),
        (4, 9, (), 1),
        (0, 1, (), 0),
        (4, 2, ("machine",), 4),
        (4, 2, ("rad-resistant",), 4),
    ],
)
def test_radiation(endurance, tokens, perks, left):
    board = marks.mark(playing(reds(endurance=endurance, perks=perks)), ADA, "radiation", tokens)
    assert profile(board, ADA).figure("endurance").value == left


def test_injuries_marked_up_to_health_incapacitate_and_can_be_taken_back():
    board = marks.mark(playing(), REX, "injuries", 2)
    assert (board.condition(REX).out, confusion.untested(board, 1)) == ("incapacitated", (SAL,))
    board = marks.mark(board, REX, "injuries", 1)
    assert (board.condition(REX).out, confusion.untested(board, 1)) == ("", ())


def test_a_confusion_test_is_two_dice_on_intelligence():
    board = confusion.begin(marks.incapacitate(playing(), CY), BO)
    assert pool_of(board) == Pool(2, 1, 4)
    assert confusion.untested(confusion.pass_test(attacks.roll(board, Loaded(5, 4))), 0) == (ADA,)
    failed = attacks.roll(board, Loaded(5, 5))
    with pytest.raises(Refused):
        confusion.pass_test(failed)
    assert confusion.suffer(failed, flees=False).condition(BO).fatigue == 1
    assert confusion.suffer(failed, flees=True).condition(BO).out == "fled"
    with pytest.raises(Refused, match="must flee"):
        confusion.suffer(marked(failed, BO, fatigue=2), flees=False)


def test_a_machine_passes_without_rolling():
    board = marks.incapacitate(playing(second=blues(perks=("machine",))), SAL)
    board = confusion.begin(board, REX)
    assert (board.game.test, board.side(1).falls) == (None, ())


def test_two_models_that_fall_together_each_call_for_tests():
    crew = replace(reds(), models=(*reds().models, Model("di", "Di")))
    board = marks.incapacitate(marks.incapacitate(playing(crew), BO), CY)
    assert confusion.owed(board, 0).name == "Bo"
    board = confusion.pass_test(attacks.roll(confusion.begin(board, ADA), Loaded(9, 1, 9, 9)))
    assert ADA not in confusion.untested(board, 0)
    board = confusion.settle(board, 0)
    assert (confusion.owed(board, 0).name, ADA in confusion.untested(board, 0)) == ("Cy", True)
    assert confusion.owed(confusion.settle(board, 0), 0) is None


def test_restoring_a_model_leaves_the_tests_owed_for_its_namesake():
    scavs = tuple(replace(model, name="Scav") for model in reds().models)
    board = marks.incapacitate(playing(replace(reds(), models=scavs)), BO)
    board = marks.incapacitate(confusion.settle(board, 0), CY)
    assert confusion.untested(marks.restore(board, BO), 0) == (ADA, BO)
    assert confusion.untested(marks.restore(board, CY), 0) == ()
