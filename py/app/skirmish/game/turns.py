"""The panel that leads a Game from one step to the next, and the moves of a Turn."""

from typing import Any

from app.action_request import ActionRequest
from app.routing import action
from app.skirmish.game import pools
from app.skirmish.records import anyway, play, who_of
from app.skirmish.rummage import steps
from pickings.factions.chems import chem_called
from pickings.factions.crews.crew import Crew
from pickings.factions.game import confusion, doses, rummaging, turns
from pickings.factions.game.board import Board


def panel(board: Board) -> dict[str, Any]:
    game, who = board.game, board.active
    shown: dict[str, Any] = {
        "offers": doses.offers(board),
        "rummage": steps.panel(rummaging.under_way(board)) if game.rummage else None,
        "test": pools.panel(board) if game.test else None,
        "busy": turns.busy_restriction(board),
        "shaken": [
            (side, friends)
            for side in range(len(game.sides))
            if (friends := confusion.untested(board, side))
        ],
        "round_restriction": turns.end_round_restriction(board),
        "game_restriction": turns.end_game_restriction(board),
    }
    shown["decider"] = _decider(board, [side for side, _ in shown["shaken"]])
    if who is None:
        choices = [
            (friend, turns.pick_restriction(board, friend)) for friend in board.standing(game.turn)
        ]
        return shown | {"choices": choices}
    return shown | {
        "action_restriction": turns.action_restriction(board, who),
        "rummage_restriction": rummaging.rummage_restriction(board),
        "free": rummaging.is_free(board, who),
    }


def _decider(board: Board, shaken: list[int]) -> Crew | None:
    """The crew whose step the panel shows, which need not be the one whose Turn it is."""
    game = board.game
    if game.test and (who := game.test.model or game.test.target):
        return board.crew(who.side)
    if shaken and not turns.busy_restriction(board):
        return board.crew(shaken[0])
    return None if game.all_passed else board.crew(game.turn)


@action("skirmish.pick", "Pick the Active model")
def pick(request: ActionRequest) -> None:
    play(request, lambda board: turns.pick(board, who_of(request), anyway(request)))


@action("skirmish.other_action", "An Action")
def other_action(request: ActionRequest) -> None:
    play(request, lambda board: turns.other_action(board, anyway(request)), reveal=False)


@action("skirmish.end_turn", "End the Turn")
def end_turn(request: ActionRequest) -> None:
    play(request, turns.end_turn)


@action("skirmish.hand_over", "Hand over the Turn")
def hand_over(request: ActionRequest) -> None:
    play(request, turns.hand_over)


@action("skirmish.pass", "Pass")
def pass_round(request: ActionRequest) -> None:
    play(request, turns.pass_round)


@action("skirmish.end_round", "End the Round")
def end_round(request: ActionRequest) -> None:
    play(request, lambda board: turns.end_round(board, anyway(request)))


@action("skirmish.end_game", "End the Game")
def end_game(request: ActionRequest) -> None:
    play(request, lambda board: turns.end_game(board, anyway(request)))


@action("skirmish.spend")
def spend(request: ActionRequest) -> None:
    chem = chem_called(request.form.get("chem"))
    closes_step = chem.moment in ("ending turn", "confused")
    play(
        request,
        lambda board: doses.spend(board, chem.id, who_of(request), anyway(request)),
        closes_step,
    )
    request.name_step(f"Spend {chem.name}")
    request.say(f"{chem.name} spent: {chem.effect}.")
