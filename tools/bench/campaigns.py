"""The usual campaign and the large one, made by playing the app on CPython."""

from dataclasses import dataclass, replace

from app.log import LOG
from app.scavenging.goods.records import STASH
from app.scavenging.records import CAMPAIGN
from app.tables.records import TABLE
from pickings.dice import Formula
from pickings.tables.starter import STARTER_TABLES, starter_table
from pickings.tables.table import Table
from tools.memory import Memory
from tools.playing import Hand

CREWS, MODELS, TABLES, LOG_LINES = 5, 10, 10, 500
FINDS = {1: 200, 10: 1_900}


@dataclass(frozen=True)
class Campaign:
    storage: Memory
    # The addresses at which each tap is ready to be made.
    rummage: str
    game: str
    shot: str
    location: str
    locations: str
    trade: str


def _tables(hand: Hand, count: int) -> None:
    rows = [row for table in filter(None, map(starter_table, STARTER_TABLES)) for row in table.rows]
    for number in range(count):
        drawn = enumerate(hand.random.sample(rows, 100), 1)
        own = tuple(replace(row, low=face, high=face) for face, row in drawn)
        hand.put(TABLE, Table(hand.new_id(), f"Table {number}", Formula.parse("1d100"), own))


def _finds(hand: Hand) -> list[str]:
    pages = (hand.app.records.get(STASH, one) for one in hand.app.records.ids(STASH))
    return [lot.id for page in pages if page for lot in page.lots]


def _log_lines(hand: Hand) -> int:
    chunks = (hand.app.records.get(LOG, one) for one in hand.app.records.ids(LOG))
    return sum(len(chunk.lines) for chunk in chunks if chunk)


def _game(hand: Hand, crews: list[str], *moves: str) -> str:
    hand.do("skirmish.new_game", first=crews[0], second=crews[1])
    hand.do("skirmish.start")
    for move in moves:
        button = next(button for button in hand.buttons() if button.move == move)
        hand.send(button.action, button.fields)
    return hand.address


def _trade(hand: Hand) -> str:
    """A basket that sells one line and buys one."""
    hand.open(f"/scavenging/campaign/{hand.app.records.ids(CAMPAIGN)[0]}/trade")
    hand.do("scavenging.open_trade")
    sold, bought = (hand.html.partition(f'name="{side}" value="')[2] for side in ("sell", "buy"))
    sell, buy = (text.partition('"')[0] for text in (sold, bought))
    return f"{hand.address.partition('?')[0]}?sell={sell}&buy={buy}&price-{buy}=1"


def make(times: int) -> Campaign:
    hand = Hand(Memory(), seed=7)
    crews = [hand.crew(f"Crew {number}", MODELS) for number in range(CREWS * times)]
    _tables(hand, TABLES * times)
    while len(_finds(hand)) < FINDS[times]:
        hand.evening(3)
    rummage = hand.open(f"/skirmish/rummage/{crews[4]}")
    while _log_lines(hand) < LOG_LINES * times:
        hand.do("skirmish.rummage")
        hand.do("skirmish.take_caps")
    game, shot = _game(hand, crews[:2]), _game(hand, crews[2:], "pick", "ranged", "aim")
    trade = _trade(hand)
    locations = hand.open("/scavenging")
    location = hand.do("scavenging.new_location").removesuffix("/build")
    return Campaign(hand.storage, rummage, game, shot, location, locations, trade)
