"""The screen that a Game is played on: the panel with its next step, and both crews' cards."""

from dataclasses import dataclass
from itertools import islice

from markupsafe import Markup

from app import log
from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action
from app.skirmish.game import pool_panels, turn_panels
from app.skirmish.game.cards import card
from app.skirmish.game.panel import Panel
from app.skirmish.records import GAME, play, step_of
from app.skirmish.rummage.views import SETTING
from app.skirmish.sides import SideSwitch, side_switch
from app.skirmish.tabs import game_page
from app.ui.view import View
from pickings.factions.crews.crew import Crew
from pickings.factions.game import counts
from pickings.factions.game.board import Board
from pickings.factions.game.moves import GameMoves, Stage, decider, moves
from pickings.factions.game.state import Game

LINES_SHOWN = 4

PANELS: dict[Stage, type[Panel]] = {
    "picking": turn_panels.PickingPanel,
    "confusion": turn_panels.ConfusionPanel,
    "recovering": turn_panels.RecoveringPanel,
    "round_over": turn_panels.RoundOverPanel,
    "aiming": pool_panels.AimingPanel,
    "pool": pool_panels.PoolPanel,
    "incoming": pool_panels.IncomingPanel,
    "rolled": pool_panels.RolledPanel,
}


@dataclass(frozen=True)
class SideCards:
    number: int
    crew: Crew
    missing: bool
    passed: bool
    cards: list[Markup]


class PlayView(View, template="skirmish/game/play.html"):
    game: Game
    moves: GameMoves
    status: str  # blank while a roll needs the room
    panel: Panel
    sides: list[SideCards]
    switch: SideSwitch | None
    latest: list[log.Line]

    @property
    def counts(self) -> list[tuple[str, str, int]]:
        return [(name, label, getattr(self.game, name)) for name, label in counts.COUNTS.items()]


def page(request: Request, board: Board) -> Page:
    game, listed = board.game, moves(board)
    in_panel = board.active if listed.stage == "turn" else None
    panel: Panel
    if in_panel:
        panel = turn_panels.TurnPanel(board, listed, card(request, board, in_panel, in_panel=True))
    elif listed.stage == "rummage":
        setting = request.scratch.get(SETTING) == board.crew(game.turn).id
        panel = turn_panels.RummagePanel(board, listed, setting)
    else:
        panel = PANELS[listed.stage](board, listed)
    # The opponent, since the panel has the Active model.
    switch = side_switch(request, board, (game.turn + 1) % len(game.sides))
    sides = [
        SideCards(
            number,
            crew,
            crew.id in board.missing,
            game.sides[number].passed,
            [card(request, board, who) for who in board.roster(number) if who != in_panel],
        )
        for number, crew in enumerate(board.crews)
        if not switch or number == switch.shown
    ]
    status = (
        "Everyone has passed" if listed.stage == "round_over" else board.crew(decider(board)).name
    )
    busy = listed.stage in ("aiming", "pool", "rolled", "rummage")
    lines = () if request.narrow else log.newest_first(request.records, game.id)
    latest = list(islice(lines, LINES_SHOWN))
    view = PlayView(game, listed, "" if busy else status, panel, sides, switch, latest)
    return game_page(board, view, f"Round {game.round} of {game.rounds}")


@action("skirmish.count", lambda name, value: f"{counts.COUNTS[name]}: {value}")
def count(request: ActionRequest) -> None:
    name = request.form.choice("what", counts.COUNTS)
    value = getattr(request.need(GAME), name) + step_of(request)
    play(request, lambda board: counts.set_count(board, name, value), reveal=False)
    request.name_step(name, value)
