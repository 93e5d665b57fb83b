"""Crews and Games as records, and the way from a tap to a rule of play and back."""

from collections.abc import Callable
from functools import partial

from app.action_request import ActionRequest
from app.request import Request
from app.routing import seed
from app.store.kinds import Head, Kind
from pickings.errors import Invalid
from pickings.factions.crews.book import BOOK_ID, Book, joined
from pickings.factions.crews.crew import Crew, brought_up_to_date, shareable
from pickings.factions.crews.listing import Catalogue
from pickings.factions.crews.sample import sample_crew
from pickings.factions.game.board import Board
from pickings.factions.game.loading import load_board
from pickings.factions.game.state import Game, ModelRef

FIRST_CREW = "My crew"


def crew_address(crew: Crew) -> str:
    return f"/skirmish/crew/{crew.id}"


def game_address(game: Game) -> str:
    return f"/skirmish/game/{game.id}"


def _about_crew(crew: Crew) -> dict[str, object]:
    record = {result: crew.games(result) for result in ("won", "drew", "lost")}
    about = {"faction": crew.faction, "models": len(crew.models), "reputation": crew.reputation}
    return about | record | {"played": len(crew.history)}


def _about_game(game: Game) -> dict[str, object]:
    about = {
        "crews": [side.crew for side in game.sides],
        "finished": [side.crew for side in game.sides if side.story.step == "done"],
        "over": game.over,
        "date": game.fixture.date,
        "number": game.fixture.number,
    }
    stage = {"phase": game.phase, "round": game.round, "rounds": game.rounds}
    return about if game.over else about | stage


CREW = Kind(
    "crew",
    Crew,
    about=_about_crew,
    needs=lambda crew: [table.id for table in crew.tables.values()],
    shared=shareable,
    update=brought_up_to_date,
    address=crew_address,
)
GAME = Kind(
    "game",
    Game,
    about=_about_game,
    needs=lambda game: [side.crew for side in game.sides],
    address=game_address,
    finished=lambda head: bool(head.about.get("over")),
)
BOOK = Kind(
    "book",
    Book,
    needs=lambda book: [table.id for table in book.tables.values()],
    join=joined,
    address=lambda _: "/skirmish/book",
)
CATALOGUE = Kind(
    "catalogue",
    Catalogue,
    about=lambda catalogue: {"models": len(catalogue.models)},
    address=lambda catalogue: f"/skirmish/catalogue/{catalogue.id}",
)


@seed
def first_crews(request: ActionRequest) -> None:
    own = Crew(request.new_id(), FIRST_CREW)
    request.records.put(CREW, own)
    request.records.put(CREW, sample_crew(request.new_id))
    request.remember(CREW, own.id)


def newest_games(request: Request) -> list[Head]:
    """The unfinished ones first."""

    def place(head: Head) -> tuple[bool, str, int]:
        return not head.about.get("over"), head.about.get("date", ""), head.about.get("number", 0)

    return sorted(request.records.heads(GAME), key=place, reverse=True)


def games_of(request: Request, crew: Crew) -> list[Head]:
    return [head for head in newest_games(request) if crew.id in head.about.get("crews", ())]


def running_games(request: Request, crew: Crew) -> list[Head]:
    """Those that this crew has yet to finish. Only an import or an Undo can make it several."""
    return [
        head
        for head in games_of(request, crew)
        if not head.about.get("over") and crew.id not in head.about.get("finished", ())
    ]


def running_game(request: Request, crew: Crew) -> Head | None:
    return next(iter(running_games(request, crew)), None)


def game_line(head: Head) -> str:
    """What tells a Game from its rematches, and how far it has got."""
    about = head.about
    playing = f"Round {about.get('round')} of {about.get('rounds')}"
    stages = {"setup": "Setting up", "play": playing, "story": "Story Phase"}
    number = about.get("number") and f"Game {about['number']}"
    parts = number, about.get("date"), stages.get(about.get("phase", ""), "Finished")
    return " · ".join(filter(None, parts))


def book_of(request: Request) -> Book:
    return request.records.get(BOOK, BOOK_ID) or Book(BOOK_ID)


def save_book(request: ActionRequest, book: Book) -> None:
    if book != book_of(request):
        request.records.put(BOOK, book)


def catalogues_of(request: Request) -> list[Catalogue]:
    found = (request.records.get(CATALOGUE, head.id) for head in request.records.heads(CATALOGUE))
    return list(filter(None, found))


def save_crew(request: ActionRequest, crew: Crew) -> None:
    request.records.put(CREW, crew)
    request.remember(CREW, crew.id)


def board_of(request: Request, game_id: str | None = None) -> Board:
    return load_board(request.need(GAME, game_id), partial(request.records.get, CREW))


def save_board(request: ActionRequest, board: Board) -> None:
    request.records.put(GAME, board.game)
    for crew in board.crews:
        if crew.id not in board.missing:
            request.records.put(CREW, crew)
    request.log(board.game.id, board.events)


def play(request: ActionRequest, rule: Callable[[Board], Board], reveal: bool = True) -> Board:
    """Apply a rule to the Game in the address. `reveal` brings the next step into view."""
    board = rule(board_of(request))
    save_board(request, board)
    if reveal:
        request.reveal("now")
    return board


def who_of(request: ActionRequest) -> ModelRef:
    side, _, model = request.form.get("who").partition(".")
    if side not in ("0", "1"):
        raise Invalid("Choose a model.")
    return ModelRef(int(side), model)


def side_of(request: ActionRequest) -> int:
    return request.form.integer("side", "The side", 0, 1)


def step_of(request: ActionRequest) -> int:
    """Which way a stepper was tapped."""
    return request.form.integer("by", "The step", -1, 1)


def anyway(request: ActionRequest) -> bool:
    """Whether the player chose to go ahead against a Context rule."""
    return request.form.flag("anyway")
