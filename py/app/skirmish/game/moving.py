"""From a tap to one of the moves that the rules list, or to one of a Test's numbers."""

from app.action_request import ActionRequest
from app.routing import action
from app.skirmish.records import anyway, board_of, play, save_board, step_of
from app.ui.widgets import isolated
from pickings.errors import Refused
from pickings.factions.chems import CHEMS
from pickings.factions.game import corrections
from pickings.factions.game.board import Board
from pickings.factions.game.doses import Offer
from pickings.factions.game.events import Damaged, Did, Recovered, Unconfused
from pickings.factions.game.moves import GameMove, Name, moves, stage
from pickings.factions.game.state import MOST_TARGETS
from pickings.moves import enforce

STEP_NAMES: dict[Name, str] = {
    "pick": "Pick the Active model",
    "pass": "Pass",
    "hand_over": "Hand over the Turn",
    "end_turn": "End the Turn",
    "end_round": "End the Round",
    "end_game": "End the Game",
    "spend": "Spend {}",
    "relieve": "Recover",
    "move": "Move",
    "hurry": "Hurry",
    "order": "Order a friend",
    "patch_up": "Patch Up",
    "other_action": "An Action",
    "rummage": "Start a Rummage",
    "rummage_step": "A step of the Rummage",
    "drop_rummage": "Cancel the Rummage",
    "ranged": "Open Fire",
    "melee": "Brawl",
    "test": "Test",
    "incoming": "Under Attack",
    "confusion": "Confusion Test",
    "call_off": "Cancel the roll",
    "aim": "Choose the target",
    "aim_unseen": "Choose the target",
    "drop_target": "Drop a target",
    "aimed": "On to the dice",
    "aim_again": "Change the target",
    "statistic": "Choose the statistic",
    "option": "Change the pool",
    "overrule": "Overrule a rule",
    "roll": "Roll the pool",
    "no_roll": "Use the weapon",
    "hits": "The opponent’s Hits",
    "take_test": "The target’s Test",
    "test_hits": "The target’s Test",
    "falls": "Whether the target falls",
    "resolve": "Apply the result",
    "finish": "Apply and end the Turn",
    "hold": "Pass the Confusion Test",
    "falter": "Fatigue from Confusion",
    "run": "Flee",
    "settle": "No more Confusion Tests",
    "incapacitate": "Incapacitate",
    "flee": "Flee",
    "restore": "Back in play",
    "end_dose": "End a dose",
    "overrule_perk": "Overrule a perk",
}


def _step_name(name: Name, chem: str = "") -> str:
    return STEP_NAMES[name].format(chem and CHEMS[chem].name)


def _fields(subject: object) -> tuple[str, ...]:
    """A subject as `do` sends it."""
    parts = subject if isinstance(subject, tuple) else () if subject is None else (subject,)
    return tuple(map(str, parts))


def _tapped(request: ActionRequest, board: Board) -> GameMove:
    name, subject = request.form.get("name"), request.form.all("subject")
    everyone = (who for side in range(len(board.crews)) for who in board.roster(side))
    card = next((who for who in everyone if str(who) in subject), None)
    for move in moves(board, card).listed:
        if move.name == name and _fields(move.subject) == subject:
            return move
    raise Refused("The Game has moved on, so that can no longer be done.")


def follow(request: ActionRequest, before: Board, after: Board) -> None:
    """Save a step of play, and bring the panel into view if it has a new step to show."""
    save_board(request, after)
    if stage(after) != stage(before):
        request.reveal("now")
    # The card that these changed may be out of sight.
    news = [
        line
        for event, line in zip(after.events, request.announced, strict=True)
        if isinstance(event, Damaged | Recovered | Unconfused)
        or (isinstance(event, Did) and event.what == "irradiated")
    ]
    request.say(isolated(" ".join(news)))


@action("skirmish.move", _step_name)
def make_move(request: ActionRequest) -> None:
    board = board_of(request)
    move, test = _tapped(request, board), board.game.test
    enforce(move.restriction, anyway(request))
    if move.name != "take_test":  # real dice have their keys beside it
        request.keep_dice(bool(test and any(roll.typed for roll in test.rolls)))
    follow(request, board, move.play(board, request.dice))
    request.name_step(
        move.name, *([move.subject.chem.id] if isinstance(move.subject, Offer) else [])
    )


@action("skirmish.adjust", "Adjust the roll")
def adjust(request: ActionRequest) -> None:
    index = request.form.optional_integer("target", "The target", 0, MOST_TARGETS)

    def rule(board: Board) -> Board:
        numbers = (
            corrections.numbers(board)
            if index is None
            else corrections.target_numbers(board, index)
        )
        name = request.form.choice("what", numbers)
        value = max(numbers[name] + step_of(request), 0)
        if index is None:
            return corrections.adjust(board, name, value)
        return corrections.adjust_target(board, index, name, value)

    play(request, rule, reveal=False)
