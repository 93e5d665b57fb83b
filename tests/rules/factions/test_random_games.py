"""Play random legal games. Every move that the rules offer must be accepted."""

from dataclasses import replace
from functools import partial
from random import Random

from skirmish_boards import blues, reds, set_up

from pickings.dice import Rolled
from pickings.factions.chems import CHEMS, COMMON
from pickings.factions.crews.abilities import Ability
from pickings.factions.crews.model import STATISTICS
from pickings.factions.crews.stash import Stash
from pickings.factions.game import attacks, confusion, doses, marks, rummaging, turns
from pickings.factions.game.board import load_board
from pickings.factions.game.events import DoseTaken
from pickings.factions.perks import PERKS
from pickings.factions.rummage import steps
from pickings.factions.rummage.events import DieSet
from pickings.factions.season import setup, story

# What each lasting chem may not outlive, from the chem table.
WITH_THE_TEST = {"psycho", "steady", "psycho-jet", "whiskey", "day-tripper", "buffout"}
WITH_THE_TURN = {"nuka-cola", "nuka-cola-dark"}


def random_crew(crew, random):
    models = tuple(
        replace(
            model,
            perks=tuple(
                Ability(PERKS[p].name) for p in random.sample(list(PERKS), random.randint(0, 3))
            ),
            **{name: random.randint(0, 10) for name in STATISTICS},
        )
        for model in crew.models
    )
    held = {chem: random.randint(1, 3) for chem in CHEMS if random.random() < 0.7}
    return replace(crew, models=models, doses=held, stash=Stash(30, 0, random.randint(0, 3)))


def unless(restriction, rule, *args):
    """The move if nothing restrictions it, or the overruled move if only a Context rule does."""
    if restriction is None:
        yield partial(rule, *args)
    elif not restriction.firm:
        yield partial(rule, *args, anyway=True)


def rummage_moves(now, dice, random):
    stage = now.rummage.stage
    for chem in steps.die_setters(now):
        yield from unless(
            steps.set_die_restriction(now), steps.set_die, now, chem.id, random.randint(7, 10)
        )
    if stage == "choosing":
        yield partial(steps.take_caps, now, dice)
        if now.find.rare:
            yield partial(steps.take_rare, now, dice)
        for places in ((0,), (1,), (0, 1)):
            for spotter in (False, True):
                restriction = steps.reroll_restriction(now, places, spotter)
                yield from unless(restriction, steps.reroll, now, places, dice, spotter)
    if stage in ("choosing", "second"):
        for chem in now.find.chems:
            yield from unless(now.crew.limit_restriction(chem), steps.take_chem, now, chem.id, dice)
    last = {
        "ready": [steps.roll],
        "limit": [steps.keep_rare, steps.decline],
        "second": [steps.decline],
    }
    yield from (partial(rule, now, dice) for rule in last.get(stage, ()))


def pool_moves(board, dice, random):
    test = board.game.test
    if who := confusion.failed(board):
        yield partial(confusion.suffer, board, True)
        yield from unless(confusion.fatigue_restriction(board, who), confusion.suffer, board, False)
    elif test.hits is not None:
        yield partial(confusion.pass_test if test.kind == "confusion" else attacks.resolve, board)
    elif test.kind == "incoming":
        yield partial(attacks.adjust, board, "hits", random.randint(0, 8))
    else:
        yield partial(attacks.call_off, board)
        yield from [partial(attacks.roll, board, dice)] * 3
        statistic = random.choice(STATISTICS)
        yield from unless(
            attacks.statistic_restriction(board), attacks.choose_statistic, board, statistic
        )
        for target in attacks.targets(board)[:2]:
            yield from unless(attacks.aim_restriction(board), attacks.aim, board, target)


def turn_moves(board, random):
    side = random.randrange(len(board.crews))
    anyone = random.choice(board.roster(side))
    yield partial(
        marks.mark, board, anyone, random.choice(["harm", "radiation"]), random.randint(0, 3)
    )
    yield from (partial(confusion.begin, board, who) for who in confusion.untested(board, side))
    if who := board.active:
        kind = random.choice(["melee", "ranged", "test", "incoming"])
        yield from unless(
            attacks.begin_restriction(board, who, kind), attacks.begin, board, who, kind
        )
        yield from unless(rummaging.rummage_restriction(board), rummaging.begin, board)
        yield from unless(turns.action_restriction(board, who), turns.other_action, board)
        yield partial(turns.end_turn, board)
    elif not board.game.all_passed:
        yield from [*unless(turns.pick_restriction(board, anyone), turns.pick, board, anyone)] * 2
        yield partial(turns.pass_round, board)
    else:
        yield partial(turns.end_game if board.game.last_round else turns.end_round, board)


def story_moves(board, dice):
    for offer in story.offers(board):
        yield from unless(offer.restriction, story.spend, board, offer.chem.id, offer.who)
    for number, side in enumerate(board.game.sides):
        if side.story.step == "injuries":
            yield from unless(
                story.injuries_restriction(board, number), story.close_injuries, board, number
            )
            for who in board.roster(number):
                casualty = side.story.casualties.get(who.model)
                if casualty is None:
                    yield partial(story.tick, board, who, True)
                elif casualty.roll is None or casualty.rerolls:
                    yield partial(story.roll_injury, board, who, dice, {}.get)
        elif side.story.step == "chems":
            yield partial(story.finish, board, number, "today")
            held = board.crew(number).held
            yield from (partial(story.sell, board, number, c.id) for c in held[-1:] if c.rare)


def moves(board, random):
    game, dice = board.game, Rolled(random)
    for offer in doses.offers(board):
        yield from unless(offer.restriction, doses.spend, board, offer.chem.id, offer.who)
    if game.phase == "setup":
        chem = random.choice(COMMON)
        yield from unless(setup.buy_restriction(board.crew(0), chem), setup.buy, board, 0, chem.id)
        yield partial(setup.start, board)
    elif game.phase == "story":
        yield from story_moves(board, dice)
    elif game.test:
        yield from pool_moves(board, dice, random)
    elif turns.busy_restriction(board):
        for move in rummage_moves(rummaging.under_way(board), dice, random):
            yield lambda move=move: rummaging.advance(board, move())
    else:
        yield from turn_moves(board, random)


def check(board, before):
    game = board.game
    rummages = sum(side.rummages for side in game.sides)
    assert 0 <= game.search_tokens == 5 - rummages <= 5 - game.radiation_tokens
    for number, crew in enumerate(board.crews):
        assert min(crew.stash.caps, crew.stash.scouting, *crew.doses.values()) >= 0
        for who in board.roster(number):
            condition = board.condition(who)
            effects = set(condition.effects)
            assert 0 <= condition.harm <= 3
            assert not effects & WITH_THE_TEST or (
                game.test and who in (game.test.model, game.test.target)
            )
            assert not effects & WITH_THE_TURN or who == board.active
            assert "rad-x" not in effects or game.round == before.game.round
            assert not effects or game.phase == "play"


def test_random_games_reach_their_end_and_use_every_chem():
    used = set()
    for seed in range(60):
        random = Random(seed)
        crews = [random_crew(crew, random) for crew in (reds(), blues())[: 1 + bool(seed % 3)]]
        board = set_up(*crews)
        for _ in range(2_000):
            before, board = board, random.choice([move() for move in moves(board, random)])
            check(board, before)
            used |= {e.chem for e in board.events if isinstance(e, DoseTaken | DieSet)}
            board = load_board(board.game, {crew.id: crew for crew in board.crews}.get)
            if board.game.over:
                break
        assert all(len(crew.history) == 1 for crew in board.crews), seed
    assert used == set(CHEMS)
