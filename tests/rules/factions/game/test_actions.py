"""The Actions of a Turn, and each perk that acts in a Game, against figures worked from its row."""

from dataclasses import replace

import pytest
from skirmish_boards import (
    ADA,
    BO,
    CY,
    REX,
    ada_active,
    aimed,
    blues,
    changed,
    made,
    marked,
    next_round,
    playing,
    reds,
    weapon,
)

from pickings.factions.game import attack_figures as figures
from pickings.factions.game import attacks, confusion, doses, marks
from pickings.factions.game.moves import moves
from pickings.factions.game.pools import Pool
from pickings.factions.game.profiles import profile
from pickings.factions.game.state import MAKESHIFT

GUN, CLUB = weapon("4P"), weapon("3S")


def legal(board):
    return {move.name for move in moves(board).legal} - {"test", "other_action", "end_turn"}


def attack(board, kind="ranged", index=0):
    return made(made(board, kind, (ADA, index)), "aim", REX)


def test_what_an_unengaged_and_an_engaged_model_may_do():
    board = marked(ada_active(reds(weapons=(GUN, CLUB))), ADA, harm=1)
    assert legal(board) == {"move", "hurry", "ranged", "patch_up", "rummage"}
    assert legal(marks.engage(board, ADA, True)) == {"move", "hurry", "melee"}
    assert legal(made(board, "move")) == {"move", "ranged", "melee", "patch_up", "rummage", "order"}
    assert legal(made(board, "hurry")) == {"order"}


def test_a_model_with_no_weapon_attacks_as_often_as_it_has_fatigue_and_engages_nobody():
    board = made(made(aimed(ada_active(), ADA, "melee", REX), "roll", faces=(10,) * 3), "resolve")
    assert {"melee", "ranged", "rummage"} <= legal(board)


def test_friends_follow_a_move_once_each():
    board = made(ada_active(), "move")
    board = made(made(board, "order", (BO, False)), "order", (CY, True))
    assert [board.condition(who).fatigue for who in (ADA, BO, CY)] == [1, 1, 2]
    assert "order" not in legal(board)
    assert "order" not in legal(made(made(ada_active(), "move"), "other_action"))


def test_a_brawl_engages_both_until_one_backs_off_or_falls():
    board = attack(made(ada_active(reds(weapons=(GUN,))), "move"), "melee", MAKESHIFT)
    assert figures.pool_of(board) == Pool(3, 2, 5)  # 2S, and one for moving in
    board = made(made(board, "roll", faces=(10,) * 3), "resolve")
    for after, engaged in (
        (board, True),
        (made(marked(board, ADA, fatigue=0), "move"), False),
        (marks.incapacitate(board, REX), False),
    ):
        assert [after.condition(who).engaged for who in (ADA, REX)] == [engaged] * 2


def test_patch_up_and_medic():
    board = made(marked(ada_active(), ADA, harm=3), "patch_up", ADA)
    assert (board.condition(ADA).harm, board.condition(ADA).fatigue) == (1, 1)
    assert not moves(marked(ada_active(), BO, harm=3)).find("patch_up", BO)
    board = marked(marked(ada_active(reds(perks=("medic",))), BO, harm=3), ADA, harm=3)
    board = made(made(board, "patch_up", BO), "patch_up", ADA)
    assert [board.condition(who).harm for who in (ADA, BO)] == [0, 0]


def test_cheater():
    assert "rummage" in legal(marks.engage(ada_active(reds(perks=("cheater",))), ADA, True))


def test_natural_leader():
    board = marks.incapacitate(playing(reds(perks=("natural-leader",), intelligence=7)), CY)
    assert confusion.untested(confusion.begin(board, ADA), 0) == (BO,)
    board = confusion.begin(board, BO)
    assert [figures.pool_of(b).hit_on for b in (board, made(board, "option", "leader"))] == [4, 7]


def test_a_machines_fall_confuses_nobody():
    assert not confusion.untested(marks.incapacitate(playing(reds(perks=("machine",))), ADA), 0)


@pytest.mark.parametrize(
    ("perk", "harm", "fatigue", "endurance"),
    [("burly", 4, 1, 2), ("hardy", 3, 0, 2), ("power-armor", 4, 0, 3), ("rad-resistant", 3, 1, 3)],
)
def test_burly_hardy_and_power_armor(perk, harm, fatigue, endurance):
    gun = weapon("1P", ("Suppress", 1))
    board = ada_active(reds(weapons=(gun,), luck=1), blues(perks=(perk,)))
    faces = (1, *(10,) * 4, *(10,) * fatigue)
    board = made(made(attack(marked(board, REX, harm=3)), "roll", faces=faces), "resolve")
    assert (board.condition(REX).harm, board.condition(REX).fatigue) == (harm, fatigue)
    assert profile(marked(board, REX, radiation=1), REX).figure("endurance").value == endurance


def test_hardy_pays_for_its_own_actions_but_not_for_confusion():
    board = ada_active(reds(perks=("hardy",)))
    assert made(board, "move").condition(ADA).fatigue == 1
    failed = made(confusion.begin(board, ADA), "roll", faces=(10, 10))
    assert made(failed, "falter").condition(ADA).fatigue == 0


def test_a_machine_is_immune_to_poison():
    board = ada_active(reds(weapons=(weapon("2P", ("Poison", 3)),)), blues(perks=("machine",)))
    assert made(made(attack(board), "roll", faces=(1, 10, 10)), "resolve").condition(REX).harm == 1


def test_inspirational():
    board = ada_active(reds({"daddy-o": 1}, perks=("inspirational",)))
    boards = (board, doses.spend(board, "daddy-o", ADA))
    assert [profile(b, ADA).control_area.value for b in boards] == [7, 12]


def test_lifegiver():
    board = marked(marked(playing(reds(perks=("lifegiver",))), ADA, harm=3), BO, harm=3)
    assert [next_round(board).condition(who).harm for who in (ADA, BO)] == [1, 3]


@pytest.mark.parametrize(("perk", "luck"), [("rifleman", [3, 2, 2]), ("big-leagues", [2, 2, 3])])
def test_luck_with_a_rifle_or_in_a_brawl(perk, luck):
    board = ada_active(reds(perks=(perk,), weapons=(GUN, weapon("4P", kind="pistol"), CLUB)))
    board = made(board, "move")
    attacks_ = (attack(board), attack(board, index=1), attack(board, "melee", 2))
    assert [figures.pool_of(one).luck for one in attacks_] == luck


@pytest.mark.parametrize(
    ("gun", "kind", "endurance", "counted"),
    [
        (GUN, "ranged", 5, 4),
        (GUN, "ranged", 4, 4),
        (CLUB, "melee", 5, 5),
        (weapon("4P", ("Area", 1)), "ranged", 5, 5),
        (weapon("4P", "Pierce"), "ranged", 5, 3),
    ],
)
def test_penetrator(gun, kind, endurance, counted):
    board = ada_active(reds(perks=("penetrator",), weapons=(gun,)), blues(endurance=endurance))
    assert figures.defenders(attack(made(board, "move"), kind))[0].pierced == counted


def test_better_criticals():
    gun = weapon("2P", ("Ignite", 1), "Meltdown")
    board = attack(ada_active(reds(perks=("better-criticals",), weapons=(gun,))))
    assert [effect.dice for effect in figures.defenders(board)[0].effects] == [3, 2]


@pytest.mark.parametrize("perk", ["partyboy", "partygirl"])
def test_a_chem_heals_a_partygoer(perk):
    def after(relief=None, **state):
        board = marked(ada_active(reds({"nuka-cola": 1}, perks=(perk,))), ADA, **state)
        board = doses.spend(board, "nuka-cola", ADA)
        condition = (made(board, "relieve", relief) if relief else board).condition(ADA)
        return condition.harm, condition.injuries

    assert after(harm=3) == after(injuries=1) == (0, 0)
    assert [after(one, harm=3, injuries=1) for one in ("harm", "injury")] == [(0, 1), (3, 0)]


def test_a_dose_that_healed_a_partygoer_is_not_returned():
    board = marked(ada_active(reds({"psycho": 1}, perks=("partyboy",))), ADA, harm=2)
    board = attacks.call_off(doses.spend(aimed(board, ADA, "ranged"), "psycho", ADA))
    assert (board.crew(0).doses, board.condition(ADA).harm) == ({}, 0)


def test_a_perk_can_be_overruled_for_an_attack_or_for_the_game():
    board = ada_active(reds(perks=("rifleman",), weapons=(GUN,)))
    assert figures.pool_of(made(attack(board), "overrule", "rifleman")).luck == 2
    assert figures.pool_of(attack(marks.overrule(board, ADA, "rifleman"))).luck == 2


def test_a_spotter_that_is_overruled_gives_no_reroll():
    crew = reds()
    crew = replace(crew, models=(crew.models[0], changed(crew.models[1], ("spotter",))))
    for waived in (False, True):
        board = marks.overrule(ada_active(crew), BO, "spotter") if waived else ada_active(crew)
        board = made(made(board, "rummage"), "rummage_step", ("roll", None), (1, 2))
        assert bool(board.game.rummage.spotters) != waived
