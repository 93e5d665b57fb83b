"""Plays Games and evenings through the app on CPython, by tapping what its screens offer."""

import html
import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any
from urllib.parse import parse_qs

from app.action_request import new_id
from app.loop import App
from app.scavenging.records import CAMPAIGN, LOCATION, play_address
from app.skirmish.records import CREW, GAME
from app.store.kinds import Kind
from app.ui.frame import Shown
from pickings.factions.crews.sample import sample_crew
from pickings.factions.game.loading import load_board
from pickings.factions.game.moves import moves, stage
from pickings.factions.game.state import Game
from tools.memory import Memory

START = 1_800_000_000
MOST_TAPS = 3_000  # in one Game or at one place, before it is taken to be stuck

# How often a player chooses each of a Game's moves, among those on offer. Others are corrections.
APPETITE = {
    "pick": 30, "ranged": 12, "melee": 4, "move": 10, "rummage": 3, "spend": 0.3, "end_turn": 4,
    "aim": 10, "aimed": 30, "roll": 30, "no_roll": 30, "resolve": 10, "finish": 10,
    "confusion": 10, "hold": 10, "falter": 10, "run": 1, "relieve": 10,
    "take_caps": 10, "take_chem": 3, "take_rare": 10, "keep_rare": 10, "decline": 0.1,
    "note_injury": 1, "close_injuries": 3,
    "pass": 0.2, "settle": 0.1, "call_off": 0.01, "end_round": 10, "end_game": 10,
}  # fmt: skip
# What a player fills in first. Nobody dies, so that the crews stay at full strength.
ANSWERS = {
    "note_injury": {"outcome": ["unharmed"], "result": ["A flesh wound"]},
    "close_result": {"result": ["won"], "caps": ["25"], "xp": ["3"]},
}

_CONTROL = re.compile(r"<(/?form|button)\b([^>]*)>")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')


@dataclass(frozen=True)
class Button:
    action: str
    fields: dict[str, list[str]]
    primary: bool

    @property
    def move(self) -> str:
        return self.fields.get("name", [self.action.partition(".")[2]])[0]

    @property
    def appetite(self) -> float:
        return 0 if "anyway" in self.fields else APPETITE.get(self.move, self.primary)


class Hurried(App):
    """Can leave a screen undrawn, which is most of the cost of a tap and changes no record."""

    drawing = True

    def _show(self, address: str, travelled: str = "") -> Shown:
        if self.drawing:
            self._last = super()._show(address, travelled)
        return self._last


class Hand:
    def __init__(self, storage: Memory, seed: int) -> None:
        self.random = Random(seed)
        self.storage = storage
        self.now = START
        self.app = Hurried(storage, self.random, lambda: self.now)
        self.address, self.html, self.problem = "/", "", ""
        self.taps: Counter[str] = Counter()
        self.open("/")  # which makes the starters

    def send(self, action: str, fields: dict[str, list[str]]) -> str:
        """Gives the address reached. A refusal changes nothing."""
        self.now += self.random.randint(2, 30)
        reply = self.app.answer({"address": self.address, "action": action, "fields": fields})
        if "error" in reply:
            raise RuntimeError(reply["error"])
        self.problem = reply.get("problem", {}).get("message", "")
        self.address = str(reply.get("address", self.address))
        self.html = reply.get("html", self.html)
        self.taps[action.partition(".")[0]] += 1
        return self.address

    def do(self, action: str, **fields: object) -> str:
        self.send(action, {name: [str(value)] for name, value in fields.items()})
        if self.problem:
            raise RuntimeError(f"{action} was refused: {self.problem}")
        return self.address

    def open(self, address: str) -> str:
        self.address = address
        return self.do("")

    def buttons(self) -> list[Button]:
        """And forms, as if each were its own button. None asks for real dice."""
        found = []
        in_form: dict[str, list[str]] = {}
        for tag, text in _CONTROL.findall(self.html.partition('id="screen"')[2]):
            attributes = dict(_ATTRIBUTE.findall(text))
            action, _, query = html.unescape(attributes.get("data-do", "")).partition("?")
            fields = parse_qs(query, keep_blank_values=True)
            in_form = in_form if tag == "button" else fields
            if action and not fields.keys() & {"real_dice", "first_face"}:
                found.append(
                    Button(action, in_form | fields, "primary" in attributes.get("class", ""))
                )
        return found

    def put(self, kind: Kind[Any], record: Any) -> None:
        self.app.records.put(kind, record)
        self.app.disk.commit(self.app.records.draft)
        self.app.records.draft = {}

    def new_id(self) -> str:
        return new_id(self.random)

    def crew(self, name: str, size: int, crew_id: str = "") -> str:
        crew = sample_crew(self.new_id)
        models = (crew.models + crew.models[1:] * size)[:size]
        models = tuple(replace(model, id=self.new_id()) for model in models)
        self.put(CREW, crew := replace(crew, id=crew_id or crew.id, name=name, models=models))
        return crew.id

    def game(self, first: str, second: str, taps: int = MOST_TAPS) -> None:
        """From setting up to the end of the Story Phase, or for so many taps."""
        self.open("/skirmish/games")
        game_id = self.do("skirmish.new_game", first=first, second=second).rpartition("/")[2]
        for _ in range(taps):
            game = self.app.records.get(GAME, game_id)
            if game is None or game.over:
                return
            listed = self._moves(game)
            if not listed and not self.app.drawing:
                self.app.drawing = True
                self.open(self.address)
            self.app.drawing = not listed
            buttons = listed or self.buttons()
            [button] = self.random.choices(buttons, [button.appetite for button in buttons])
            self.send(button.action, button.fields | ANSWERS.get(button.move, {}))
        self.app.drawing = True
        if taps == MOST_TAPS:
            raise RuntimeError(f"The Game never ends: {self.problem}")

    def _moves(self, game: Game) -> list[Button]:
        """From the rules' own list, where that is all that the screen would offer."""
        board = load_board(game, partial(self.app.records.get, CREW))
        listed = []
        for move in () if stage(board) == "rummage" else moves(board).legal:
            parts = move.subject if isinstance(move.subject, tuple) else (move.subject,)
            subject = [] if move.subject is None else list(map(str, parts))
            listed.append(Button("skirmish.move", {"name": [move.name], "subject": subject}, False))
        return listed

    def evening(self, locations: int) -> None:
        for _ in range(locations):
            self.visit()
        self.do("scavenging.long_rest", campaign=self.app.records.ids(CAMPAIGN)[0])

    def visit(self) -> None:
        """A surprise location, each place of which is entered and searched."""
        self.open("/scavenging")
        location_id = self.do("scavenging.surprise").split("/")[3]
        location = self.app.records.get(LOCATION, location_id)
        assert location
        for place in location.places:
            self.open(play_address(location, place))
            searches = 0
            for _ in range(MOST_TAPS):
                buttons = [b for b in self.buttons() if b.primary and "end_visit" not in b.action]
                searching = bool(buttons) and buttons[0].action == "scavenging.search"
                if not buttons or (searches := searches + searching) > 2:
                    break
                self.send(buttons[0].action, buttons[0].fields)
        self.do("scavenging.end_visit")
