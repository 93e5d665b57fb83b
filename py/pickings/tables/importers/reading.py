"""The one path from a grid to its tables. What the GM has not chosen is proposed here."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pickings.errors import Invalid
from pickings.tables.choices import NO_HEADING, Choices, Layout, Role, Use
from pickings.tables.importers.assembling import Reading, assemble
from pickings.tables.importers.columns import columns_of
from pickings.tables.importers.cutting import cut
from pickings.tables.importers.grid import Grid, check_rows
from pickings.tables.importers.lines import find_heading, find_uses, first_row
from pickings.tables.importers.remarks import Remarks, quoted
from pickings.tables.importers.roles import Proposal


def read_grid(grid: Grid, choices: Choices) -> Reading:
    remarks, grid = Remarks(), cut(grid, choices.cut) if choices.cut else grid
    for doubt in grid.doubts:
        remarks.add("guess", doubt)
    heading = _heading(grid, choices, remarks)
    roles, layout = _columns(grid, heading, choices, remarks)
    uses = tuple(_uses(grid, heading, roles, choices, remarks))
    check_rows(uses.count("row"))
    reading = Reading(grid, heading, roles, layout, uses, choices.cut)
    try:
        return replace(reading, tables=tuple(assemble(reading, remarks)))
    except Invalid as error:
        return replace(reading, failure=str(error))


def _heading(grid: Grid, choices: Choices, remarks: Remarks) -> int:
    if choices.heading is not None and choices.heading < len(grid.lines):
        return choices.heading
    heading, guessed = find_heading(grid)
    if guessed and heading == NO_HEADING:
        first = grid.lines[first_row(grid, heading)]
        remarks.add("guess", f"{quoted(first.text)} was taken as a row, and not as headings.")
    elif guessed:
        remarks.add("guess", f"{quoted(grid.lines[heading].text)} was taken as the headings.")
    return heading


def _columns(
    grid: Grid, heading: int, choices: Choices, remarks: Remarks
) -> tuple[tuple[Role, ...], Layout]:
    roles = choices.roles or grid.roles
    if len(roles) >= grid.width:
        return roles, choices.layout or "rows"
    headings = grid.lines[heading].cells if heading != NO_HEADING else ()
    body = grid.lines[first_row(grid, heading) :]
    proposal = Proposal(columns_of(headings, body), choices.layout or grid.layout)
    for doubt in proposal.doubts:
        remarks.add("guess", doubt)
    if proposal.rival:
        remarks.add("guess", proposal.rival[1], layout=proposal.rival[0])
    longer = [line for line in body if len(line.cells) > len(headings) > 0]
    if longer and 2 * len(longer) < len(body):
        where = f"{grid.unit} {longer[0].number}"
        remarks.add("guess", f"{where} has more cells than headings, so some may be out of place.")
    spare: tuple[Role, ...] = ("notes",)
    return proposal.roles + spare * (grid.width - len(proposal.roles)), proposal.layout


def _uses(
    grid: Grid, heading: int, roles: Sequence[Role], choices: Choices, remarks: Remarks
) -> Iterator[Use]:
    name = roles.index("name") if "name" in roles else 0
    nameless = False  # a range that stands alone above its text leaves nothing to guess
    for place, (use, why) in enumerate(find_uses(grid, heading, roles)):
        line = grid.lines[place]
        where = f"{grid.unit} {line.number}"
        if place in choices.uses and place != heading:
            use = choices.uses[place]
        elif use == "skip":
            remarks.add("skipped", f"{where} was skipped, as {why}: {quoted(line.text)}", place)
        elif use == "note" or (use == "join" and not nameless):
            part = "the notes of the row" if use == "note" else "the row"
            remarks.add("joined", f"{where} was joined to {part} above: {quoted(line.text)}", place)
        elif line.doubt:
            remarks.add("guess", f"{quoted(line.text)} {line.doubt}", place)
        nameless = use == "row" and not line.cell(name)
        yield use
