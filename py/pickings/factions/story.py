"""The Story Phase (F22, F23): Serious Injuries, then chems, then the crew's history."""

from dataclasses import replace

from pickings.dice import Ask, Dice, Roll
from pickings.errors import Refused
from pickings.factions.bars import Bar, insist
from pickings.factions.board import Board
from pickings.factions.chems import CHEMS, RARE_PRICE, chem_called
from pickings.factions.crew import LONGEST_LINE, MOST_IN_STASH, MOST_MEMORIES, Crew, Memory
from pickings.factions.finds import SIDES
from pickings.factions.game import Casualty, Side, Who
from pickings.factions.roster import with_model
from pickings.limits import LONGEST_NOTE
from pickings.tables.rolling import Find, draw
from pickings.tables.table import Table
from pickings.tables.text import clipped


def attach_table(crew: Crew, table: Table | None) -> Crew:
    """Have the crew roll its Serious Injuries on that table, or on a plain d10."""
    if table is None:
        return replace(crew, injury_table="", injury_table_name="")
    return replace(crew, injury_table=table.id, injury_table_name=table.name)


def _at(board: Board, side: int, step: str) -> Side:
    board.expect("story")
    if board.side(side).story != step:
        raise Refused("Injuries are rolled first, and then chems are cleared.", "F22")
    return board.side(side)


def _casualty(board: Board, who: Who) -> Casualty:
    casualties = _at(board, who.side, "injuries").casualties
    if who.model not in casualties:
        raise Refused(f"Tick {board.model(who).name} for a Serious Injury roll first.", "F23")
    return casualties[who.model]


def _with_casualty(board: Board, who: Who, casualty: Casualty) -> Board:
    casualties = board.side(who.side).casualties | {who.model: casualty}
    return board.with_side(who.side, casualties=casualties)


def tick(board: Board, who: Who, must_roll: bool) -> Board:
    casualties = dict(_at(board, who.side, "injuries").casualties)
    if must_roll:
        casualties.setdefault(board.model(who).id, Casualty())
    else:
        casualties.pop(who.model, None)
    return board.with_side(who.side, casualties=casualties)


def roll_injury(board: Board, who: Who, dice: Dice, find: Find) -> Board:
    """The first roll, or a re-roll that a dose has paid for. The last one stands."""
    old, name = _casualty(board, who), board.model(who).name
    again = old.roll is not None
    if again and not old.rerolls:
        raise Refused(f"{name} has no re-roll left.", "F23")
    number, result, rolls = _injury(board.crew(who.side), name, dice, find)
    board = _with_casualty(board, who, Casualty(number, old.rerolls - again, result))
    kind = "injury.rerolled" if again else "injury.rolled"
    return board.noting(kind, *rolls, model=name, result=result or str(number))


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


def note_injury(board: Board, who: Who, result: str) -> Board:
    """Write down what the player's book says for the number."""
    return _with_casualty(board, who, replace(_casualty(board, who), result=result.strip()))


def injuries_bar(board: Board, side: int) -> Bar | None:
    for model_id, casualty in board.side(side).casualties.items():
        if casualty.roll is None:
            return Bar(f"{board.crew(side).model(model_id).name} has yet to roll.", "F22")
    return None


def close_injuries(board: Board, side: int, anyway: bool = False) -> Board:
    _at(board, side, "injuries")
    insist(injuries_bar(board, side), anyway)
    return board.with_side(side, story="chems")


def sell(board: Board, side: int, chem_id: str) -> Board:
    sold, chem, crew = _at(board, side, "chems").sold, chem_called(chem_id), board.crew(side)
    if not chem.rare:
        raise Refused("Only Rare Chems can be sold.", "F22")
    board = board.with_crew(crew.spending(chem).banking(caps=RARE_PRICE))
    board = board.with_side(side, sold=min(sold + RARE_PRICE, MOST_IN_STASH))
    return board.noting("chem.sold", crew=crew.name, chem=chem.name, caps=RARE_PRICE)


def _injuries(board: Board, side: int) -> dict[str, str]:
    """Each rolled Serious Injury as a line of text, by model id."""
    return {
        model_id: f"{casualty.result} (rolled {casualty.roll})"
        if casualty.result
        else f"rolled {casualty.roll}"
        for model_id, casualty in board.side(side).casualties.items()
        if casualty.roll is not None
    }


def summary(board: Board, side: int, date: str = "") -> Memory:
    own, crew = board.side(side), board.crew(side)
    opponent = "".join(other.name for other in board.game.sides if other.crew != own.crew)
    hurt = tuple(f"{crew.model(key).name}: {line}" for key, line in _injuries(board, side).items())
    return Memory(date, opponent, board.game.round, own.rummages, own.found, own.sold, hurt)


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
    history = (*crew.history, summary(board, side, date))[-MOST_MEMORIES:]
    board = board.with_crew(replace(crew, doses=kept, history=history))
    board = board.with_side(side, story="done")
    return board.noting("story.finished", crew=crew.name, discarded=discarded)
