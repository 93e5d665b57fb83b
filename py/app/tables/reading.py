"""How the preview read its source, line by line and column by column, for the GM to change."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from app.action_request import ActionRequest
from app.forms import Form
from app.paging import Paged, paged
from app.request import Request
from app.routing import action
from app.tables import preview
from app.tables.mending import Fix
from app.ui.view import View
from pickings.tables.choices import NO_HEADING, Choices, Layout, Role, Use, reassigned
from pickings.tables.edits import Edit
from pickings.tables.problems import Problem
from pickings.tables.text import clipped

if TYPE_CHECKING:
    from pickings.tables.importers.assembling import Reading
    from pickings.tables.importers.editing import Edited
    from pickings.tables.importers.finding import Found

ROLES: dict[Role, str] = {
    "roll": "Roll",
    "low": "Lowest roll",
    "high": "Highest roll",
    "chance": "Chance (weight)",
    "name": "Name",
    "quantity": "Quantity",
    "value": "Value",
    "weight": "Weight (lb)",
    "tech_level": "Tech level",
    "table": "Roll on table",
    "group": "Table’s name",
    "notes": "Notes",
    "ignore": "Ignore",
}
LAYOUTS: dict[Layout, str] = {
    "rows": "One table",
    "columns": "Each column is its own table",
    "headings": "The heading is the item",
    "dice": "Two dice pick each row",
}
USES: dict[Use, str] = {
    "row": "Row",
    "join": "Joined",
    "note": "Note",
    "about": "Title",
    "heading": "Heading",
    "skip": "Skipped",
}
_OTHER_USES: dict[Use, str] = {
    "row": "Make it a row",
    "join": "Join it to the row above",
    "about": "Make it the title",
    "skip": "Drop it",
}
MARKS = {"": "Nothing more", " ": "Spaces", ",": "Commas", ";": "Semicolons", ":": "Colons"}
FIRST_LINES, MORE_LINES, HEADING_LINES = 6, 30, 12
LONGEST_CELL = 80


@dataclass(frozen=True)
class SourceLine:
    place: int
    where: str
    use: Use
    cells: list[str]


class ReadingView(View, template="tables/reading.html"):
    failure: str
    layout: Layout
    heading: int
    headings: list[tuple[int, str]]  # the lines that could be
    cut: str
    cuts: list[tuple[str, str]]
    roles: tuple[Role, ...]
    lines: Paged[SourceLine]
    total: int
    all_lines: str  # the address that shows more than the first few, if there are more

    @property
    def role_names(self) -> dict[Role, str]:
        return ROLES

    @property
    def layout_names(self) -> dict[Layout, str]:
        return LAYOUTS

    @property
    def use_names(self) -> dict[Use, str]:
        return USES


def _code(mark: str) -> str:
    """A form would trim its spaces."""
    return mark.encode().hex()


def shown(request: Request, edited: "Edited") -> tuple[int, "Found | None"]:
    """The place of the grid that the address or a button names, and its table if it gives one."""
    grid, _, table = request.form.get("shown").partition(".")
    if not (grid.isdecimal() and len(grid) < 6 and int(grid) < len(edited.readings)):
        grid = str(edited.first)
    own = [each for each in edited.found if each.key[0] == int(grid)]
    named = (each for each in own if str(each.key[1]) == table)
    return int(grid), next(named, own[0] if own else None)


def reading_view(request: Request, reading: "Reading") -> ReadingView:
    grid = reading.grid
    whole = "lines" in request.form or len(grid.lines) <= FIRST_LINES + 2
    places = paged(request, range(len(grid.lines)), MORE_LINES if whole else FIRST_LINES, "lines")
    lines = [
        SourceLine(
            n,
            f"{grid.unit} {grid.lines[n].number}",
            reading.uses[n],
            [clipped(grid.lines[n].cell(c), LONGEST_CELL) for c in range(len(reading.roles))],
        )
        for n in places.rows
    ]
    could_head = sorted(
        {*range(min(HEADING_LINES, len(grid.lines))), reading.heading} - {NO_HEADING}
    )
    return ReadingView(
        reading.failure,
        reading.layout,
        reading.heading,
        [(NO_HEADING, "None"), *((n, clipped(grid.lines[n].text, 40)) for n in could_head)],
        _code(reading.cut),
        [(_code(mark), MARKS.get(mark, f"“{mark.strip()}”")) for mark in ("", *reading.marks)],
        reading.roles,
        Paged(lines, places.number, places.previous, places.next if whole else ""),
        len(grid.lines),
        request.link(lines=1) if places.next and not whole else "",
    )


def fixes_for(reading: "Reading") -> Callable[[Problem], list[Fix]]:
    """The other ways to read the line or the columns that a problem is about."""

    def fixes(problem: Problem) -> list[Fix]:
        if problem.layout:
            return [Fix(LAYOUTS[problem.layout], reread, {"layout": problem.layout})]
        if problem.line is None:
            return []
        now = reading.uses[problem.line]
        unsuited = "join" if now in ("row", "about") else "about"
        return [
            Fix(
                "Leave it out" if use == now else label,
                use_line,
                {"line": problem.line, "use": use},
            )
            for use, label in _OTHER_USES.items()
            if use != unsuited and (use != now or use == "skip")
        ]

    return fixes


def _choose(request: ActionRequest, change: Callable[["Reading", Choices], Choices]) -> None:
    edited = preview.edited(request)
    grid = shown(request, edited)[0]
    before = edited.choices.get(grid, Choices())
    after = change(edited.readings[grid], before)
    if after != before:
        preview.add_edit(request, Edit(grid, choices=after))
        request.announced.append("The table was read again.")


@action("tables.use_line")
def use_line(request: ActionRequest) -> None:
    def change(reading: "Reading", choices: Choices) -> Choices:
        place = request.form.integer("line", "The line", 0, len(reading.uses) - 1)
        return replace(choices, uses=choices.uses | {place: request.form.choice("use", USES)})

    _choose(request, change)


@action("tables.reread")
def reread(request: ActionRequest) -> None:
    _choose(request, lambda reading, choices: _changed(request.form, reading, choices))


def _changed(form: Form, reading: "Reading", choices: Choices) -> Choices:
    """The form sends everything, so whatever differs from the reading is the GM's choice."""
    marks = {_code(mark): mark for mark in ("", *reading.marks)}
    if "cut" in form and (cut := marks.get(form.get("cut"), reading.cut)) != reading.cut:
        return Choices(cut=cut)
    heading = form.integer(
        "heading", "The line", NO_HEADING, len(reading.uses) - 1, reading.heading
    )
    uses = dict(choices.uses)
    for place, was in enumerate(reading.uses):
        if f"use-{place}" in form and (use := form.choice(f"use-{place}", USES, was)) != was:
            uses[place] = use
            heading = place if use == "heading" else NO_HEADING if place == heading else heading
    choices = replace(choices, uses={n: use for n, use in uses.items() if use != "heading"})
    layout = form.choice("layout", LAYOUTS, reading.layout)
    roles = reading.roles
    for column, old in enumerate(reading.roles):
        if (role := form.choice(f"role-{column}", ROLES, old)) != old:
            roles = reassigned(roles, column, role, layout)
    if heading != reading.heading:
        choices = replace(choices, heading=heading, roles=None)
    if layout != reading.layout:
        choices = replace(choices, layout=layout, roles=None)
    return replace(choices, roles=roles, layout=layout) if roles != reading.roles else choices
