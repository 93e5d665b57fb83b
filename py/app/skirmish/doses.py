"""Spending a dose from a crew's list: it acts if its moment has come, or is only crossed off."""

from app.action_request import ActionRequest
from app.routing import action
from app.skirmish.records import CREW, board_of, game_address, running_game, save_board, save_crew
from app.skirmish.rummage.views import SETTING
from pickings.factions.chems import CHEMS, Chem, chem_called
from pickings.factions.crews.crew import Crew
from pickings.factions.game import doses, rummaging
from pickings.factions.game.board import Board
from pickings.factions.game.events import DoseCrossedOff
from pickings.factions.game.moves import moves
from pickings.factions.season import injuries


@action("skirmish.mark_spent", lambda chem: f"Spend {CHEMS[chem].name}")
def spend(request: ActionRequest) -> None:
    crew, chem = request.need(CREW), chem_called(request.form.get("chem"))
    without = crew.spending(chem)
    request.name_step(chem.id)
    running = running_game(request, crew)
    board = board_of(request, running.id) if running else None
    use = _sets_a_die if chem.moment == "rummage" else _in_game
    if not request.form.flag("only") and use(request, crew, chem, board):
        return
    save_crew(request, without)
    request.log(running.id if running else crew.id, [DoseCrossedOff(chem.id)])
    when = chem.when[0].lower() + chem.when[1:]
    request.say(f"{chem.name} is only crossed off, with no effect here. It acts {when}.")


def _sets_a_die(request: ActionRequest, crew: Crew, chem: Chem, board: Board | None) -> bool:
    """The dose needs a face, so the player is taken to the Rummage that is next, if one is."""
    quick = f"/skirmish/rummage/{crew.id}"
    if board and board.game.phase == "play" and not request.address.startswith(quick):
        listed = moves(board)
        begin = listed.find("rummage")
        if board.crew(board.game.turn).id != crew.id:
            return False
        if begin and not begin.restriction:
            save_board(request, rummaging.begin(board))
        elif not listed.find("drop_rummage"):
            return False
        request.go(game_address(board.game))
    elif crew.rummage.stage not in ("ready", "done"):
        return False
    elif not request.address.startswith(quick):
        request.go(quick)
    request.scratch[SETTING] = crew.id
    request.reveal("now")
    request.say(f"Tap the face that {chem.name} sets.")
    return True


def _in_game(request: ActionRequest, crew: Crew, chem: Chem, board: Board | None) -> bool:
    if board is None:
        return False
    playing = board.game.phase == "play"
    offers = [
        offer
        for offer in (doses.offers(board) if playing else injuries.offers(board))
        if offer.chem == chem and board.crew(offer.who.side).id == crew.id and not offer.restriction
    ]
    if not offers:
        return False
    request.go(game_address(board.game))
    if offers[1:] or not playing:
        request.say(f"Choose who takes {chem.name}.")
    else:
        save_board(request, doses.spend(board, chem.id, offers[0].who))
        request.say(" ".join(request.announced))
    return True
