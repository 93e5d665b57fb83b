"""Joining a saved Game to its crews, which may have been edited or deleted since."""

from collections.abc import Callable
from dataclasses import replace

from pickings.factions.crews.crew import Crew
from pickings.factions.game import marks
from pickings.factions.game.board import Board
from pickings.factions.game.profiles import Profile, profile
from pickings.factions.game.state import Condition, Game, ModelRef, Progress, Side, Test


def load_board(game: Game, find: Callable[[str], Crew | None]) -> Board:
    """Whatever refers to a model or weapon that has gone is dropped."""
    pairs = [(side, find(side.crew)) for side in game.sides]
    crews = tuple(crew or Crew(side.crew, side.name) for side, crew in pairs)
    sides = tuple(_fitted(side, crew) for side, crew in zip(game.sides, crews, strict=True))
    missing = tuple(side.crew for side, crew in pairs if crew is None)
    board = Board(replace(game, sides=sides), crews, missing)
    if board.active and _gone(board, board.active):
        board = board.with_game(replace(board.game, active="", progress=Progress()))
        if game.rummage and game.rummage.stage == "ready":
            board = board.with_game(replace(board.game, rummage=None))
    if game.test and _broken(board, game.test):
        board = board.with_test(None).ending("test")
    for who in board.standing_with(lambda condition: condition.injuries):
        if game.phase == "play" and board.condition(who).injuries >= profile(board, who).health:
            board = marks.incapacitate(board, who)
    return board


def _gone(board: Board, who: ModelRef) -> bool:
    return who.side >= len(board.crews) or who not in board.roster(who.side)


def _broken(board: Board, test: Test) -> bool:
    if any(_gone(board, who) for who in test.models):
        return True
    return bool(
        test.model
        and test.weapon is not None
        and test.weapon >= len(board.model(test.model).weapons)
    )


def _fitted(side: Side, crew: Crew) -> Side:
    models = {model.id: model for model in crew.models}

    def fitted(key: str, old: Condition) -> Condition:
        limit = Profile(models[key], old).harm_limit if old.harm else 0
        return replace(old, harm=limit) if old.harm > limit else old

    conditions = {key: fitted(key, old) for key, old in side.conditions.items() if key in models}
    return replace(side, name=crew.name, conditions=conditions, story=side.story.only_for(models))
