from dataclasses import replace

import pytest
from skirmish_boards import (
    ADA,
    BO,
    REX,
    SAL,
    ada_active,
    aimed,
    blues,
    next_round,
    playing,
    reds,
    set_up,
    weapon,
)

from pickings.errors import Invalid, Refused
from pickings.factions.crews.roster import without_model
from pickings.factions.crews.stash import Stash
from pickings.factions.game import (
    actions,
    attacks,
    counts,
    doses,
    marks,
    turns,
)
from pickings.factions.game.loading import load_board
from pickings.factions.season import setup


def test_buying_chems():
    board = setup.buy(set_up(reds(stash=Stash(caps=20))), 0, "jet")
    assert (board.crew(0).doses, board.crew(0).stash.caps) == ({"jet": 1}, 5)
    with pytest.raises(Refused, match="costs 6 Caps"):
        setup.buy(board, 0, "psycho")
    assert setup.buy(board, 0, "psycho", anyway=True).crew(0).stash.caps == 5
    assert setup.buy(board, 0, "rad-x").crew(0).stash.caps == 0
    with pytest.raises(Refused, match="Rare"):
        setup.buy(board, 0, "hydra")
    with pytest.raises(Refused):
        setup.buy(setup.start(board), 0, "rad-x")
    with pytest.raises(Refused, match="limit"):
        setup.buy(set_up(reds({"jet": 3}, Stash(caps=20))), 0, "jet")


def test_an_unusual_number_of_tokens_needs_the_players_word():
    board = set_up(reds())
    assert (board.game.rounds, board.game.search_tokens) == (4, 5)
    board = counts.set_count(board, "search_tokens", 7)
    with pytest.raises(Refused, match="3 to 6"):
        setup.start(board)
    assert setup.start(board, anyway=True).game.phase == "play"


def test_a_crew_cannot_play_itself():
    with pytest.raises(Invalid):
        set_up(reds(), reds())


def test_crews_alternate_until_both_pass():
    board = turns.end_turn(actions.other_action(ada_active()))
    with pytest.raises(Refused, match="belongs to Blues"):
        turns.pick(board, BO)
    assert turns.pick(board, BO, anyway=True).game.turn == 0
    board = turns.end_turn(turns.pick(turns.pass_round(board), BO))
    assert board.game.turn == 0
    with pytest.raises(Refused, match="passed"):
        turns.end_round(board)
    board = turns.end_round(turns.pass_round(marks.mark(board, ADA, "harm", 2)))
    assert (board.game.round, board.game.turn, board.game.all_passed) == (2, 1, False)
    assert (board.condition(ADA).fatigue, board.condition(ADA).harm) == (0, 2)


def test_two_actions_exhaust():
    board = actions.other_action(actions.other_action(ada_active()))
    with pytest.raises(Refused, match="Exhausted"):
        actions.other_action(board)
    assert actions.other_action(board, anyway=True).condition(ADA).fatigue == 2
    assert (
        "Exhausted" in turns.pick_restriction(turns.pass_round(turns.end_turn(board)), ADA).reason
    )


def test_the_game_ends_after_its_last_round_unless_the_player_plays_on():
    board = setup.start(set_up(reds()))
    for _ in range(3):
        assert turns.end_game_restriction(turns.pass_round(board))
        board = next_round(board)
    board = turns.pass_round(board)
    assert turns.end_game(board).game.phase == "story"
    with pytest.raises(Refused, match="the last"):
        turns.end_round(board)
    assert turns.end_round(board, anyway=True).game.rounds == 5


def test_harm_stops_at_the_models_limit():
    with pytest.raises(Invalid):
        marks.mark(playing(), ADA, "harm", 4)
    assert marks.mark(playing(reds(harm_limit=4)), ADA, "harm", 4).condition(ADA).harm == 4


def test_a_game_survives_losing_the_target_or_a_whole_crew():
    board = aimed(ada_active(reds({"psycho": 1})), ADA, "melee", REX)
    game = doses.spend(marks.mark(board, REX, "harm", 1), "psycho", ADA).game
    board = load_board(game, {"reds": reds(), "blues": without_model(blues(), "rex")}.get)
    assert (board.game.test, board.side(1).conditions, board.active) == (None, {}, ADA)
    assert board.condition(ADA).effects == ()
    board = load_board(game, {"blues": replace(blues(), name="Greens")}.get)
    assert (board.missing, board.active, board.game.name) == (("reds",), None, "Reds v Greens")
    assert turns.pick(turns.pass_round(board), SAL).active == SAL


def test_health_lowered_to_a_models_injuries_incapacitates_it():
    game = marks.mark(playing(), ADA, "injuries", 1).game
    board = load_board(game, {"reds": reds(health=1), "blues": blues()}.get)
    assert (board.condition(ADA).out, board.side(0).falls[0].name) == ("incapacitated", "Ada")


def test_a_game_cannot_have_fewer_rounds_than_it_has_played():
    board = counts.set_count(next_round(next_round(playing())), "rounds", 3)
    with pytest.raises(Refused, match="Round 3 already"):
        counts.set_count(board, "rounds", 2)


def test_an_attack_with_a_weapon_that_has_gone_is_dropped():
    game = attacks.begin(ada_active(reds(weapons=(weapon(),))), ADA, "ranged", 0).game
    assert load_board(game, {"reds": reds(), "blues": blues()}.get).game.test is None
