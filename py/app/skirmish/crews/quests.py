"""A crew's Quest, on its card and in its Story Phase."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.pages import Missing
from app.routing import action
from app.skirmish.records import CREW, save_crew, step_of
from app.ui.view import View
from pickings.factions.crews.crew import Crew
from pickings.factions.crews.model import MOST_COUNTED
from pickings.factions.crews.quests import Counted, Goal, Quest
from pickings.limits import LONGEST_NAME

COUNTED: dict[Counted, str] = {
    "rummages": "Rummages",
    "rare_chems": "Rare Chems found",
    "takedowns": "Enemy models Incapacitated",
    "wins": "Games won",
}


def label(goal: Goal) -> str:
    return goal.text or (COUNTED[goal.counts] if goal.counts else "")


class QuestView(View, template="skirmish/crews/quest.html"):
    crew: Crew
    editable: bool = True

    @property
    def goals(self) -> list[tuple[str, Goal]]:
        return [(label(goal), goal) for goal in self.crew.quest.goals]

    @property
    def kinds(self) -> list[tuple[str, str]]:
        return [*COUNTED.items(), ("", "Something else, which I count")]


def _with_goal(request: ActionRequest, change: int | None) -> None:
    """Move the goal that was tapped, or with None remove it."""
    crew = request.need(CREW)
    goals, place = list(crew.quest.goals), request.form.integer("goal", "The goal", 0, MOST_COUNTED)
    if place >= len(goals):
        raise Missing("goal")
    goals[place : place + 1] = [] if change is None else [goals[place].plus(change)]
    save_crew(request, replace(crew, quest=replace(crew.quest, goals=tuple(goals))))


@action("skirmish.name_quest", "Name the Quest")
def name_quest(request: ActionRequest) -> None:
    crew, name = request.need(CREW), request.form.text("quest", "The Quest’s name", LONGEST_NAME)
    save_crew(request, replace(crew, quest=replace(crew.quest, name=name)))


@action("skirmish.add_goal", "Add a goal")
def add_goal(request: ActionRequest) -> None:
    crew, form = request.need(CREW), request.form
    goal = Goal(
        form.integer("target", "The count to reach", 1, MOST_COUNTED),
        next((kind for kind in COUNTED if kind == form.get("counts")), ""),
        form.text("text", "A goal", LONGEST_NAME),
    )
    save_crew(request, replace(crew, quest=replace(crew.quest, goals=(*crew.quest.goals, goal))))


@action("skirmish.count_goal", "Count towards a goal")
def count_goal(request: ActionRequest) -> None:
    _with_goal(request, step_of(request))


@action("skirmish.remove_goal", "Remove a goal")
def remove_goal(request: ActionRequest) -> None:
    _with_goal(request, None)
    request.say("Removed the goal.")


@action("skirmish.new_quest", "Start a new Quest")
def new_quest(request: ActionRequest) -> None:
    save_crew(request, replace(request.need(CREW), quest=Quest()))
    request.say("Cleared the Quest and its goals.")
