"""Whose side of a Game is drawn: both on a laptop, and on a phone one at a time."""

from app.action_request import ActionRequest
from app.request import Request
from app.routing import action
from app.skirmish.records import GAME, side_of
from app.ui.view import View
from pickings.factions.game.board import Board
from pickings.factions.game.state import Game

SHOWN_SIDE = "skirmish.side"  # a key of `scratch`


class SideSwitch(View, template="skirmish/side_switch.html"):
    names: list[str]
    shown: int


def _moment(game: Game) -> tuple[object, ...]:
    """A choice lasts until the Turn passes, or a crew finishes its Story Phase."""
    return game.id, game.phase, game.turn, *(side.story.step == "done" for side in game.sides)


def side_switch(request: Request, board: Board, usual: int) -> SideSwitch | None:
    """None where there is room for every crew."""
    if not request.narrow or not board.crews[1:]:
        return None
    shown = request.scratch.get(SHOWN_SIDE, {}).get(_moment(board.game), usual)
    return SideSwitch([crew.name for crew in board.crews], shown)


@action("skirmish.show_side")
def show_side(request: ActionRequest) -> None:
    request.scratch[SHOWN_SIDE] = {_moment(request.need(GAME)): side_of(request)}
