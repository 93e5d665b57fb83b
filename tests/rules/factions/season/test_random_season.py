"""Two crews play a season of random Games, and the books must balance after every move."""

from collections import Counter
from dataclasses import replace
from itertools import count
from random import Random

from pickings.dice import Rolled
from pickings.factions.crews import roster
from pickings.factions.crews.book import Book, Price, Refit
from pickings.factions.crews.history import Meaning
from pickings.factions.crews.model import FIGURES
from pickings.factions.crews.quests import Goal, Quest
from pickings.factions.crews.sample import sample_crew
from pickings.factions.crews.stash import STASH_LABELS
from pickings.factions.game import moves as play
from pickings.factions.game.board import new_game
from pickings.factions.game.loading import load_board
from pickings.factions.game.state import ModelRef
from pickings.factions.rummage.events import Rerolled
from pickings.factions.season import injuries, result, story_actions
from pickings.factions.season.events import ChemTraded
from pickings.factions.season.moves import Season, moves

OUTCOMES = ["unharmed", "absent", "absent", "injured", "injured", "captured", "dead"]


class League:
    def __init__(self, seed):
        self.random, self.ids = Random(seed), map("m{}".format, count()).__next__
        self.dice, self.book = Rolled(self.random), Book("book")
        quest = Quest("", tuple(Goal(9, kind) for kind in ("rummages", "wins")))
        self.crews = [replace(sample_crew(self.ids), name=n, quest=quest) for n in ("A", "B")]
        self.stashes = [Counter(vars(crew.stash)) for crew in self.crews]
        self.ratings = [crew.reputation for crew in self.crews]
        self.dead, self.seen = set(), Counter()

    def game(self):
        crews = {crew.id: crew for crew in self.crews}
        board = load_board(new_game(self.ids(), self.crews), crews.get)
        away = {m.id: m.state for crew in self.crews for m in crew.models if m.state}
        spent = [Counter(), Counter()]
        while not board.game.over:
            before, board = board, self.step(board)
            for event in board.events:
                if isinstance(event, Rerolled):
                    spent[before.game.turn]["scouting"] += event.points
                elif isinstance(event, ChemTraded) and not event.sold:
                    spent["AB".index(event.crew)]["caps"] += event.caps
            board = load_board(board.game, {crew.id: crew for crew in board.crews}.get)
            if board.game.phase == "play":
                playing = {who.model for side in (0, 1) for who in board.roster(side)}
                assert not (playing | {board.game.active}) & {*away, *self.dead}
        self.crews = list(board.crews)
        for side in (0, 1):
            self.balance(board, side, spent[side], away)

    def balance(self, board, side, spent, away):
        own, crew, stash = board.side(side), board.crew(side), self.stashes[side]
        stash.update({"caps": own.found.caps + own.story.sold, "parts": own.found.parts})
        for change in (own.story.rewards, *(deed.price.change for deed in own.story.deeds)):
            stash.update(change)
        stash.subtract(spent)
        assert vars(crew.stash) == dict(stash) == vars(crew.history[-1].stash)
        newly = [one.model for one in crew.fallen if one.model.id not in self.dead]
        self.dead |= {model.id for model in newly}
        self.ratings[side] += sum(deed.price.rating for deed in own.story.deeds)
        self.ratings[side] -= sum(model.rating for model in newly)
        assert crew.reputation == self.ratings[side] == sum(m.rating for m in crew.models)
        assert all(model.state == "" for model in crew.models if away.get(model.id) == "absent")
        counted = [sum(past.rummages for past in crew.history), crew.games("won")]
        assert [goal.count for goal in crew.quest.goals] == counted
        self.seen.update(fate.meaning.outcome for fate in own.story.fates)
        self.seen.update(deed.price.kind for deed in own.story.deeds)

    def step(self, board):
        random = self.random
        if board.game.phase == "play":
            legal = play.moves(board).legal
            name = random.choice(sorted({move.name for move in legal}))
            return random.choice([m for m in legal if m.name == name]).play(board, self.dice)
        side = random.choice([n for n in (0, 1) if board.side(n).story.step != "done"])
        listed = moves(board, side, Season(self.book, {}.get, "today"))
        typed = {"result": self.declare, "injuries": self.say, "actions": self.act}
        if listed.stage in typed and random.random() < 0.75:
            return typed[listed.stage](board, side)
        legal = [move for move in listed.legal if move.name not in ("record", "bench")]
        return random.choice(legal).play(board, self.dice) if legal else board

    def declare(self, board, side):
        rewards = {name: self.random.randint(0, 9) for name in STASH_LABELS}
        return result.declare(board, side, self.random.choice(["won", "drew", "lost"]), rewards)

    def say(self, board, side):
        random = self.random
        if board.roster(side) and not injuries.casualties(board, side):
            return injuries.tick(board, random.choice(board.roster(side)), True)
        for who, casualty in injuries.casualties(board, side).items():
            if not casualty.throw(casualty.roll).meaning.settled:
                outcome = random.choice(OUTCOMES + ["serious"] * 4 * (casualty.roll != "serious"))
                meaning = Meaning(outcome, "", random.choice(FIGURES), -1, random.random() < 0.5)
                board, self.book = injuries.say(board, who, casualty.roll, meaning, self.book)
                return board
        return board

    def act(self, board, side):
        """Any Story Action, whether or not the crew can afford it."""
        random, book, crew = self.random, self.book, board.crew(side)
        if len(board.side(side).story.deeds) > 2:
            return board
        if len(crew.models) < 6:
            model = replace(random.choice(sample_crew(self.ids).models), id=self.ids())
            price = story_actions.recruit_price(roster.untrained(model), book)
            return story_actions.recruit(board, side, model, price, book, True)
        model = random.choice(crew.models)
        who, cost = ModelRef(side, model.id), -random.randint(0, 12)
        if model.injuries or model.state:
            place = None if model.state else 0
            return story_actions.recuperate(board, who, place, Price("recuperate"), True)
        match random.choice(["train", "modify", "barter"]):
            case "train":
                price = story_actions.training_price(model, random.choice(FIGURES), "", book)
                return story_actions.train(
                    board, who, replace(price, change={"xp": cost}), book, True
                )
            case "modify":
                price = Price("modify", "Grip", change={"parts": cost}, rating=3)
                return story_actions.modify(
                    board, who, 0, Refit(1).on(model.weapons[0]), price, True
                )
        self.book = book.learning(price := Price("barter", change={"caps": 10, "parts": cost}))
        return story_actions.trade(board, side, price, True)


def test_a_season_of_twenty_games():
    league = League(0)
    for _ in range(20):
        league.game()
    assert [len(crew.history) for crew in league.crews] == [20, 20]
    assert set(league.seen) == {*OUTCOMES, "recruit", "train", "modify", "recuperate", "barter"}
