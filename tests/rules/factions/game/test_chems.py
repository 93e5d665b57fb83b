"""Each chem: when it is offered, when it is not, what it does and when that ends."""

from dataclasses import replace

import pytest
from loaded_dice import Loaded
from skirmish_boards import (
    ADA,
    BO,
    REX,
    ada_active,
    aimed,
    blues,
    marked,
    next_round,
    playing,
    reds,
    resolved,
    set_up,
)

from pickings.errors import Refused
from pickings.factions.chems import CHEMS
from pickings.factions.crews.book import Book
from pickings.factions.crews.history import Meaning
from pickings.factions.game import (
    actions,
    attacks,
    confusion,
    corrections,
    doses,
    marks,
    rummaging,
    turns,
)
from pickings.factions.game.attack_figures import defenders, pool_of
from pickings.factions.game.events import DoseReturned
from pickings.factions.game.pools import Pool
from pickings.factions.game.profiles import profile
from pickings.factions.game.state import Target
from pickings.factions.rummage import steps
from pickings.factions.season import injuries, result

EVERYTHING = dict.fromkeys(CHEMS, 2)


def offered(board):
    found = {
        offer.chem.id
        for offer in (*doses.offers(board), *injuries.offers(board))
        if not offer.restriction
    }
    if board.game.rummage:
        found |= {chem.id for chem in steps.die_setters(rummaging.under_way(board))}
    return found


def worn(**ada):
    """Ada could use anything: she is tired, harmed and near radiation."""
    board = playing(reds(EVERYTHING, **ada))
    return marked(board, ADA, fatigue=1, harm=3, radiation=1)


def picked(**ada):
    return turns.pick(worn(**ada), ADA)


def building(kind, statistic=None, **ada):
    begin = attacks.begin if kind == "test" else aimed
    board = begin(picked(**ada), ADA, kind)
    return corrections.choose_statistic(board, statistic) if statistic else board


def missed(board):
    return attacks.roll(board, Loaded(*[10] * 20))


def targeted():
    board = turns.pick(turns.pass_round(worn()), REX)
    return aimed(board, REX, "melee", ADA)


def confused():
    return confusion.begin(turns.pass_round(worn()), ADA)


def casualty():
    board = injuries.tick(result.close(turns.end_game(worn(), anyway=True), 0), ADA, True)
    return injuries.say(board, ADA, "aftermath", Meaning("serious"), Book("book"))[0]


def injured():
    return injuries.roll(casualty(), ADA, Loaded(3), Book("book"), {}.get)


POOL = {"day-tripper", "med-x"}
ATTACK = POOL | {"psycho", "psycho-jet"}
MOMENTS = {
    "set-up": (lambda: set_up(reds(EVERYTHING)), set()),
    "before picking": (worn, {"jet"}),
    "the opponent's Turn": (lambda: turns.hand_over(worn()), set()),
    "all passed": (lambda: turns.pass_round(turns.pass_round(worn())), set()),
    "picking": (picked, {"nuka-cola", "stimpak", "nuka-cola-dark", "daddy-o", "med-x", "rad-x"}),
    "after an Action": (lambda: actions.other_action(picked()), {"med-x", "rad-x"}),
    "before a Rummage": (lambda: rummaging.begin(picked()), {"calmex", "med-x"}),
    "melee": (lambda: building("melee"), ATTACK | {"whiskey"}),
    "melee on Perception": (lambda: building("melee", "perception"), ATTACK),
    "ranged": (lambda: building("ranged"), ATTACK | {"steady"}),
    "ranged on Strength": (lambda: building("ranged", "strength"), ATTACK | {"whiskey"}),
    "Endurance Test": (lambda: building("test", "endurance"), POOL | {"whiskey"}),
    "Perception Test": (lambda: building("test", "perception"), POOL),
    "rolled Attack": (lambda: missed(building("ranged")), {"med-x"}),
    "failed plain Test": (lambda: missed(building("test", "intelligence")), {"med-x"}),
    "targeted": (targeted, {"buffout"}),
    "already hit": (lambda: missed(targeted()), set()),
    "incoming": (lambda: attacks.begin(worn(), ADA, "incoming"), {"buffout"}),
    "failed Confusion": (lambda: missed(confused()), {"mentats"}),
    "passed Confusion": (lambda: attacks.roll(confused(), Loaded(1, 10, 10)), set()),
    "injury to roll": (casualty, set()),
    "injury rolled": (injured, {"hydra"}),
    "Story Actions": (lambda: injuries.close(injured(), 0, "", anyway=True), set()),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_each_moment_offers_exactly_its_chems_and_refuses_the_rest(moment):
    make, expected = MOMENTS[moment]
    board = make()
    spend = injuries.spend if board.game.phase == "story" else doses.spend
    assert offered(board) == expected
    for chem in CHEMS:
        if chem in expected - {"calmex"}:
            assert spend(board, chem, ADA).crew(0).doses == EVERYTHING | {chem: 1}
        else:
            with pytest.raises(Refused):
                spend(board, chem, ADA, anyway=True)
    assert not offered(board.with_crew(replace(board.crew(0), doses={})))


def test_all_sixteen_have_a_moment():
    assert len(set().union(*(chems for _, chems in MOMENTS.values()))) == 16


def test_rad_x():
    board = picked()
    assert profile(board, ADA).figure("endurance").value == 3
    assert "rad-x" not in offered(marks.mark(board, ADA, "radiation", 0))
    assert "rad-x" not in offered(picked(perks=("rad-resistant",)))
    board = marked(doses.spend(board, "rad-x", ADA), BO, radiation=1)
    assert (board.active, board.game.turn) == (None, 1)
    assert [profile(board, who).figure("endurance").value for who in (ADA, BO)] == [4, 3]
    assert "rad-x" not in offered(turns.pick(turns.pass_round(board), ADA))
    assert profile(next_round(board), ADA).figure("endurance").value == 3


@pytest.mark.parametrize(
    ("chem", "kind", "statistic", "before", "once", "twice"),
    [
        ("psycho", "melee", None, Pool(3, 2, 5), Pool(5, 2, 5), Pool(7, 2, 5)),
        ("psycho-jet", "ranged", None, Pool(3, 2, 6), Pool(5, 2, 6), Pool(7, 2, 6)),
        ("steady", "ranged", None, Pool(3, 2, 6), Pool(3, 2, 7), Pool(3, 2, 8)),
        ("whiskey", "melee", None, Pool(3, 2, 5), Pool(3, 2, 7), Pool(3, 2, 9)),
        ("whiskey", "test", "endurance", Pool(3, 2, 3), Pool(3, 2, 5), Pool(3, 2, 7)),
    ],
)
def test_pool_chems_stack_and_end_with_the_roll(chem, kind, statistic, before, once, twice):
    board = building(kind, statistic)
    for pool in (before, once):
        assert pool_of(board) == pool
        board = doses.spend(board, chem, ADA)
    assert pool_of(board) == twice
    assert resolved(missed(board)).condition(ADA).effects == ()


def test_whiskey_raises_only_the_statistic_tested_which_is_then_fixed():
    board = doses.spend(building("melee"), "whiskey", ADA)
    assert [profile(board, ADA).figure(name).value for name in ("strength", "endurance")] == [7, 3]
    with pytest.raises(Refused, match="Whiskey"):
        corrections.choose_statistic(board, "agility")


def test_psycho_jet_gives_back_the_attacks_fatigue_afterwards_and_psycho_does_not():
    for chem, fatigue in (("psycho-jet", 1), ("psycho", 2)):
        board = missed(doses.spend(building("melee"), chem, ADA))
        assert board.condition(ADA).fatigue == 2
        assert resolved(board).condition(ADA).fatigue == fatigue


def test_day_tripper():
    board = doses.spend(corrections.adjust(building("test"), "size", 4), "day-tripper", ADA)
    assert pool_of(board) == Pool(4, 4, 5)
    assert "day-tripper" not in offered(board)  # every die is lucky already
    assert profile(resolved(missed(board)), ADA).figure("luck").value == 2


@pytest.mark.parametrize(("chem", "luck"), [("nuka-cola", 2), ("nuka-cola-dark", 3)])
def test_the_colas_last_the_turn(chem, luck):
    board = attacks.begin(doses.spend(picked(), chem, ADA), ADA, "test")
    board = resolved(missed(board))
    assert (profile(board, ADA).control_area.value, profile(board, ADA).figure("luck").value) == (
        8,
        luck,
    )
    board = turns.end_turn(board)
    assert (profile(board, ADA).control_area.value, profile(board, ADA).figure("luck").value) == (
        5,
        2,
    )


def test_stimpak():
    board = doses.spend(picked(), "stimpak", ADA)
    assert board.condition(ADA).harm == 1
    assert doses.spend(board, "stimpak", ADA).condition(ADA).harm == 0
    assert "stimpak" not in offered(marks.mark(board, ADA, "harm", 0))


def test_jet():
    board = marked(marked(worn(), BO, fatigue=2), REX, fatigue=1)
    assert [offer.who for offer in doses.offers(board)] == [ADA, BO]
    board = doses.spend(board, "jet", BO)
    assert [board.condition(who).fatigue for who in (ADA, BO)] == [1, 1]


def test_med_x():
    board = next_round(doses.spend(picked(), "med-x", ADA))
    assert profile(board, ADA).health == 3
    assert not marks.mark(board, ADA, "injuries", 2).condition(ADA).out
    assert profile(turns.end_game(board, anyway=True), ADA).health == 2


def test_daddy_o():
    board = doses.spend(doses.spend(picked(), "nuka-cola", ADA), "daddy-o", ADA)
    assert profile(board, ADA).control_area.value == 13
    assert "daddy-o" not in offered(board)
    board = next_round(board)
    assert profile(board, ADA).control_area.value == 10
    assert profile(turns.end_game(board, anyway=True), ADA).control_area.value == 5


def test_buffout():
    board = doses.spend(targeted(), "buffout", ADA)
    assert defenders(board)[0].endurance == 5  # 4, +2, less 1 for radiation
    with pytest.raises(Refused, match="Buffout"):
        attacks.aim(board, Target(BO))
    assert profile(resolved(missed(board)), ADA).figure("endurance").value == 3


def test_mentats():
    board = doses.spend(missed(confused()), "mentats", ADA)
    assert board.game.test is None
    assert board.condition(ADA) == worn().condition(ADA)


def test_calmex():
    one = steps.set_die(steps.quick(reds({"calmex": 3})), "calmex", 10)
    now = steps.roll(one, Loaded(8))
    assert (now.rummage.faces, now.crew.doses) == ((10, 8), {"calmex": 2})
    assert now.find.radiation
    assert (steps.die_setters(now), steps.rerollable(now.rummage)) == ((), (1,))
    assert steps.afresh(steps.take_caps(now, Loaded())).rummage.faces == ()
    both = steps.set_die(one, "calmex", 9).rummage
    assert (both.stage, both.faces, steps.rerollable(both)) == ("choosing", (10, 9), ())


def test_two_calmex_in_a_game_still_cost_the_fatigue():
    board = rummaging.begin(ada_active(reds({"calmex": 2})))
    for _ in range(2):
        board = rummaging.advance(board, steps.set_die(rummaging.under_way(board), "calmex", 9))
    assert board.condition(ADA).fatigue == 1


def test_a_machine_takes_chems_only_on_the_players_word():
    board = picked(perks=("machine",))
    assert not offered(board)
    with pytest.raises(Refused, match="Machine"):
        doses.spend(board, "stimpak", ADA)
    assert doses.spend(board, "stimpak", ADA, anyway=True).condition(ADA).harm == 1
    with pytest.raises(Refused, match="Machine"):
        steps.set_die(rummaging.under_way(rummaging.begin(board)), "calmex", 5)


def test_calling_off_an_attack_returns_both_crews_doses():
    board = ada_active(reds({"psycho-jet": 1}), blues({"buffout": 1}))
    board = aimed(board, ADA, "melee", REX)
    spent = doses.spend(doses.spend(board, "buffout", REX), "psycho-jet", ADA)
    back = attacks.call_off(spent)
    assert back.crews == board.crews
    assert back.events[-2:] == (DoseReturned("psycho-jet"), DoseReturned("buffout"))
    assert back.condition(ADA).effects == back.condition(REX).effects == ()


def test_a_dose_can_be_ended_early():
    board = marks.end_effect(doses.spend(picked(), "daddy-o", ADA), ADA, "daddy-o")
    assert profile(board, ADA).control_area.value == 5
