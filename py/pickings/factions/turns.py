"""Turns, Rounds and the end of the Game (F14)."""

from dataclasses import replace

from pickings.errors import Refused
from pickings.factions.bars import Bar, insist
from pickings.factions.board import Board
from pickings.factions.game import EXHAUSTED, MOST_ROUNDS, Who


def busy_bar(board: Board) -> Bar | None:
    """Nothing new starts while a Rummage or a Test waits for the player."""
    game = board.game
    if game.phase != "play":
        return Bar("The Game is not being played.", "F14", firm=True)
    if game.test:
        return Bar("Finish the Test or Attack first.", "F15", firm=True)
    if game.rummage and game.rummage.stage != "done":
        return Bar("Finish the Rummage first.", "F2", firm=True)
    return None


def unfit_bar(board: Board, who: Who, rule: str = "F14") -> Bar | None:
    name, condition = board.model(who).name, board.condition(who)
    if condition.out:
        state = "has fled" if condition.out == "Fled" else "is Incapacitated"
        return Bar(f"{name} {state}.", rule)
    return Bar(f"{name} is Exhausted.", rule) if condition.exhausted else None


def _between_turns_bar(board: Board) -> Bar | None:
    if board.active:
        return Bar(f"End {board.model(board.active).name}’s Turn first.", "F14", firm=True)
    return None


def pick_bar(board: Board, who: Who) -> Bar | None:
    if bar := busy_bar(board) or _between_turns_bar(board) or unfit_bar(board, who):
        return bar
    if board.side(who.side).passed:
        return Bar(f"{board.crew(who.side).name} has passed.", "F14")
    if who.side != board.game.turn:
        return Bar(f"The Turn belongs to {board.crew(board.game.turn).name}.", "F14")
    return None


def pick(board: Board, who: Who, anyway: bool = False) -> Board:
    name = board.model(who).name
    insist(pick_bar(board, who), anyway)
    board = board.with_side(who.side, passed=False)
    board = board.with_game(turn=who.side, active=who.model, rummage=None)
    return board.noting("turn.picked", model=name)


def active_model(board: Board) -> Who:
    if board.active is None:
        raise Refused("Pick the Active model first.", "F14")
    return board.active


def action_bar(board: Board, who: Who) -> Bar | None:
    if bar := busy_bar(board) or unfit_bar(board, who):
        return bar
    if who != board.active:
        return Bar(f"{board.model(who).name} is not the Active model.", "F14")
    return None


def tire(board: Board, who: Who) -> Board:
    return board.with_condition(who, fatigue=min(board.condition(who).fatigue + 1, EXHAUSTED))


def other_action(board: Board, anyway: bool = False) -> Board:
    """Record an Action that the app does not model."""
    who = active_model(board)
    insist(action_bar(board, who), anyway)
    board = tire(board, who).with_game(acted=True, rummage=None)
    return board.noting("turn.action", model=board.model(who).name)


def end_turn(board: Board) -> Board:
    name = board.model(active_model(board)).name
    insist(busy_bar(board))
    return _next_turn(board).noting("turn.ended", model=name)


def hand_over(board: Board) -> Board:
    """Let the other crew go now, for a Round in which it has the first Turn."""
    insist(busy_bar(board) or _between_turns_bar(board))
    board = _next_turn(board)
    return board.noting("turn.handed", crew=board.crew(board.game.turn).name)


def pass_round(board: Board) -> Board:
    insist(busy_bar(board) or _between_turns_bar(board))
    turn = board.game.turn
    board = board.with_side(turn, passed=True).noting("turn.passed", crew=board.crew(turn).name)
    return _next_turn(board)


def _close_turn(board: Board) -> Board:
    board = board.with_game(active="", acted=False, free_rummage_used=False, rummage=None)
    return board.ending("turn")


def _next_turn(board: Board) -> Board:
    """When both have passed, the crew that passed first is left to open the next Round."""
    game = board.game
    other = (game.turn + 1) % len(game.sides)
    waiting = game.all_passed or not game.sides[other].passed
    return _close_turn(board).with_game(turn=other if waiting else game.turn)


def end_round_bar(board: Board) -> Bar | None:
    game = board.game
    if bar := busy_bar(board):
        return bar
    if game.round == MOST_ROUNDS:
        return Bar(f"A Game has at most {MOST_ROUNDS} Rounds.", "F14", firm=True)
    if not game.all_passed:
        return Bar("A Round ends when every crew has passed.", "F14")
    return Bar(f"Round {game.round} is the last.", "F14") if game.last_round else None


def end_round(board: Board, anyway: bool = False) -> Board:
    insist(end_round_bar(board), anyway)
    board = _close_turn(board).ending("round").with_conditions(lambda old: replace(old, fatigue=0))
    game = board.game
    sides = tuple(replace(side, passed=False, shaken_by="", tested=()) for side in game.sides)
    number = game.round + 1
    board = board.with_game(sides=sides, round=number, rounds=max(game.rounds, number))
    return board.noting("round.started", round=number)


def end_game_bar(board: Board) -> Bar | None:
    game = board.game
    if bar := busy_bar(board):
        return bar
    if game.last_round and game.all_passed:
        return None
    return Bar(f"The Game ends when every crew has passed in Round {game.rounds}.", "F14")


def end_game(board: Board, anyway: bool = False) -> Board:
    """Open the Story Phase. Of the models' conditions, only who fell is remembered (F22)."""
    insist(end_game_bar(board), anyway)
    board = _close_turn(board)
    for number, side in enumerate(board.game.sides):
        fallen = tuple(key for key, old in side.conditions.items() if old.out == "Incapacitated")
        board = board.with_side(number, conditions={}, fallen=fallen, shaken_by="", tested=())
    return board.with_game(phase="story").noting("game.ended", round=board.game.round)
