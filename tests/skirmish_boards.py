"""Two small crews and a Game between them, for the skirmish tests."""

from dataclasses import replace

from pickings.factions.crews.abilities import Ability
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.model import Model
from pickings.factions.crews.stash import Stash
from pickings.factions.game import turns
from pickings.factions.game.board import load_board, new_game
from pickings.factions.game.state import ModelRef
from pickings.factions.perks import PERKS
from pickings.factions.season import setup

ADA, BO, CY = ModelRef(0, "ada"), ModelRef(0, "bo"), ModelRef(0, "cy")
REX, SAL = ModelRef(1, "rex"), ModelRef(1, "sal")


def changed(model, perks=(), **changes):
    """`perks` are given by id."""
    return replace(model, perks=tuple(Ability(PERKS[perk].name) for perk in perks), **changes)


def reds(doses=None, stash=None, **ada):
    models = (
        changed(Model("ada", "Ada", "leader", 5, 6, 4, 5, 4, 3, 2, 2), **ada),
        Model("bo", "Bo"),
        Model("cy", "Cy"),
    )
    return Crew("reds", "Reds", models=models, doses=doses or {}, stash=stash or Stash())


def blues(doses=None, **rex):
    models = (changed(Model("rex", "Rex", endurance=3, health=2), **rex), Model("sal", "Sal"))
    return Crew("blues", "Blues", models=models, doses=doses or {})


def set_up(*crews):
    return load_board(new_game("game", crews), {crew.id: crew for crew in crews}.get)


def playing(first=None, second=None):
    return setup.start(set_up(first or reds(), second or blues()))


def ada_active(first=None, second=None):
    return turns.pick(playing(first, second), ADA)


def next_round(board):
    if board.active:
        board = turns.end_turn(board)
    while not board.game.all_passed:
        board = turns.pass_round(board)
    return turns.end_round(board)


def marked(board, who, **marks):
    return board.with_condition(who, replace(board.condition(who), **marks))
