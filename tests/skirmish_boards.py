"""Two small crews and a Game between them, for the skirmish tests."""

from dataclasses import replace

from loaded_dice import Loaded

from pickings.factions.crews.abilities import Ability
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.model import STATISTICS, Model
from pickings.factions.crews.stash import Stash
from pickings.factions.crews.weapons import Weapon
from pickings.factions.game import attacks, turns
from pickings.factions.game.board import new_game
from pickings.factions.game.loading import load_board
from pickings.factions.game.moves import moves
from pickings.factions.game.state import ModelRef, Target
from pickings.factions.perks import PERKS
from pickings.factions.season import setup
from pickings.factions.traits import CRITICALS
from pickings.moves import enforce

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


def weapon(test="4P", *abilities, kind=None, name="Gun"):
    """Traits and Critical Effects are given as a name, or a name and its X."""
    statistic = next(one for one in STATISTICS if one[0] == test[-1].lower())
    kind = kind or ("melee" if statistic == "strength" else "rifle")
    written = [Ability(one) if isinstance(one, str) else Ability(*one) for one in abilities]
    criticals = tuple(one for one in written if one.key in CRITICALS)
    traits = tuple(one for one in written if one not in criticals)
    return Weapon(
        name, kind, 0 if kind == "melee" else 20, int(test[:-1]), statistic, traits, criticals
    )


def made(board, name, subject=None, faces=()):
    """Make a listed move that nothing restricts. Its dice must be exactly `faces`."""
    dice, move = Loaded(*faces), moves(board).find(name, subject)
    enforce(move.restriction)
    board = move.play(board, dice)
    assert not dice.left
    return board


def aimed(board, who, kind, target=None):
    """An Attack with the player's own pool, on a model or on one that is not on the phone."""
    return attacks.aim(attacks.begin(board, who, kind), Target(target))


def resolved(board):
    return attacks.resolve(board, Loaded())
