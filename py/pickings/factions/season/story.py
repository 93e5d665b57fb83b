"""The Story Phase (F22, F23): Serious Injuries, then chems, then the crew's history."""

from dataclasses import replace

from pickings.dice import Ask, Dice, Roll
from pickings.errors import Refused
from pickings.events import UntypedEvent
from pickings.factions.chems import CHEMS, RARE_PRICE, chem_called
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.history import LONGEST_LINE, MOST_SUMMARIES, GameSummary
from pickings.factions.crews.roster import with_model
from pickings.factions.crews.stash import MOST_IN_STASH
from pickings.factions.crews.story_state import Casualty, Story
from pickings.factions.d10 import SIDES
from pickings.factions.game import doses
from pickings.factions.game.board import Board
from pickings.factions.game.state import ModelRef
from pickings.limits import LONGEST_NOTE
from pickings.moves import Restriction, enforce
from pickings.tables.rolling import Find, draw
from pickings.tables.table import Table
from pickings.tables.text import clipped


def attach_table(crew: Crew, table: Table | None) -> Crew:
    """Have the crew roll its Serious Injuries on that table, or on a plain d10."""
    if table is None:
        return replace(crew, injury_table="", injury_table_name="")
    return replace(crew, injury_table=table.id, injury_table_name=table.name)


def _at(board: Board, side: int, step: str) -> Story:
    board.expect("story")
    if board.side(side).story.step != step:
        raise Refused("Injuries are rolled first, and then chems are cleared.", "F22")
    return board.side(side).story


def _casualty(board: Board, who: ModelRef) -> Casualty:
    casualties = _at(board, who.side, "injuries").casualties
    if who.model not in casualties:
        raise Refused(f"Tick {board.model(who).name} for a Serious Injury roll first.", "F23")
    return casualties[who.model]


def _with_casualty(board: Board, who: ModelRef, casualty: Casualty) -> Board:
    casualties = board.side(who.side).story.casualties | {who.model: casualty}
    return board.with_side(
        who.side,
        replace(
            board.side(who.side), story=replace(board.side(who.side).story, casualties=casualties)
        ),
    )


def tick(board: Board, who: ModelRef, must_roll: bool) -> Board:
    casualties = dict(_at(board, who.side, "injuries").casualties)
    if must_roll:
        casualties.setdefault(board.model(who).id, Casualty())
    else:
        casualties.pop(who.model, None)
    return board.with_side(
        who.side,
        replace(
            board.side(who.side), story=replace(board.side(who.side).story, casualties=casualties)
        ),
    )


def offers(board: Board) -> tuple[doses.Offer, ...]:
    """The doses that would buy re-rolls of a Serious Injury."""
    return tuple(
        offer
        for number, side in enumerate(board.game.sides)
        for model_id, casualty in side.story.casualties.items()
        if side.story.step == "injuries" and casualty.roll is not None and not casualty.rerolls
        for offer in doses.offers_at(board, "injury", ModelRef(number, model_id))
    )


def spend(board: Board, chem_id: str, who: ModelRef, anyway: bool = False) -> Board:
    board = doses.take(board, offers(board), chem_id, who, anyway)
    return _with_casualty(
        board, who, replace(_casualty(board, who), rerolls=CHEMS[chem_id].rerolls)
    )


def roll_injury(board: Board, who: ModelRef, dice: Dice, find: Find) -> Board:
    """The first roll, or a re-roll that a dose has paid for. The last one stands."""
    old, name = _casualty(board, who), board.model(who).name
    again = old.roll is not None
    if again and not old.rerolls:
        raise Refused(f"{name} has no re-roll left.", "F23")
    number, result, rolls = _injury(board.crew(who.side), name, dice, find)
    board = _with_casualty(board, who, Casualty(number, old.rerolls - again, result))
    kind = "injury.rerolled" if again else "injury.rolled"
    return board.noting(
        UntypedEvent(kind, {"model": name, "result": result or str(number)}, rolls=rolls)
    )


def _injury(crew: Crew, name: str, dice: Dice, find: Find) -> tuple[int, str, tuple[Roll, ...]]:
    if not crew.injury_table:
        rolls = dice.roll(Ask(f"{name}’s Serious Injury", 1, SIDES))
        return rolls[0].value, "", rolls
    table = find(crew.injury_table)
    if table is None:
        raise Refused(
            f"The table “{crew.injury_table_name}” no longer exists. "
            "Attach another, or roll a plain d10.",
            "F23",
        )
    [drawn] = draw([(table, 0)], dice, find)
    result = "; ".join(
        (f"{found.quantity} × " if found.quantity != 1 else "")
        + found.row.text
        + (f" ({found.row.notes})" if found.row.notes else "")
        for found in drawn.results
    )
    number = table.dice.total(drawn.rolls[: len(table.dice.dice)])
    return number, clipped(result, LONGEST_LINE), drawn.rolls


def note_injury(board: Board, who: ModelRef, result: str) -> Board:
    """Write down what the player's book says for the number."""
    return _with_casualty(board, who, replace(_casualty(board, who), result=result.strip()))


def injuries_restriction(board: Board, side: int) -> Restriction | None:
    for model_id, casualty in board.side(side).story.casualties.items():
        if casualty.roll is None:
            return Restriction(
                f"{board.crew(side).model(model_id).name} has yet to roll.", "F22", firm=False
            )
    return None


def close_injuries(board: Board, side: int, anyway: bool = False) -> Board:
    _at(board, side, "injuries")
    enforce(injuries_restriction(board, side), anyway)
    return board.with_side(
        side, replace(board.side(side), story=replace(board.side(side).story, step="chems"))
    )


def sell(board: Board, side: int, chem_id: str) -> Board:
    sold, chem, crew = _at(board, side, "chems").sold, chem_called(chem_id), board.crew(side)
    if not chem.rare:
        raise Refused("Only Rare Chems can be sold.", "F22")
    board = board.with_crew(crew.spending(chem).banking(caps=RARE_PRICE))
    board = board.with_side(
        side,
        replace(
            board.side(side),
            story=replace(board.side(side).story, sold=min(sold + RARE_PRICE, MOST_IN_STASH)),
        ),
    )
    return board.noting(
        UntypedEvent("chem.sold", {"crew": crew.name, "chem": chem.name, "caps": RARE_PRICE})
    )


def _injuries(board: Board, side: int) -> dict[str, str]:
    """Each rolled Serious Injury as a line of text, by model id."""
    return {
        model_id: f"{casualty.result} (rolled {casualty.roll})"
        if casualty.result
        else f"rolled {casualty.roll}"
        for model_id, casualty in board.side(side).story.casualties.items()
        if casualty.roll is not None
    }


def summary(board: Board, side: int, date: str = "") -> GameSummary:
    own, crew = board.side(side), board.crew(side)
    opponent = "".join(other.name for other in board.game.sides if other.crew != own.crew)
    hurt = tuple(f"{crew.model(key).name}: {line}" for key, line in _injuries(board, side).items())
    return GameSummary(
        date, opponent, board.game.round, own.rummages, own.found, own.story.sold, hurt
    )


def finish(board: Board, side: int, date: str, keep_common: bool = False) -> Board:
    """Discard the Common Chems, and write the Game into the history and the models' notes."""
    _at(board, side, "chems")
    crew = board.crew(side)
    for model_id, line in _injuries(board, side).items():
        model = crew.model(model_id)
        notes = f"{model.notes}\nSerious Injury: {line}".strip()
        if len(notes) <= LONGEST_NOTE:  # the history has it in any case
            crew = with_model(crew, replace(model, notes=notes))
    kept = {key: n for key, n in crew.doses.items() if keep_common or CHEMS[key].rare}
    discarded = sum(crew.doses.values()) - sum(kept.values())
    history = (*crew.history, summary(board, side, date))[-MOST_SUMMARIES:]
    board = board.with_crew(replace(crew, doses=kept, history=history))
    board = board.with_side(
        side, replace(board.side(side), story=replace(board.side(side).story, step="done"))
    )
    return board.noting(UntypedEvent("story.finished", {"crew": crew.name, "discarded": discarded}))
