"""The Story Phase's first step: who won, and the rewards."""

from collections.abc import Mapping
from dataclasses import replace

from pickings.factions.crews.history import Result
from pickings.factions.crews.model import MOST_COUNTED, Career, Model
from pickings.factions.game.board import Board
from pickings.factions.season.events import Rewarded
from pickings.factions.season.steps import story_at, with_story

OPPOSITE: dict[Result, Result] = {"won": "lost", "drew": "drew", "lost": "won", "": ""}


def declare(board: Board, side: int, result: Result, rewards: Mapping[str, int]) -> Board:
    """Nothing is paid until the step closes. The other crew's result follows, if it is open."""
    old = story_at(board, side, "result")
    for number, other in enumerate(board.game.sides):
        if number != side and other.story.step == "result" and result != old.result:
            board = with_story(board, number, replace(other.story, result=OPPOSITE[result]))
    given = {name: count for name, count in rewards.items() if count}
    return with_story(board, side, replace(old, result=result, rewards=given))


def close(board: Board, side: int) -> Board:
    """Pay the rewards and count the Game. Those who were Absent have now missed theirs (F29)."""
    story, crew = story_at(board, side, "result"), board.crew(side)
    played = {who.model for who in board.roster(side)}
    models = tuple(
        _having_played(board, side, model) if model.id in played else _having_sat_out(model)
        for model in crew.models
    )
    benched = tuple(model.id for model in models if model.id not in played)
    story = replace(story, step="injuries", reputation=(crew.reputation,))
    board = board.with_side(side, replace(board.side(side), story=story, benched=benched))
    crew = replace(crew, models=models).banking(**story.rewards)
    board = board.with_crew(crew.counting("wins", story.result == "won"))
    said = story.result or story.rewards
    return board.noting(Rewarded(crew.name, story.result, story.rewards)) if said else board


def _having_sat_out(model: Model) -> Model:
    return replace(model, state="", cause="") if model.state == "absent" else model


def _having_played(board: Board, side: int, model: Model) -> Model:
    rummages = takedowns = 0
    for one in board.game.highlights:
        actor = one.who if one.kind == "rummaged" else one.by
        if actor and (actor.side, actor.model) == (side, model.id):
            rummages += one.kind == "rummaged"
            takedowns += one.kind == "fell" and not one.friendly
    old = model.career
    counts = old.games + 1, old.rummages + rummages, old.takedowns + takedowns, old.falls
    return replace(model, career=Career(*(min(count, MOST_COUNTED) for count in counts)))
