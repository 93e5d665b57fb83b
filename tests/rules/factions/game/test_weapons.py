"""Each trait and Critical Effect, against figures worked from its row.

Ada has Strength 5, Perception 6 and Luck 2. Rex has Endurance 3 and Health 2, and 4 in the rest.
"""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import prod

import pytest
from skirmish_boards import (
    ADA,
    BO,
    REX,
    SAL,
    ada_active,
    blues,
    made,
    marked,
    next_round,
    playing,
    reds,
    weapon,
)

from pickings.dice import DiceNeeded, Typed
from pickings.errors import Refused
from pickings.factions.crews.quests import Goal, Quest
from pickings.factions.game import attack_figures as figures
from pickings.factions.game import attacks, confusion, corrections, doses, marks, turns
from pickings.factions.game.damage import Damage, attack_odds
from pickings.factions.game.events import Damaged
from pickings.factions.game.moves import moves
from pickings.factions.game.pools import Pool
from pickings.factions.game.state import MAKESHIFT, ModelRef

MISS = (10,) * 4


def armed(*abilities, test="4P", held=None, rex=None, **ada):
    gun = weapon(test, *abilities)
    return ada_active(reds(held, weapons=(gun,), **ada), blues(**rex or {}))


def at_rex(board, kind="ranged"):
    return made(made(board, kind, (ADA, 0)), "aim", REX)


def shot(board, *faces):
    return made(made(at_rex(board), "roll", faces=faces), "resolve")


def lucky(hits):
    """Faces for 4P with Luck 2 that give one Luck Hit, and this many Hits in all."""
    return (1, 10, *(1,) * (hits - 1), *(10,) * (4 - hits))


def rex(board):
    condition = board.condition(REX)
    return condition.harm, condition.injuries


def option_ids(board):
    return [option.id for option in figures.options(board)]


def offered(board):
    return {offer.chem.id for offer in doses.offers(board)}


def refusal(board, name, subject):
    return moves(board).find(name, subject).restriction.reason


def test_a_weapon_builds_the_pool_with_the_targets_harm_and_asks_nothing_more():
    board = at_rex(marked(armed(), REX, harm=2))
    assert (figures.pool_of(board), option_ids(board)) == (Pool(6, 2, 6), [])
    assert [(s.label, s.value) for s in figures.pool_size(board).steps] == [
        ("Gun", 4),
        ("target’s Harm", 2),
    ]


def test_aim():
    board = made(at_rex(armed(("Aim", 2))), "option", "aim")
    assert figures.pool_of(board).dice == 6
    assert made(board, "roll", faces=(10,) * 6).condition(ADA).fatigue == 2
    assert "no Fatigue to spare" in refusal(
        at_rex(made(armed(("Aim", 2)), "move")), "option", "aim"
    )


def test_storm():
    board = at_rex(armed(("storm", 3)))
    assert [figures.pool_of(b).dice for b in (board, made(board, "option", "storm"))] == [4, 7]


@pytest.mark.parametrize(("traits", "dice"), [((), 4), (("Wind up",), 5)])
def test_moving_into_engagement_and_wind_up(traits, dice):
    board = at_rex(made(armed(*traits, test="3S"), "move"), "melee")
    assert figures.pool_of(board).dice == dice
    assert figures.pool_of(made(board, "option", "charge")).dice == 3


def test_a_model_that_began_engaged_is_not_asked_whether_it_moved():
    board = marks.engage(turns.hand_over(turns.end_turn(armed(test="3S"))), ADA, True)
    assert option_ids(at_rex(turns.pick(board, ADA), "melee")) == []


def test_unwieldy_loses_every_bonus_die_until_whiskey_gives_the_strength():
    board = armed(("Unwieldy", 6), test="4S", held={"psycho": 1, "whiskey": 1})
    board = at_rex(made(marked(board, REX, harm=1), "move"), "melee")
    assert (figures.pool_of(board).dice, offered(board), option_ids(board)) == (4, {"whiskey"}, [])
    board = doses.spend(board, "whiskey", ADA)
    assert (figures.pool_of(board), offered(board)) == (Pool(6, 2, 7), {"psycho"})
    assert figures.pool_of(at_rex(marked(armed(("Unwieldy", 5)), REX, harm=1))).dice == 5


@pytest.mark.parametrize("trait", [("Area", 2), "Pulse"])
def test_area_is_one_roll_without_bonus_dice_for_several_targets(trait):
    board = armed(trait, ("Storm", 1), held={"psycho": 1, "psycho-jet": 1, "steady": 1})
    board = made(made(at_rex(marked(board, REX, harm=2)), "aim", SAL), "aim_unseen", 1)
    board = made(board, "aimed")
    assert (figures.pool_of(board).dice, option_ids(board)) == (4, [])
    assert offered(board) == {"steady", "psycho-jet"}  # which still gives back the Fatigue
    board = made(made(board, "roll", faces=(10, 10, 1, 1)), "resolve")
    assert [event.damage for event in board.events if isinstance(event, Damaged)] == [
        Damage(harm=1),
        Damage(harm=1),
        Damage(incapacitated=True),
    ]


def test_an_areas_effects_are_rolled_for_each_target_and_confusion_waits_for_the_last():
    board = made(made(at_rex(armed(("Area", 1), ("Ignite", 1))), "aim", SAL), "aimed")
    board = made(made(board, "roll", faces=(*lucky(3), 4, 5)), "resolve")
    assert (rex(board), board.condition(SAL).out) == ((1, 1), "incapacitated")
    assert confusion.untested(board, 1) == (REX,)


def test_one_attack_a_turn_or_two_with_a_fast_weapon():
    assert "already attacked" in refusal(shot(armed(), *MISS), "ranged", (ADA, 0))
    twice = marked(shot(shot(armed("Fast"), *MISS), *MISS), ADA, fatigue=0)
    assert "already attacked" in refusal(twice, "ranged", (ADA, 0))
    board = ada_active(reds(weapons=(weapon(), weapon("4P", "Fast"))))
    assert "already attacked" in refusal(shot(board, *MISS), "ranged", (ADA, 1))


@pytest.mark.parametrize(
    ("traits", "next_turn", "after_the_round"),
    [((), True, True), (("Slow",), False, True), (("One And Done",), False, False)],
)
def test_slow_and_one_and_done(traits, next_turn, after_the_round):
    def ready(board):
        return not attacks.begin_restriction(turns.pick(board, ADA, anyway=True), ADA, "ranged", 0)

    board = turns.end_turn(shot(armed(*traits), *MISS))
    assert (ready(board), ready(next_round(board))) == (next_turn, after_the_round)
    assert attacks.begin(turns.pick(board, ADA, True), ADA, "ranged", 0, anyway=True).game.test


def test_irradiate():
    board = shot(armed("Irradiate"), *MISS)
    assert (board.game.radiation_tokens, board.condition(REX).radiation) == (1, 1)


def test_non_lethal():
    board = armed("Non-Lethal", ("Poison", 1), rex={"endurance": 1})
    assert rex(shot(board, *lucky(4), 10)) == (2, 0)
    board = at_rex(marked(board, REX, harm=3))
    assert attack_odds(figures.pool_of(board), figures.defenders(board)[0])["nothing"] == 1


def test_big_swing_costs_a_fatigue_and_adds_no_dice():
    board = marks.engage(armed(("Big Swing", 6), test="4S"), ADA, True)
    board = made(at_rex(board, "melee"), "option", "big-swing")
    assert made(board, "roll", faces=MISS).condition(ADA).fatigue == 2


def test_a_weapon_with_no_test_can_be_used_with_no_roll():
    board = made(made(armed("One and Done", test="0P"), "ranged", (ADA, 0)), "no_roll")
    assert (board.game.test, board.condition(ADA).fatigue) == (None, 1)
    assert "already used this Game" in refusal(board, "ranged", (ADA, 0))


@pytest.mark.parametrize(
    ("criticals", "harm", "hits", "dice", "after"),
    [
        (["Pierce"], 0, 2, (), (1, 1)),
        (["Pierce"], 0, 1, (), (1, 0)),
        ([("Ignite", 2)], 0, 1, (5, 10), (1, 1)),
        ([("Ignite", 2)], 0, 1, (4, 10), (1, 0)),
        (["Maim"], 0, 1, (), (2, 0)),
        (["Maim"], 2, 1, (), (3, 0)),
        ([("Poison", 3)], 0, 1, (3, 4, 10), (3, 0)),
        ([("Tranquilize", 2)], 1, 1, (4, 4), (3, 1)),
        (["Showstopper"], 3, 3, (), (3, 2)),
        (["Showstopper"], 3, 2, (), (3, 1)),
        (["Showstopper", "Maim"], 2, 3, (), (3, 2)),
    ],
)
def test_critical_effects_on_harm_and_injuries(criticals, harm, hits, dice, after):
    board = marked(armed(*criticals, rex={"health": 5}), REX, harm=harm)
    assert rex(shot(board, *lucky(hits), *(10,) * harm, *dice)) == after


def melting(**held):
    """Rex, who had 1 Harm and takes another, owes 2E with one Luck die, and needs 2 Hits."""
    board = ada_active(reds(weapons=(weapon("4P", "Meltdown"),)), blues(held, health=5))
    return made(at_rex(marked(board, REX, harm=1)), "roll", faces=(*lucky(1), 10))


@pytest.mark.parametrize(("dice", "hits", "after"), [((10, 3), 1, (2, 1)), ((3, 3, 10), 2, (2, 0))])
def test_meltdown_is_rolled_or_given_in_one_answer(dice, hits, after):
    board = melting()
    assert [move.subject for move in moves(board).named("test_hits")] == [0, 1, 2, 3]
    assert not moves(board).find("resolve")
    for tested in (made(board, "take_test", faces=dice), made(board, "test_hits", hits)):
        assert rex(made(tested, "resolve")) == after


def test_chems_help_the_meltdown_test_but_not_against_the_shot():
    board = melting(whiskey=1, buffout=1, psycho=1, **{"day-tripper": 2})
    assert offered(board) == {"whiskey", "day-tripper"}
    board = doses.spend(doses.spend(board, "whiskey", REX), "day-tripper", REX)
    assert (doses.pool_in_hand(board), figures.defenders(board)[0].endurance) == (Pool(2, 2, 5), 3)
    assert offered(board) == set()  # both dice are Luck dice already
    board = made(made(board, "take_test", faces=(5, 5, 10, 10)), "resolve")
    assert (rex(board), board.condition(REX).effects) == ((2, 0), ())


@pytest.mark.parametrize("side", [0, 1])
def test_an_injury_can_fell_a_target_on_another_phone_and_counts_for_the_quest(side):
    quest = Quest(goals=(Goal(5, "takedowns"),))
    crews = [replace(blues(), quest=quest)] * 2
    crews[side] = replace(reds(weapons=(weapon(),)), quest=quest)
    ada = ModelRef(side, "ada")
    board = made(turns.pick(playing(*crews), ada, anyway=True), "ranged", (ada, 0))
    board = made(board, "aim_unseen", 3)
    assert not moves(made(board, "roll", faces=lucky(2))).named("falls")
    board = made(made(made(board, "roll", faces=lucky(3)), "falls", 0), "resolve")
    assert [crew.quest.goals[0].count for crew in board.crews] == [side == 0, side == 1]


def test_felling_a_friend_counts_for_no_quest():
    board = playing(reds(), replace(blues(), quest=Quest(goals=(Goal(5, "takedowns"),))))
    assert marks.incapacitate(board, BO, by=ADA).crews == board.crews
    assert marks.incapacitate(board, BO, by=REX).crews[1].quest.goals[0].count == 1


def test_a_gun_of_no_stated_type_is_not_for_brawls():
    board = ada_active(reds(weapons=(replace(weapon("4P"), type=""),)))
    assert [move.subject for move in moves(board).named("melee")] == [(ADA, MAKESHIFT)]


def test_no_luck_hit_means_no_effect_and_no_dice_for_it():
    assert rex(shot(armed("Pierce", "Maim", ("Poison", 2)), 10, 10, 1, 1)) == (1, 0)


@pytest.mark.parametrize(("dice", "fatigue"), [((4, 4), 0), ((4, 5), 1), ((9, 9), 1)])
def test_suppress(dice, fatigue):
    assert shot(armed(("Suppress", 2)), *lucky(1), *dice).condition(REX).fatigue == fatigue


def test_pushback():
    assert shot(armed(("Pushback", 3)), *lucky(1), 4, 5, 10).events[-1].damage.inches == 2


def test_a_correction_that_leaves_the_target_standing_calls_for_the_effects_dice():
    board = made(at_rex(armed(("Poison", 1), rex={"endurance": 2})), "roll", faces=lucky(4))
    assert rex(made(corrections.adjust(board, "hits", 1), "resolve", faces=(9,))) == (2, 0)


def test_traits_and_effects_can_be_overruled_for_one_attack():
    board = made(
        at_rex(marked(armed(("Unwieldy", 9), "Maim"), REX, harm=1)), "overrule", "unwieldy"
    )
    board = made(made(board, "roll", faces=(*lucky(1), 10)), "overrule", "maim")
    assert rex(made(board, "resolve")) == (2, 0)


def test_the_luck_dice_can_be_left_out():
    assert figures.pool_of(made(at_rex(armed()), "option", "no-luck")) == Pool(4, 0, 6)


def test_an_unknown_trait_changes_nothing():
    board = at_rex(armed("Bladed", ("Hum", 3)))
    assert (figures.pool_of(board), corrections.overrulable(board)) == (Pool(4, 2, 6), ())


def test_nothing_is_rolled_before_the_target_is_chosen():
    with pytest.raises(Refused, match="target"):
        attacks.roll(made(armed(), "ranged", (ADA, 0)), Typed(()))


def brute_force(board):
    """Play the Attack for every way that each of its dice can fall, and weigh the outcomes."""
    found, waiting = Counter(), [((), Fraction(1))]
    while waiting:
        answers, chance = waiting.pop()
        dice = Typed(answers)
        try:
            done = attacks.resolve(attacks.roll(board, dice), dice)
        except DiceNeeded as needed:
            ask = needed.asks[0]
            # Only the side of the threshold matters, so a 1 and a 10 stand for the faces there.
            weight = {1: Fraction(ask.hit_on, 10), 10: Fraction(10 - ask.hit_on, 10)}
            rolls = Counter()
            for faces in product(weight, repeat=ask.count):
                rolls[ask.showing(sorted(faces))] += prod(weight[face] for face in faces)
            waiting += [((*answers, roll), chance * share) for roll, share in rolls.items()]
        else:
            before, after = board.condition(REX), done.condition(REX)
            hurt = "injury" if after.injuries else "harm" if after.harm > before.harm else "nothing"
            found[after.out or hurt] += chance
    return found


@pytest.mark.parametrize("harm", [0, 2, 3])
@pytest.mark.parametrize(
    "abilities",
    [
        (),
        ("Pierce", ("Suppress", 1), ("Pushback", 1)),
        (("Ignite", 2), "Showstopper", "Maim"),
        (("Poison", 2), "Meltdown"),
        ("Non-Lethal", ("Tranquilize", 1)),
    ],
)
def test_odds_equal_playing_out_every_roll(abilities, harm):
    board = at_rex(marked(armed(*abilities, test="2P"), REX, harm=harm))
    odds = attack_odds(figures.pool_of(board), figures.defenders(board)[0])
    assert +Counter(odds) == brute_force(board)
