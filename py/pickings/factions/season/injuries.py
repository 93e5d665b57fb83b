"""Each Incapacitated model's Aftermath and Serious Injury (F23, F29). The player has the tables."""

from dataclasses import replace

from pickings.dice import Ask, Dice, Roll
from pickings.errors import Refused
from pickings.factions.chems import CHEMS
from pickings.factions.crews import roster
from pickings.factions.crews.book import AttachedTable, Book, Face, InjuryRoll
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.history import Fate, Meaning
from pickings.factions.crews.model import LONGEST_LINE, MOST_CHANGES, MOST_COUNTED, Injury, Model
from pickings.factions.crews.story_state import Casualty, Throw
from pickings.factions.d10 import SIDES
from pickings.factions.game import doses
from pickings.factions.game.board import Board
from pickings.factions.game.state import ModelRef
from pickings.factions.perks import perks_called
from pickings.factions.season.events import FateSettled, InjuryRolled
from pickings.factions.season.lineup import opponent_of
from pickings.factions.season.steps import story_at, with_story
from pickings.moves import Restriction, enforce
from pickings.tables.rolling import Find, draw
from pickings.tables.text import clipped

ROLLS: dict[InjuryRoll, str] = {"aftermath": "Aftermath", "serious": "Serious Injury"}


def table_for(crew: Crew, book: Book, roll: InjuryRoll) -> AttachedTable | None:
    """The crew's own, or else the one last attached to any crew."""
    return crew.tables.get(roll) or book.tables.get(roll)


def attach(
    crew: Crew, book: Book, roll: InjuryRoll, table: AttachedTable | None
) -> tuple[Crew, Book]:
    """None goes back to a plain d10."""

    def changed(old: dict[InjuryRoll, AttachedTable]) -> dict[InjuryRoll, AttachedTable]:
        return old | {roll: table} if table else {k: v for k, v in old.items() if k != roll}

    return replace(crew, tables=changed(crew.tables)), replace(book, tables=changed(book.tables))


def casualties(board: Board, side: int) -> dict[ModelRef, Casualty]:
    """Those yet to be settled: all who fell, and any that the player added."""
    story = board.side(side).story
    return {
        ModelRef(side, model.id): story.casualties.get(model.id, Casualty())
        for model in board.crew(side).models
        if model.id in story.fallen or model.id in story.casualties
    }


def _casualty(board: Board, who: ModelRef) -> Casualty:
    story_at(board, who.side, "injuries")
    casualty = casualties(board, who.side).get(who)
    if casualty is None or casualty.excused:
        raise Refused(f"Tick {board.model(who).name} as one who must roll first.", "F23")
    return casualty


def _with(board: Board, who: ModelRef, casualty: Casualty) -> Board:
    story = story_at(board, who.side, "injuries")
    changed = story.casualties | {board.model(who).id: casualty}
    return with_story(board, who.side, replace(story, casualties=changed))


def tick(board: Board, who: ModelRef, must_roll: bool) -> Board:
    old = casualties(board, who.side).get(who, Casualty())
    return _with(board, who, replace(old, excused=not must_roll))


def can_roll(casualty: Casualty) -> bool:
    unrolled = casualty.throw(casualty.roll).number is None
    return not casualty.excused and (
        unrolled or (casualty.roll == "serious" and casualty.rerolls > 0)
    )


def roll(board: Board, who: ModelRef, dice: Dice, book: Book, find: Find) -> Board:
    """The roll that is due, or a re-roll that a dose has paid for. The last one stands."""
    old, model = _casualty(board, who), board.model(who)
    which, again = old.roll, old.throw(old.roll).number is not None
    if not can_roll(old):
        raise Refused(f"{model.name} has no re-roll left.", "F23")
    perks = perks_called(model.perk_ids) if which == "serious" else ()
    count = max((perk.injury_dice for perk in perks), default=1)
    table = table_for(board.crew(who.side), book, which)
    thrown = _thrown(f"{model.name}’s {ROLLS[which]}", table, count, dice, find)
    throws = []
    for number, row, rolls in thrown:
        meaning = book.meaning_of(Face(which, number, row)) or Meaning(name=row)
        throws.append(Throw(number, row, meaning))
        board = board.noting(InjuryRolled(model.name, which, number, row, again, rolls=rolls))
    new = replace(
        old.with_throw(which, throws[0]),
        spare=throws[1] if throws[1:] else old.spare if which == "aftermath" else None,
        rerolls=old.rerolls - again,
        real_dice=any(one.typed for one in thrown[0][2]),
    )
    return _with(board, who, new)


def _thrown(
    purpose: str, attached: AttachedTable | None, count: int, dice: Dice, find: Find
) -> list[tuple[int, str, tuple[Roll, ...]]]:
    if attached is None:
        return [(one.value, "", (one,)) for one in dice.roll(*[Ask(purpose, 1, SIDES)] * count)]
    table = find(attached.id)
    if table is None:
        raise Refused(
            f"The table “{attached.name}” no longer exists. Attach another, or roll a plain d10.",
            "F23",
        )
    thrown = []
    for drawn in draw([(table, 0)] * count, dice, find):
        row = "; ".join(
            (f"{found.quantity} × " if found.quantity != 1 else "")
            + found.row.text
            + (f" ({found.row.notes})" if found.row.notes else "")
            for found in drawn.results
        )
        number = table.dice.total(drawn.rolls[: len(table.dice.dice)])
        thrown.append((number, clipped(row, LONGEST_LINE), drawn.rolls))
    return thrown


def keep_other(board: Board, who: ModelRef) -> Board:
    old = _casualty(board, who)
    if old.spare is None:
        raise Refused(f"{board.model(who).name} rolled only one die.", "immortal")
    return _with(board, who, replace(old, serious=old.spare, spare=old.serious))


def offers(board: Board) -> tuple[doses.Offer, ...]:
    """The doses that would buy re-rolls, which are only for a Serious Injury."""
    return tuple(
        offer
        for side, own in enumerate(board.game.sides)
        if own.story.step == "injuries"
        for who, casualty in casualties(board, side).items()
        if casualty.roll == "serious" and not casualty.excused and not can_roll(casualty)
        for offer in doses.offers_at(board, "injury", who)
    )


def spend(board: Board, chem_id: str, who: ModelRef, anyway: bool = False) -> Board:
    board = doses.take(board, offers(board), chem_id, who, anyway)
    return _with(board, who, replace(_casualty(board, who), rerolls=CHEMS[chem_id].rerolls))


def say(
    board: Board, who: ModelRef, which: InjuryRoll, meaning: Meaning, book: Book
) -> tuple[Board, Book]:
    """Take what the player's book makes of a roll, and remember it for that face."""
    old = _casualty(board, who)
    if which == meaning.outcome:
        raise Refused("A Serious Injury cannot lead to another.", "F29")
    throw = replace(old.throw(which), meaning=meaning)
    if throw.number is not None and meaning.settled:
        book = book.learning(Face(which, throw.number, throw.row, meaning))
    return _with(board, who, old.with_throw(which, throw)), book


def fate_of(model: Model, casualty: Casualty) -> Fate:
    if casualty.excused:
        return Fate(model.name, meaning=Meaning("unharmed"))
    throw = casualty.throw(casualty.roll)
    return Fate(model.name, throw.number, throw.meaning, casualty.roll == "serious")


def close_restriction(board: Board, side: int) -> Restriction | None:
    fates = (fate_of(board.model(who), one) for who, one in casualties(board, side).items())
    if names := [fate.model for fate in fates if not fate.meaning.settled]:
        return Restriction(f"No result yet for {', '.join(names)}.", "F29", firm=False)
    return None


def close(board: Board, side: int, date: str, anyway: bool = False) -> Board:
    story_at(board, side, "injuries")
    enforce(close_restriction(board, side), anyway)
    board = settle(board, side, date)
    return with_story(board, side, replace(board.side(side).story, step="actions"))


def settle(board: Board, side: int, date: str) -> Board:
    """Make each result act on its model."""
    crew, story = board.crew(side), board.side(side).story
    fates = []
    for who, casualty in casualties(board, side).items():
        if casualty.excused and who.model not in story.fallen:
            continue  # it was added by mistake
        model = board.model(who)
        fates.append(fate := fate_of(model, casualty))
        crew = roster.with_model(crew, _suffering(model, fate))
        if fate.meaning.outcome == "dead":
            crew = roster.buried(crew, model.id, date, _cause(fate), opponent_of(board, side))
    story = replace(story, fallen=(), casualties={}, fates=(*story.fates, *fates))
    return with_story(board.with_crew(crew), side, story).noting(*map(FateSettled, fates))


def _cause(fate: Fate) -> str:
    return clipped(fate.meaning.name, LONGEST_LINE)


def _suffering(model: Model, fate: Fate) -> Model:
    meaning, outcome = fate.meaning, fate.meaning.outcome
    falls = min(model.career.falls + 1, MOST_COUNTED)
    model = replace(model, career=replace(model.career, falls=falls))
    # A Serious Injury whose meaning was never said still goes on the card, to be looked up.
    lasting = outcome == "injured" or (not outcome and fate.serious and fate.roll is not None)
    if lasting and len(model.injuries) < MOST_CHANGES:
        figure = meaning.figure if outcome else ""
        model = roster.injured(model, Injury(_cause(fate), figure, meaning.change, fate.roll))
    if outcome == "absent" or (outcome == "injured" and meaning.absent):
        return replace(model, state="absent", cause=_cause(fate))
    return replace(model, state="captured", cause=_cause(fate)) if outcome == "captured" else model
