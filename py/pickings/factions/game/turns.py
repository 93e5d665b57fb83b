"""Turns, Rounds and the end of the Game (F14)."""

from dataclasses import replace

from pickings.errors import Refused
from pickings.factions.crews.story_state import Story
from pickings.factions.game import recovery
from pickings.factions.game.board import Board
from pickings.factions.game.events import (
    Did,
    GameEnded,
    RoundStarted,
)
from pickings.factions.game.state import EXHAUSTED, MOST_ROUNDS, ModelRef, Progress
from pickings.moves import Restriction, enforce


def busy_restriction(board: Board) -> Restriction | None:
    """Nothing new starts while a Rummage or a Test waits for the player."""
    game = board.game
    if game.phase != "play":
        return Restriction("The Game is not being played.", "F14")
    if game.test:
        return Restriction("Finish the Test or Attack first.", "F15")
    if game.rummage and game.rummage.stage != "done":
        return Restriction("Finish the Rummage first.", "F2")
    return None


def unfit_restriction(board: Board, who: ModelRef, rule: str = "F14") -> Restriction | None:
    name, condition = board.model(who).name, board.condition(who)
    if condition.out:
        state = "has fled" if condition.out == "fled" else "is Incapacitated"
        return Restriction(f"{name} {state}.", rule, firm=False)
    return Restriction(f"{name} is Exhausted.", rule, firm=False) if condition.exhausted else None


def _between_turns_restriction(board: Board) -> Restriction | None:
    if board.active:
        return Restriction(f"End {board.model(board.active).name}’s Turn first.", "F14")
    return None


def pick_restriction(board: Board, who: ModelRef) -> Restriction | None:
    if (
        restriction := busy_restriction(board)
        or _between_turns_restriction(board)
        or unfit_restriction(board, who)
    ):
        return restriction
    if board.side(who.side).passed:
        return Restriction(f"{board.crew(who.side).name} has passed.", "F14", firm=False)
    if who.side != board.game.turn:
        return Restriction(
            f"The Turn belongs to {board.crew(board.game.turn).name}.", "F14", firm=False
        )
    return None


def pick(board: Board, who: ModelRef, anyway: bool = False) -> Board:
    name = board.model(who).name
    enforce(pick_restriction(board, who), anyway)
    board = board.with_side(who.side, replace(board.side(who.side), passed=False))
    board = board.with_progress(Progress(began_engaged=board.condition(who).engaged))
    board = board.with_game(replace(board.game, turn=who.side, active=who.model, rummage=None))
    return board.noting(Did(name, "picked"))


def active_model(board: Board) -> ModelRef:
    if board.active is None:
        raise Refused("Pick the Active model first.", "F14")
    return board.active


def action_restriction(board: Board, who: ModelRef) -> Restriction | None:
    if restriction := busy_restriction(board) or unfit_restriction(board, who):
        return restriction
    if who != board.active:
        return Restriction(f"{board.model(who).name} is not the Active model.", "F14", firm=False)
    return None


def tire(board: Board, who: ModelRef, fatigue: int = 1) -> Board:
    old = board.condition(who)
    return board.with_condition(who, replace(old, fatigue=min(old.fatigue + fatigue, EXHAUSTED)))


def take_action(board: Board, who: ModelRef, fatigue: int = 1) -> Board:
    if who == board.active:
        board = board.with_progress(replace(board.game.progress, acted=True, may_order=()))
    return tire(board, who, fatigue)


def end_turn(board: Board) -> Board:
    name = board.model(active_model(board)).name
    enforce(busy_restriction(board))
    return _next_turn(board).noting(Did(name, "ended"))


def hand_over(board: Board) -> Board:
    """Let the other crew go now, for a Round in which it has the first Turn."""
    enforce(busy_restriction(board) or _between_turns_restriction(board))
    board = _next_turn(board)
    return board.noting(Did(board.crew(board.game.turn).name, "handed"))


def pass_round(board: Board) -> Board:
    enforce(busy_restriction(board) or _between_turns_restriction(board))
    turn = board.game.turn
    board = board.with_side(turn, replace(board.side(turn), passed=True)).noting(
        Did(board.crew(turn).name, "passed")
    )
    return _next_turn(board)


def _close_turn(board: Board) -> Board:
    game = replace(board.game, active="", progress=Progress(), rummage=None)
    return board.with_game(game).ending("turn")


def _next_turn(board: Board) -> Board:
    """When both have passed, the crew that passed first is left to open the next Round."""
    game = board.game
    other = (game.turn + 1) % len(game.sides)
    waiting = game.all_passed or not game.sides[other].passed
    board = _close_turn(board)
    return board.with_game(replace(board.game, turn=other if waiting else game.turn))


def end_round_restriction(board: Board) -> Restriction | None:
    game = board.game
    if restriction := busy_restriction(board):
        return restriction
    if game.round == MOST_ROUNDS:
        return Restriction(f"A Game has at most {MOST_ROUNDS} Rounds.", "F14")
    if not game.all_passed:
        return Restriction("A Round ends when every crew has passed.", "F14", firm=False)
    return (
        Restriction(f"Round {game.round} is the last.", "F14", firm=False)
        if game.last_round
        else None
    )


def end_round(board: Board, anyway: bool = False) -> Board:
    enforce(end_round_restriction(board), anyway)
    board = _close_turn(board).ending("round").with_conditions(lambda old: replace(old, fatigue=0))
    game = board.game
    sides = tuple(replace(side, passed=False, falls=()) for side in game.sides)
    number = game.round + 1
    board = board.with_game(
        replace(board.game, sides=sides, round=number, rounds=max(game.rounds, number))
    )
    return recovery.as_round_starts(board.noting(RoundStarted(number)))


def end_game_restriction(board: Board) -> Restriction | None:
    game = board.game
    if restriction := busy_restriction(board):
        return restriction
    if game.last_round and game.all_passed:
        return None
    return Restriction(
        f"The Game ends when every crew has passed in Round {game.rounds}.", "F14", firm=False
    )


def end_game(board: Board, anyway: bool = False) -> Board:
    """Open the Story Phase. Of the models' conditions, only who fell is remembered (F22)."""
    enforce(end_game_restriction(board), anyway)
    board = _close_turn(board)
    for number, side in enumerate(board.game.sides):
        fallen = tuple(key for key, old in side.conditions.items() if old.out == "incapacitated")
        board = board.with_side(
            number,
            replace(
                board.side(number),
                conditions={},
                story=Story(fallen=fallen),
                falls=(),
            ),
        )
    return board.with_game(replace(board.game, phase="story")).noting(GameEnded(board.game.round))
