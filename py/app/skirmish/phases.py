"""A Game has one address, whose screen follows its phase."""

from app.pages import Page
from app.request import Request
from app.routing import screen
from app.skirmish.game import play
from app.skirmish.records import board_of
from app.skirmish.season import setup, story

PAGES = {"setup": setup.page, "play": play.page, "story": story.page}


@screen("/skirmish/game/{game}")
def game(request: Request) -> Page:
    board = board_of(request)
    return PAGES[board.game.phase](request, board)
