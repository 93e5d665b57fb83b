"""Play random legal games. Every move that the rules offer must be accepted."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import get_args

from skirmish_boards import blues, changed, reds, set_up, weapon

from pickings.dice import Rolled
from pickings.factions.chems import CHEMS
from pickings.factions.crews.book import Book
from pickings.factions.crews.history import Meaning
from pickings.factions.crews.model import STATISTICS
from pickings.factions.crews.stash import Stash
from pickings.factions.game import marks
from pickings.factions.game.events import DoseReturned, DoseTaken
from pickings.factions.game.loading import load_board
from pickings.factions.game.moves import Name, moves
from pickings.factions.game.profiles import profile
from pickings.factions.perks import PERKS
from pickings.factions.rummage.events import ChemFound, DieSet
from pickings.factions.season import injuries
from pickings.factions.season import moves as season
from pickings.factions.traits import CRITICALS, TRAITS

# What each lasting chem may not outlive, from the chem table.
WITH_THE_TEST = {"psycho", "steady", "psycho-jet", "whiskey", "day-tripper", "buffout"}
EAGERNESS = {"pick": 4, "aim": 3, "roll": 4, "spend": 3, "confusion": 3, "rummage": 2, "start": 9}
SERIOUS = Meaning("serious")
DOSE_CHANGES = {DoseTaken: -1, DieSet: -1, DoseReturned: 1, ChemFound: 1}
WITH_THE_TURN = {"nuka-cola", "nuka-cola-dark"}


def random_weapon(random):
    rows = [*random.sample(list(TRAITS.values()), 2), *random.sample(list(CRITICALS.values()), 2)]
    abilities = [(row.name, random.randint(1, 5)) for row in rows]
    return weapon(random.choice(["0P", "2S", "4S", "3P", "5P", "2A"]), *abilities)


def random_crew(crew, random):
    models = tuple(
        changed(
            model,
            random.sample(list(PERKS), random.randint(0, 5)),
            health=random.randint(1, 3),
            weapons=tuple(random_weapon(random) for _ in range(random.randint(0, 2))),
            **{name: random.randint(0, 10) for name in STATISTICS},
        )
        for model in crew.models
    )
    held = {chem: random.randint(1, 3) for chem in CHEMS if random.random() < 0.7}
    return replace(crew, models=models, doses=held, stash=Stash(30, 0, random.randint(0, 3)))


def any_of(board, random):
    """One move of each name, since a name with many subjects would crowd the others out."""
    card = random.choice(board.roster(random.randrange(len(board.crews))))
    by_name = {}
    for move in moves(board, card if random.random() < 0.1 else None).listed:
        if not move.restriction or (not move.restriction.firm and random.random() < 0.02):
            by_name.setdefault(move.name, []).append(move)
    return [random.choice(same) for same in by_name.values()]


def next_boards(board, random, names):
    dice = Rolled(random)
    if board.game.phase != "play":
        for side in range(len(board.crews)):
            for move in season.moves(board, side, season.Season(Book("book"), {}.get, "")).listed:
                if move.name not in ("bench", "record"):
                    yield from [partial(move.play, board, dice)] * EAGERNESS.get(move.name, 1)
        for who in injuries.casualties(board, 0) if board.side(0).story.step == "injuries" else ():
            yield lambda who=who: injuries.say(board, who, "aftermath", SERIOUS, Book("book"))[0]
    elif not board.game.test and random.random() < 0.3:
        anyone = random.choice(board.roster(random.randrange(len(board.crews))))
        yield partial(marks.mark, board, anyone, random.choice(["harm", "radiation"]), 2)
        yield partial(marks.mark, board, anyone, "injuries", 1)
    for move in any_of(board, random):
        names.add(move.name)
        yield from [partial(move.play, board, dice)] * EAGERNESS.get(move.name, 1)


def held(board):
    return sum(sum(crew.doses.values()) for crew in board.crews)


def check(board, before):
    game = board.game
    rummages = sum(side.rummages for side in game.sides)
    assert 0 <= game.search_tokens == 5 - rummages <= 5
    assert game.round <= game.rounds
    if before.game.phase == "play":  # the log accounts for every dose
        logged = sum(DOSE_CHANGES.get(type(event), 0) for event in board.events)
        assert held(board) == held(before) + logged
    for number, crew in enumerate(board.crews):
        assert min(crew.stash.caps, crew.stash.scouting, *crew.doses.values()) >= 0
        for who in board.roster(number):
            condition = board.condition(who)
            effects = set(condition.effects)
            assert 0 <= condition.harm <= profile(board, who).harm_limit
            assert not effects & WITH_THE_TEST or (game.test and who in game.test.models)
            assert not effects & WITH_THE_TURN or who == board.active
            assert "rad-x" not in effects or game.round == before.game.round
            assert not effects or game.phase == "play"


def test_random_games_reach_their_end_and_use_every_chem():
    used, names = set(), set()
    for seed in range(24):
        random = Random(seed)
        crews = [random_crew(crew, random) for crew in (reds(), blues())[: 1 + bool(seed % 3)]]
        board = set_up(*crews)
        for _ in range(2_000):
            choices = list(next_boards(board, random, names))
            results = {move: move() for move in dict.fromkeys(choices)}
            before, board = board, results[random.choice(choices)]
            board = replace(board, events=board.events[len(before.events) :])
            check(board, before)
            used |= {e.chem for e in board.events if isinstance(e, DoseTaken | DieSet)}
            board = load_board(board.game, {crew.id: crew for crew in board.crews}.get)
            for who in (who for side in range(len(crews)) for who in board.standing(side)):
                assert board.condition(who).injuries < profile(board, who).health
            if board.game.over:
                break
        assert all(len(crew.history) == 1 for crew in board.crews), seed
    assert used == set(CHEMS)
    assert names == set(get_args(Name))
