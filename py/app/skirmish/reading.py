"""The screens that are only read: the chem reference and the logs."""

from app import log, markdown
from app.look import Look
from app.pages import Page, Tab
from app.paging import paged
from app.routing import action, screen
from app.skirmish.records import CREW, GAME, board_of, game_address, games_of
from app.skirmish.tabs import game_tabs, tabs
from app.store.kinds import Head
from app.tap import Tap
from pickings.factions.chems import COMMON, DOSE_LIMIT, RARE, RARE_PRICE
from pickings.factions.finds import RARE_FROM

LINES_SHOWN = 30


@screen("/skirmish/crew/{crew}/chems")
def chem_reference(look: Look) -> Page:
    crew = look.need(CREW)
    context = {
        "crew": crew,
        "common": COMMON,
        "rare": RARE,
        "dose_limit": DOSE_LIMIT,
        "rare_from": RARE_FROM,
        "rare_price": RARE_PRICE,
    }
    return Page("skirmish/chems.html", "Chems", context, crew.id, tabs=tabs(crew), tab="Chems")


def _log(
    look: Look, owner: str, name: str, up: str, shown: tuple[Tab, ...], games: list[Head]
) -> Page:
    lines = paged(look, log.newest_first(look.records, owner), LINES_SHOWN)
    context = {"name": name, "lines": lines, "games": games}
    return Page("skirmish/log.html", "Log", context, owner, up, shown, "Log")


@screen("/skirmish/crew/{crew}/log")
def crew_log(look: Look) -> Page:
    crew = look.need(CREW)
    return _log(look, crew.id, crew.name, "/", tabs(crew), games_of(look, crew))


@screen("/skirmish/game/{game}/log")
def game_log(look: Look) -> Page:
    board = board_of(look)
    game = board.game
    return _log(look, game.id, game.name, game_address(game), game_tabs(board), [])


@action("skirmish.copy_log")
def copy_log(tap: Tap) -> None:
    owner = tap.need(GAME) if "game" in tap.form else tap.need(CREW)
    tap.copy(markdown.log(owner.name, log.newest_first(tap.records, owner.id)))
