from dataclasses import replace

import pytest
from loaded_dice import Loaded
from skirmish_boards import ADA, BO, CY, REX, playing, reds, set_up

from pickings.dice import Formula
from pickings.errors import Refused
from pickings.factions.crews import roster
from pickings.factions.crews.abilities import Ability
from pickings.factions.crews.book import AttachedTable, Book, Price, Refit, TierLimits, joined
from pickings.factions.crews.history import Fate, Meaning
from pickings.factions.crews.model import Career, Model
from pickings.factions.crews.notation import read_weapon
from pickings.factions.crews.quests import Goal, Quest
from pickings.factions.crews.stash import Stash
from pickings.factions.game import marks, turns
from pickings.factions.game.profiles import profile
from pickings.factions.season import ending, injuries, lineup, result, setup, story_actions
from pickings.tables.table import Row, Table

BOOK = Book("book")
LIMP = Meaning("injured", "Limp", "agility", -1)
WOUNDS = Table("t", "Wounds", Formula.parse("2d4"), (Row(2, 5, "Limp", "slow"), Row(7, 8, "Scar")))


def fallen(crew=None):
    """Ada was Incapacitated, and the crew has reached its injuries."""
    board = marks.incapacitate(playing(crew), ADA, REX)
    return result.close(turns.end_game(board, anyway=True), 0)


def said(board, meaning, roll="aftermath", who=ADA):
    return injuries.say(board, who, roll, meaning, BOOK)[0]


def serious(crew=None):
    return said(fallen(crew), Meaning("serious"))


def rolled(board, *faces, book=BOOK, who=ADA, tables=()):
    return injuries.roll(board, who, Loaded(*faces), book, {t.id: t for t in tables}.get)


def casualty(board):
    return injuries.casualties(board, 0)[ADA]


def at_actions(crew=None, meaning=None):
    return injuries.close(said(fallen(crew), meaning or Meaning("unharmed")), 0, "May")


def finished(board):
    return ending.finish(story_actions.close(board, 0), 0, "May").crew(0)


def test_the_result_pays_once_it_is_closed_and_sets_the_other_crews():
    crew = replace(reds(), quest=Quest("", (Goal(2, "wins"),)))
    board = result.declare(
        turns.end_game(playing(crew), anyway=True), 0, "won", {"caps": 50, "xp": 2}
    )
    assert (board.crew(0).stash, board.side(1).story.result) == (Stash(), "lost")
    board = result.close(board, 0)
    assert (board.crew(0).stash, board.crew(0).quest.goals[0].count) == (Stash(50, xp=2), 1)
    with pytest.raises(Refused, match="not at that step"):
        result.close(board, 0)


def test_nobody_is_passed_over_in_silence():
    with pytest.raises(Refused, match="No result yet for Ada"):
        injuries.close(rolled(fallen(), 4), 0, "May")
    board = injuries.close(fallen(), 0, "May", anyway=True)
    assert board.side(0).story.fates == (Fate("Ada"),)


def test_an_injury_changes_its_statistic_in_later_games_and_shows_why():
    crew = finished(at_actions(meaning=LIMP))
    steps = profile(playing(crew), ADA).figure("agility").steps
    assert [(step.label, step.value) for step in steps] == [("profile", 3), ("Limp", -1)]
    assert crew.model("ada").career == Career(games=1, falls=1)


def test_healing_gives_back_only_what_an_injury_took():
    board = at_actions(reds(agility=1), replace(LIMP, change=-2))
    assert board.model(ADA).agility == 0
    assert story_actions.recuperate(board, ADA, 0, Price("recuperate")).model(ADA).agility == 1


@pytest.mark.parametrize(("outcome", "back"), [("absent", True), ("captured", False)])
def test_an_absent_model_misses_one_game_and_a_captured_one_every_game(outcome, back):
    second = set_up(finished(at_actions(meaning=Meaning(outcome))))
    assert second.roster(0) == (BO, CY)
    with pytest.raises(Refused, match="Ada is"):
        lineup.field(second, ADA, True)
    assert ADA in lineup.field(second, ADA, True, anyway=True).roster(0)
    after = result.close(turns.end_game(setup.start(second), anyway=True), 0)
    assert (ADA in set_up(after.crew(0)).roster(0), after.model(ADA).career.games) == (back, 1)


def test_the_dead_leave_the_roster_and_its_reputation():
    crew = finished(at_actions(reds(rating=30), Meaning("dead", "Shot")))
    [dead] = crew.fallen
    assert (dead.model.name, dead.cause, dead.opponent, dead.date) == (
        "Ada",
        "Shot",
        "Blues",
        "May",
    )
    assert (crew.reputation, roster.revived(crew, "ada").reputation) == (0, 30)


def test_a_face_is_remembered_for_its_own_roll():
    _, book = injuries.say(rolled(serious(), 3), ADA, "serious", LIMP, BOOK)
    assert casualty(rolled(serious(), 3, book=book)).serious.meaning == LIMP
    assert casualty(rolled(serious(), 4, book=book)).serious.meaning == Meaning()
    assert casualty(rolled(fallen(), 3, book=book)).aftermath.meaning == Meaning()


def test_hydra_rerolls_one_models_serious_injury_three_times_and_the_last_stands():
    crew = reds({"hydra": 2})
    assert not injuries.offers(rolled(fallen(crew), 3))
    board = said(rolled(serious(crew), 1), Meaning("dead", "Gone"), "serious")
    board = injuries.spend(board, "hydra", ADA)
    other = rolled(said(injuries.tick(board, BO, True), Meaning("serious"), who=BO), 2, who=BO)
    with pytest.raises(Refused, match="no re-roll"):
        rolled(other, 2, who=BO)
    for face in (9, 8, 5):
        assert not injuries.offers(board)
        board = rolled(board, face)
    assert (casualty(board).serious.number, casualty(board).serious.meaning) == (5, Meaning())
    assert len(injuries.offers(board)) == board.crew(0).doses["hydra"] == 1
    with pytest.raises(Refused, match="no re-roll"):
        rolled(board, 1)


def test_immortal_rolls_two_dice_and_keeps_either():
    board = rolled(serious(reds(perks=("immortal",))), 1, 8)
    kept = [casualty(b).serious.number for b in (board, injuries.keep_other(board, ADA))]
    assert kept == [1, 8]


def test_unticking_keeps_the_roll_and_its_rerolls():
    board = injuries.spend(rolled(serious(reds({"hydra": 1})), 6), "hydra", ADA)
    excused = injuries.tick(board, ADA, False)
    assert injuries.close(excused, 0, "May").model(ADA).injuries == ()
    assert casualty(injuries.tick(excused, ADA, True)) == casualty(board)


def test_an_attached_table_is_rolled_with_its_own_dice_by_every_crew():
    _, book = injuries.attach(reds(), BOOK, "aftermath", AttachedTable("t", "Wounds"))
    throw = casualty(rolled(fallen(), 1, 4, book=book, tables=[WOUNDS])).aftermath
    assert (throw.number, throw.meaning.name) == (5, "Limp (slow)")
    for tables in ([], [WOUNDS], [replace(WOUNDS, rows=(Row(2, 8, "On", table="t"),))]):
        with pytest.raises(Refused, match="Wounds"):
            rolled(fallen(), 3, 3, book=book, tables=tables)


@pytest.mark.parametrize(
    ("figure", "champion", "grunt"),
    [("agility", 10, 7), ("endurance", 15, 9), ("charisma", 8, 5), ("health", 20, 12)],
)
def test_training_raises_a_figure_and_the_rating(figure, champion, grunt):
    board = at_actions(reds(stash=Stash(xp=4)))
    for who, rating in ((ADA, champion), (BO, grunt)):
        old = board.model(who)
        price = replace(story_actions.training_price(old, figure, "", BOOK), change={"xp": -2})
        board = story_actions.train(board, who, price, BOOK)
        assert (board.model(who).figure(figure), board.model(who).rating) == (
            old.figure(figure) + 1,
            rating,
        )
    assert (board.crew(0).stash.xp, story_actions.taken(board.side(0).story.deeds)) == (0, 1)


def test_what_cannot_be_afforded_says_why_and_can_be_overruled():
    board, pip = at_actions(reds(stash=Stash(15))), Model("pip", "Bo", rating=20)
    price = story_actions.recruit_price(pip, BOOK)
    with pytest.raises(Refused, match="costs 20 Caps; the Stash has 15"):
        story_actions.recruit(board, 0, pip, price, BOOK)
    board = story_actions.recruit(board, 0, pip, price, BOOK, anyway=True)
    crew, [deed] = board.crew(0), board.side(0).story.deeds
    assert (crew.stash.caps, crew.reputation, deed.model, deed.price.change) == (
        0,
        20,
        "Bo 2",
        {"caps": -15},
    )


def test_a_third_action_and_a_tiers_limits_need_the_players_word():
    board, book = at_actions(), BOOK.learning(TierLimits(1, champions=1, upgrades=0))
    with pytest.raises(Refused, match="Champions to 1"):
        story_actions.recruit(board, 0, Model("x", "X", "champion"), Price("recruit"), book)
    with pytest.raises(Refused, match="Upgrades to 0"):
        story_actions.train(board, BO, Price("train", "Medic"), book)
    barter = Price("barter", change={"caps": 10})
    board = story_actions.trade(story_actions.trade(board, 0, barter), 0, barter)
    with pytest.raises(Refused, match="taken its 2"):
        story_actions.trade(board, 0, barter)
    assert story_actions.trade(board, 0, barter, anyway=True).crew(0).stash.caps == 30


def test_a_modification_is_remembered_as_a_change_to_any_weapon():
    old, new = read_weapon('Gun, Rifle 10", 3P, Slow'), read_weapon('Gun, Rifle 14", 4P, Aim 1')
    price = Price("modify", "Scope", change={"parts": -3}, rating=5, refit=Refit.between(old, new))
    board = story_actions.modify(
        at_actions(reds(stash=Stash(0, 4), weapons=(old,))), ADA, 0, new, price
    )
    ada = board.model(ADA)
    assert (ada.weapons[0].test, ada.rating, board.crew(0).stash.parts) == ("4P", 5, 1)
    other = price.refit.on(read_weapon('Zip, Pistol 6", 2A, Slow, Fast'))
    assert (other.range, other.test, other.traits) == (
        10,
        "3A",
        (Ability("Fast"), Ability("Aim", 1)),
    )


@pytest.mark.parametrize(("perks", "caps"), [((), 15), (("cap-collector",), 30)])
def test_rare_chems_are_sold_and_common_ones_lost(perks, caps):
    board = at_actions(reds({"jet": 2, "whiskey": 2}, perks=perks), LIMP)
    with pytest.raises(Refused, match="not at that step"):
        ending.sell(board, 0, "whiskey")
    board = ending.sell(story_actions.close(board, 0), 0, "whiskey")
    with pytest.raises(Refused, match="Only Rare"):
        ending.sell(board, 0, "jet")
    assert ending.finish(board, 0, "", keep_common=True).crew(0).doses == {"jet": 2, "whiskey": 1}
    board = ending.finish(board, 0, "May")
    [past] = board.crew(0).history
    assert (board.crew(0).doses, past.stash, past.sold) == ({"whiskey": 1}, Stash(caps), caps)
    assert (past.date, past.opponent, past.fates) == ("May", "Blues", (Fate("Ada", None, LIMP),))
    assert not board.game.over


def test_personal_stash_takes_three_caps_off_a_chem():
    board = setup.buy(set_up(reds(stash=Stash(12), perks=("personal-stash",))), 0, "jet")
    assert (board.crew(0).stash.caps, board.crew(0).doses) == (0, {"jet": 1})


def test_a_quest_counts_an_enemys_fall_and_counts_it_back():
    crew = replace(reds(), quest=Quest("", (Goal(1, "takedowns"), Goal(1, text="By hand"))))
    board = marks.incapacitate(marks.incapacitate(playing(crew), REX, ADA), BO)
    counts = [
        [goal.count for goal in b.crew(0).quest.goals] for b in (board, marks.restore(board, REX))
    ]
    assert counts == [[1, 0], [0, 0]]


def test_two_devices_books_join_and_the_newer_word_stands():
    older = BOOK.learning(
        Price("barter", change={"caps": 5}), Price("scout", change={"scouting": 1})
    )
    book = joined(BOOK.learning(Price("barter", change={"caps": 9})), older)
    assert [price.change for price in book.prices] == [{"scouting": 1}, {"caps": 9}]


def test_duplicates_are_numbered_and_sit_by_the_original():
    crew = roster.duplicated(roster.duplicated(reds(), "bo", "x"), "x", "y")
    assert [model.name for model in crew.models] == ["Ada", "Bo", "Bo 2", "Bo 3", "Cy"]
