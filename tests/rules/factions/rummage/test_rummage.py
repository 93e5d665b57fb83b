from dataclasses import replace
from fractions import Fraction
from itertools import product

import icepool
import pytest
from loaded_dice import Loaded
from skirmish_boards import ADA, BO, ada_active, changed, playing, reds

from pickings import factions
from pickings.errors import Invalid, Refused
from pickings.factions.crews.book import AttachedTable
from pickings.factions.crews.crew import shareable
from pickings.factions.crews.roster import with_model
from pickings.factions.crews.stash import MOST_IN_STASH, Stash
from pickings.factions.game import counts, marks, rummaging, turns
from pickings.factions.rummage import prices, steps
from pickings.factions.rummage.events import TokenSearched
from pickings.factions.rummage.finds import rummage_odds

COSTS = {"Rad-X": 5, "Psycho": 6, "Nuka-Cola": 8, "Stimpak": 9, "Steady": 10, "Jet": 15}
RARE_TABLE = ["psycho-jet", "whiskey", "med-x", "nuka-cola-dark", "day-tripper"]
RARE_TABLE += ["buffout", "mentats", "hydra", "calmex", "daddy-o"]
ALL_ROLLS = list(product(range(1, 11), repeat=2))


def rolled(first, second, crew=None):
    ready = steps.afresh(steps.quick(crew or reds()), "ada")
    return steps.roll(ready, Loaded(first, second))


def step(board, rule, *args, **options):
    return rummaging.advance(board, rule(rummaging.under_way(board), *args, **options))


def rummaged(board, first, second, anyway=False):
    board = step(rummaging.begin(board, anyway), steps.roll, Loaded(first, second))
    return step(board, steps.take_caps, Loaded())


@pytest.mark.parametrize(("a", "b"), ALL_ROLLS)
def test_every_roll_offers_and_accepts_exactly_what_the_text_says(a, b):
    find, now = factions.rummage_options(a, b), rolled(a, b)
    affordable = [name for name, cost in COSTS.items() if cost <= a + b]
    assert [chem.name for chem in find.chems] == affordable
    assert (find.caps, find.parts) == (max(a, b), min(a, b))
    assert (find.rare, find.radiation) == (a + b >= 18, 10 in (a, b))

    results = [steps.take_caps(now, Loaded())]
    assert results[0].crew.stash == Stash(caps=max(a, b), parts=min(a, b))
    for name in COSTS:
        if name in affordable:
            results.append(steps.take_chem(now, name.lower(), Loaded()))
            assert (results[-1].crew.doses, results[-1].crew.stash) == ({name.lower(): 1}, Stash())
        else:
            with pytest.raises(Refused, match="cannot find"):
                steps.take_chem(now, name.lower(), Loaded())
    if a + b >= 18:
        results.append(steps.take_rare(now, Loaded(10)))
    else:
        with pytest.raises(Refused, match="18 or more"):
            steps.take_rare(now, Loaded(10))
    assert {result.events[-1] for result in results} == {TokenSearched(10 in (a, b))}


def test_a_face_marked_zero_is_ten():
    assert factions.rummage_options(0, 9) == factions.rummage_options(9, 10)


@pytest.mark.parametrize("face", [11, -1, 2.0, "7", None, True])
def test_what_is_no_face_is_refused_in_words(face):
    with pytest.raises(ValueError, match="d10"):
        factions.rummage_options(3, face)


@pytest.mark.parametrize(("face", "chem"), list(enumerate(RARE_TABLE, 1)))
def test_the_rare_table(face, chem):
    assert steps.take_rare(rolled(9, 9), Loaded(face)).crew.doses == {chem: 1}


def test_the_choice_comes_after_the_roll_and_only_once():
    with pytest.raises(Refused):
        steps.take_caps(steps.quick(reds()), Loaded())
    with pytest.raises(Refused):
        steps.take_caps(steps.take_caps(rolled(3, 4), Loaded()), Loaded())
    with pytest.raises(Refused):
        steps.afresh(rolled(3, 4))


def test_a_rare_chem_cannot_be_chosen_by_name():
    with pytest.raises(Refused):
        steps.take_chem(rolled(10, 10), "hydra", Loaded())


def test_scouting_points_reroll_each_die_once():
    now = rolled(1, 2, reds(stash=Stash(scouting=3)))
    one = steps.reroll(now, (1,), Loaded(10))
    assert (one.rummage.faces, one.crew.stash.scouting) == ((1, 10), 2)
    assert steps.rerollable(one.rummage) == (0,)
    with pytest.raises(Refused, match="cannot be re-rolled"):
        steps.reroll(one, (1,), Loaded(5), anyway=True)
    both = steps.reroll(now, (0, 1), Loaded(7, 1))
    assert (both.rummage.faces, both.crew.stash.scouting) == ((7, 1), 1)


def test_a_reroll_without_points_needs_the_players_word():
    with pytest.raises(Refused, match="Scouting Point") as refusal:
        steps.reroll(rolled(10, 2), (0,), Loaded(5))
    assert refusal.value.rule == "F10"
    now = steps.reroll(rolled(10, 2), (0,), Loaded(5), anyway=True)
    assert (now.crew.stash.scouting, now.find.radiation) == (0, False)


def test_a_friendly_spotter_gives_one_free_reroll():
    crew = reds(stash=Stash(scouting=2), perks=("spotter",))
    assert rolled(1, 1, crew).rummage.spotters == ()  # nobody spots for themselves
    crew = with_model(crew, changed(crew.model("bo"), perks=("spotter",)))
    now = steps.reroll(rolled(1, 1, crew), (0,), Loaded(8), spotter=True)
    assert (now.rummage.faces, now.crew.stash.scouting) == ((8, 1), 2)
    assert steps.reroll_restriction(now, (1,), spotter=True).firm
    assert steps.reroll_restriction(now, (0,)).firm
    fallen = marks.incapacitate(ada_active(crew), BO)
    assert rummaging.under_way(rummaging.begin(fallen)).rummage.spotters == ()


def test_the_dose_limit_is_said_and_can_be_overruled():
    now = rolled(4, 4, reds({"psycho": 3}))
    with pytest.raises(Refused, match="limit is 3"):
        steps.take_chem(now, "psycho", Loaded())
    assert steps.take_chem(now, "psycho", Loaded(), anyway=True).crew.doses == {"psycho": 4}


def test_a_rare_chem_at_the_limit_is_kept_or_given_up():
    now = steps.take_rare(rolled(9, 9, reds({"hydra": 3})), Loaded(8))
    assert now.rummage.stage == "limit"
    assert steps.keep_rare(now, Loaded()).crew.doses == {"hydra": 4}
    given_up = steps.decline(now, Loaded())
    assert (given_up.crew.doses, given_up.rummage.stage) == ({"hydra": 3}, "done")


@pytest.mark.parametrize(
    ("perks", "caps", "parts"),
    [
        (("scrapper",), 14, 6),
        (("cap-collector",), 14, 3),
        (("scrapper", "cap-collector"), 28, 6),
        (("fortune-finder",), 17, 3),
        (("fortune-finder", "scrapper", "cap-collector"), 38, 6),
    ],
)
def test_perks_on_caps_and_parts(perks, caps, parts):
    done = steps.take_caps(rolled(3, 7, reds(perks=perks)), Loaded(10))
    assert done.crew.stash == Stash(caps, parts)
    assert done.events[-1] == TokenSearched()  # Fortune Finder's 10 is no radiation


def test_sticky_fingers_gives_one_more_common_chem_and_fortune_finder_pays_once():
    crew = reds(perks=("sticky-fingers", "fortune-finder"))
    now = steps.take_chem(rolled(2, 4, crew), "psycho", Loaded())
    with pytest.raises(Refused):
        steps.take_chem(now, "stimpak", Loaded(4))
    done = steps.take_chem(now, "rad-x", Loaded(4))
    assert (done.crew.doses, done.crew.stash) == ({"rad-x": 1, "psycho": 1}, Stash(caps=4))
    assert done.rummage.stage == "done"
    assert steps.take_rare(rolled(9, 9, crew), Loaded(1)).rummage.stage == "second"
    assert steps.take_caps(rolled(9, 9, crew), Loaded(1)).rummage.stage == "done"


def test_a_full_stash_takes_what_fits():
    now = rolled(9, 2, reds(stash=Stash(caps=MOST_IN_STASH - 1)))
    assert steps.take_caps(now, Loaded()).crew.stash == Stash(MOST_IN_STASH, 2)


def test_the_published_odds():
    odds = rummage_odds()
    assert [chance * 100 for _, chance in odds.chems] == [94, 90, 79, 72, 64, 21]
    assert (odds.no_chem * 100, odds.rare * 100, odds.radiation * 100) == (6, 6, 19)
    assert (odds.caps, odds.parts) == (Fraction("7.15"), Fraction("3.85"))


@pytest.mark.parametrize("face", [None, *range(1, 11)])
def test_odds_for_a_model_equal_icepool(face):
    first, second = icepool.Die([face]) if face else icepool.d10, icepool.d10
    odds = rummage_odds((face,) if face else (), ("scrapper", "cap-collector", "fortune-finder"))
    for chem, chance in odds.chems:
        assert chance == (first + second).probability(">=", COSTS[chem.name])
    assert odds.rare == (first + second).probability(">=", 18)
    assert odds.radiation == icepool.highest(first, second).probability(10)
    assert odds.caps == (icepool.highest(first, second) * 4 + icepool.d10).mean()
    assert odds.parts == (icepool.lowest(first, second) * 2).mean()


def test_a_rummage_costs_fatigue_and_a_token():
    board = rummaged(ada_active(), 3, 4)
    assert (board.game.search_tokens, board.game.radiation_tokens) == (4, 0)
    board = rummaged(board, 10, 4)
    assert (board.game.search_tokens, board.game.radiation_tokens) == (3, 1)
    assert (board.condition(ADA).fatigue, board.condition(ADA).radiation) == (2, 1)
    assert (board.side(0).rummages, board.side(0).found.caps) == (2, 14)


def test_source_rules_cannot_be_overruled():
    for board, reason in (
        (playing(), "Active model"),
        (marks.engage(ada_active(), ADA, True), "Ada is Engaged"),
        (counts.set_count(ada_active(), "search_tokens", 0), "No Search Token"),
    ):
        with pytest.raises(Refused, match=reason) as refusal:
            rummaging.begin(board, anyway=True)
        assert refusal.value.rule == "F1"


def test_becoming_engaged_before_the_roll_still_stops_it():
    board = marks.engage(rummaging.begin(ada_active()), ADA, True)
    with pytest.raises(Refused, match="Engaged"):
        step(board, steps.roll, Loaded(1, 1))


def test_an_unfit_model_rummages_only_on_the_players_word():
    tired, fallen = (
        marks.mark(ada_active(), ADA, "fatigue", 2),
        marks.incapacitate(ada_active(), ADA),
    )
    for board in (tired, fallen):
        with pytest.raises(Refused) as refusal:
            rummaging.begin(board)
        assert refusal.value.rule == "F9"
        assert rummaged(board, 2, 1, anyway=True).crew(0).stash == Stash(2, 1)


def test_strong_back_is_free_once_a_turn():
    board = rummaged(ada_active(reds(perks=("strong-back",))), 1, 1)
    assert board.condition(ADA).fatigue == 0
    board = rummaged(board, 1, 1)
    assert board.condition(ADA).fatigue == 1
    board = turns.pick(turns.pass_round(turns.end_turn(board)), ADA)
    assert rummaged(board, 1, 1).condition(ADA).fatigue == 1


def test_calling_off_a_rummage_returns_its_dose_but_a_rolled_one_must_be_finished():
    board = step(rummaging.begin(ada_active(reds({"calmex": 1}))), steps.set_die, "calmex", 9)
    assert rummaging.put_away(board).crew(0).doses == {"calmex": 1}
    board = step(board, steps.roll, Loaded(3))
    for rule in (rummaging.put_away, turns.end_turn):
        with pytest.raises(Refused):
            rule(board)


def test_a_saved_rummage_must_make_sense():
    saved = rolled(3, 4).rummage
    for changes in ({"faces": (3,)}, {"stage": "ready"}, {"stage": "limit"}, {"faces": (0, 1)}):
        with pytest.raises(Invalid):
            replace(saved, **changes)


def test_a_shared_crew_carries_nothing_of_this_device():
    crew = reds({"jet": 1}, Stash(caps=3))
    busy = replace(crew, rummage=rolled(1, 2).rummage, tables={"serious": AttachedTable("t", "T")})
    assert shareable(busy) == crew


def test_a_cap_collector_serves_the_whole_crew_unless_absent():
    def caps(**bo):
        crew = reds(perks=("scrapper",))
        crew = with_model(crew, changed(crew.model("bo"), ("cap-collector",), **bo))
        now = steps.take_caps(rolled(3, 7, crew), Loaded())
        return now.crew.stash.caps, prices.sale_price(prices.crew_perks(crew))

    assert (caps(), caps(state="absent")) == ((28, 30), (14, 15))


def test_two_cap_collectors_double_once():
    crew = reds(perks=("cap-collector",))
    crew = with_model(crew, changed(crew.model("bo"), ("cap-collector",)))
    assert steps.take_caps(rolled(3, 7, crew), Loaded()).crew.stash.caps == 14


def test_a_personal_stash_takes_three_off_every_common_chem():
    crew = with_model(reds(), changed(reds().model("cy"), ("personal-stash",)))
    for a, b in ALL_ROLLS:
        find = rolled(a, b, crew).find
        assert [c.name for c in find.chems] == [n for n, cost in COSTS.items() if cost - 3 <= a + b]
        assert find.rare == (a + b >= 18)
    odds = rummage_odds((), ("personal-stash",))
    assert [chance * 100 for _, chance in odds.chems] == [100, 99, 94, 90, 85, 45]


def test_a_perk_taken_off_the_model_pays_no_more():
    ready = steps.afresh(steps.quick(reds(perks=("scrapper",))), "ada")
    for saved in (ready.rummage, steps.roll(ready, Loaded(3, 7)).rummage):
        now = steps.quick(replace(reds(), rummage=saved))
        now = steps.roll(now, Loaded(3, 7)) if saved.stage == "ready" else now
        assert steps.take_caps(now, Loaded()).crew.stash == Stash(7, 3)


def test_a_perk_can_be_overruled_for_one_rummage():
    now = steps.overrule(rolled(3, 7, reds(perks=("scrapper",))), "scrapper")
    assert steps.take_caps(now, Loaded()).crew.stash == Stash(7, 3)
    assert steps.take_caps(steps.overrule(now, "scrapper"), Loaded()).crew.stash == Stash(14, 6)
