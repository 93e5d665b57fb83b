from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from loaded_dice import Loaded
from skirmish_boards import ADA, BO, CY, REX, SAL, ada_active, blues, marked, playing, reds

from pickings.errors import Refused
from pickings.factions.game import attacks, confusion, marks
from pickings.factions.game.events import Did
from pickings.factions.game.pools import Damage, Pool, Target, attack_odds
from pickings.factions.game.profiles import profile


def chances(pool):
    ways = pool.ways()
    return {hits: Fraction(n, sum(ways)) for hits, n in enumerate(ways) if n}


def at_rex(board=None):
    return attacks.aim(attacks.begin(board or ada_active(), ADA, "ranged"), REX)


def hit(board, hits):
    return attacks.adjust(attacks.roll(board, Loaded(*[10] * 9)), "hits", hits)


def test_luck_dice_earn_one_ordinary_die_each_and_a_ten_never_hits():
    dice = Loaded(9, 1, 10, 3, 2, 10)
    rolls, luck_hits = Pool.of(4, 2, 12).roll(dice)
    assert ([roll.value for roll in rolls], luck_hits, dice.left) == ([2, 1, 1], 2, [])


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
    assert attack_odds(pool, Target(3, 0, 3, 2)) == {
        "Nothing": hits.probability(0),
        "Harm": hits.probability(1) + hits.probability(2),
        "Injury": hits.probability(">=", 3) - hits.probability(">=", 6),
        "Incapacitated": hits.probability(">=", 6),
    }


@pytest.mark.parametrize(
    ("hits", "target", "damage"),
    [
        (0, Target(4, 3, 3, 1), Damage()),
        (0, Target(0, 0, 3), Damage()),
        (3, Target(4, 2, 3, 1), Damage(harm=1)),
        (1, Target(4, 3, 3, 2), Damage(injuries=1)),
        (1, Target(4, 3, 4, 2), Damage(harm=1)),
        (1, Target(4, 3, 3, 1), Damage(0, 1, True)),
        (4, Target(4, 0, 3, 2), Damage(1, 1)),
        (7, Target(4, 3, 3, 2), Damage(0, 1)),
        (4, Target(4, 0, 3, 1), Damage(1, 1, True)),
        (4, Target(4, 0, 3), Damage(1, 1)),
        (8, Target(4, 0, 3, 5), Damage(incapacitated=True)),
    ],
)
def test_damage(hits, target, damage):
    assert target.damage(hits) == damage


def test_an_attack_gains_a_die_for_each_harm_and_costs_a_fatigue():
    board = attacks.adjust(at_rex(marks.mark(ada_active(), REX, "harm", 2)), "bonus", 1)
    assert attacks.pool_of(board) == Pool(6, 2, 6)
    board = attacks.roll(board, Loaded(6, 7, 1, 8, 9, 10, 2))
    assert (board.game.test.hits, board.condition(ADA).fatigue) == (3, 1)
    assert Did("Ada", "critical") in board.events
    assert board.condition(REX).injuries == 0
    rex = attacks.resolve(board).condition(REX)
    assert (rex.harm, rex.injuries, rex.out) == (3, 1, "")


def test_a_models_next_attack_starts_from_its_last_pool():
    board = attacks.choose_statistic(attacks.adjust(at_rex(), "size", 5), "agility")
    board = attacks.resolve(hit(attacks.adjust(board, "bonus", 1), 0))
    assert attacks.pool_of(attacks.begin(board, ADA, "ranged")) == Pool(5, 2, 3)
    assert attacks.pool_of(attacks.begin(board, ADA, "melee")) == Pool(3, 2, 5)


def test_a_plain_test_costs_nothing_and_has_no_critical():
    board = attacks.roll(attacks.begin(playing(), REX, "test"), Loaded(1, 9, 9, 9))
    assert (board.game.test.hits, board.condition(REX).fatigue) == (1, 0)
    assert Did("Rex", "critical") not in board.events


def test_hits_endurance_and_harm_can_be_adjusted_before_the_damage():
    board = attacks.adjust(attacks.adjust(hit(at_rex(), 2), "endurance", 2), "harm", 1)
    board = attacks.resolve(board)
    assert (board.condition(REX).harm, board.condition(REX).injuries) == (2, 1)
    assert profile(board, REX).figure("endurance").value == 3


def test_a_target_off_the_phone_is_just_endurance_and_harm():
    board = attacks.adjust(attacks.begin(ada_active(), ADA, "melee"), "harm", 3)
    assert attacks.pool_of(board).dice == 6
    assert attacks.resolve(hit(board, 1)).events[-1].damage == Damage(injuries=1)


def test_an_opponents_attack_takes_typed_hits():
    board = attacks.begin(playing(), ADA, "incoming")
    with pytest.raises(Refused, match="Enter its Hits"):
        attacks.roll(board, Loaded())
    board = attacks.resolve(attacks.adjust(board, "hits", 8))
    assert board.condition(ADA).out == "Incapacitated"
    assert confusion.untested(board, 0) == (BO, CY)


def test_an_attack_out_of_turn_needs_the_players_word():
    with pytest.raises(Refused, match="not the Active model"):
        attacks.begin(ada_active(), REX, "ranged")
    board = attacks.begin(ada_active(), REX, "ranged", anyway=True)
    assert attacks.targets(board) == (ADA, BO, CY, SAL)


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
    assert (board.condition(REX).out, confusion.untested(board, 1)) == ("Incapacitated", (SAL,))
    board = marks.mark(board, REX, "injuries", 1)
    assert (board.condition(REX).out, confusion.untested(board, 1)) == ("", ())


def test_a_confusion_test_is_two_dice_on_intelligence():
    board = confusion.begin(marks.incapacitate(playing(), CY), BO)
    assert attacks.pool_of(board) == Pool(2, 1, 4)
    assert confusion.untested(confusion.pass_test(attacks.roll(board, Loaded(5, 4))), 0) == (ADA,)
    failed = attacks.roll(board, Loaded(5, 5))
    with pytest.raises(Refused):
        confusion.pass_test(failed)
    assert confusion.suffer(failed, flees=False).condition(BO).fatigue == 1
    assert confusion.suffer(failed, flees=True).condition(BO).out == "Fled"
    with pytest.raises(Refused, match="must flee"):
        confusion.suffer(marked(failed, BO, fatigue=2), flees=False)


def test_a_machine_passes_without_rolling():
    board = marks.incapacitate(playing(second=blues(perks=("machine",))), SAL)
    board = confusion.begin(board, REX)
    assert (board.game.test, board.side(1).shaken_by) == (None, "")
