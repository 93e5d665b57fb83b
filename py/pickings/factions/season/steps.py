"""The order of a Story Phase, which each crew goes through at its own pace."""

from dataclasses import replace

from pickings.errors import Refused
from pickings.factions.crews.story_state import Story, StoryStep
from pickings.factions.game.board import Board


def story_at(board: Board, side: int, step: StoryStep) -> Story:
    board.expect("story")
    story = board.side(side).story
    if story.step != step:
        order = "the result first, then injuries, Story Actions and chems"
        raise Refused(f"The Story Phase is not at that step. It takes {order}.", "F22")
    return story


def with_story(board: Board, side: int, story: Story) -> Board:
    return board.with_side(side, replace(board.side(side), story=story))
