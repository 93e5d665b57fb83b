"""The builder's list of inhabitants, obstacles and hazards."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from app.action_request import ActionRequest
from app.request import Request
from app.routing import action
from app.scavenging.building.changes import save_edit, say_losses
from app.scavenging.building.problem_forms import problem_fields, read_problem
from app.scavenging.location.sheet import ProblemRow, Sheet
from app.scavenging.records import (
    build_address,
    location_of,
    part_id,
    place_of,
)
from app.ui.view import View
from pickings.moves import Restriction
from pickings.scavenging.building.from_sites import unused_problems
from pickings.scavenging.building.problems import (
    add_problem,
    inhabitants_restriction,
    new_problem,
    put_problem,
    remove_problem,
)
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.sites.site import LikelyProblem
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.problems import (
    HAZARD_KINDS,
    INHABITANT_KINDS,
    MOST_SEEDS,
    OBSTACLE_KINDS,
    Inhabitants,
    Problem,
)


class ProblemsView(View, template="scavenging/building/problems.html"):
    """Only the problem named in the address is `opened`, and shows its fields."""

    rows: list[tuple[ProblemRow, str]]  # each with the address that opens or closes it
    opened: Problem | None
    fields: View | None
    likely: dict[int, LikelyProblem]
    families: list[tuple[str, str, Mapping[Any, str], Restriction | None]]


def problems_view(
    request: Request, campaign: Campaign, location: Location, sheet: Sheet
) -> ProblemsView:
    place, wanted = sheet.place, request.form.get("problem")
    opened = next((one for one in place.problems if str(one.id) == wanted), None)
    return ProblemsView(
        [
            (row, request.link(problem=None if row.problem is opened else row.problem.id))
            for row in sheet.entries
        ],
        opened,
        problem_fields(campaign, location, place, opened) if opened else None,
        unused_problems(campaign, place),
        [
            ("inhabitants", "Add inhabitants", INHABITANT_KINDS, inhabitants_restriction(place)),
            ("obstacle", "Add an obstacle", OBSTACLE_KINDS, None),
            ("hazard", "Add a hazard", HAZARD_KINDS, None),
        ],
    )


@action("scavenging.add_problem", "Add a problem")
def add(request: ActionRequest) -> None:
    campaign, location = location_of(request)
    place = place_of(request, location)
    problem = new_problem(location, request.form.get("family"), request.form.get("kind"))
    if isinstance(problem, Inhabitants):
        problem = replace(problem, seed=request.random.randrange(MOST_SEEDS))
    save_edit(request, location, add_problem(campaign, location, place, problem))
    request.go(f"{build_address(location, place)}?problem={problem.id}")
    request.reveal(f"problem-{problem.id}")


@action("scavenging.edit_problem", "Edit a problem")
def edit(request: ActionRequest) -> None:
    campaign, location = location_of(request)
    place, problem = location.problem(part_id(request))
    save_edit(
        request,
        location,
        put_problem(campaign, location, place, read_problem(request.form, problem)),
    )


@action("scavenging.remove_problem", "Remove a problem")
def remove(request: ActionRequest) -> None:
    _, location = location_of(request)
    _, problem = location.problem(part_id(request))
    rest = remove_problem(location, problem.id)
    save_edit(request, location, rest)
    say_losses(request, [location], [rest], f"Removed {problem.name}.", problem.name)
