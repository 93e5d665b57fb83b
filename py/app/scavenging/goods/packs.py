"""What one character carries: the GM's page, and the link that their player keeps."""

from app import links
from app.pages import Page
from app.paging import Paged, paged
from app.request import Request
from app.routing import screen
from app.scavenging.campaign.party import shown_character
from app.scavenging.goods.cards import Face
from app.scavenging.goods.items import line_address
from app.scavenging.goods.records import goods_of
from app.scavenging.records import campaign_address
from app.scavenging.tabs import campaign_page
from app.store import codec
from app.ui.view import View
from pickings.scavenging.campaign.party import Character
from pickings.scavenging.goods.cards import MOST_CARDS, Pack, as_known, total_load, total_worth
from pickings.scavenging.goods.purses import purses

PAGE = 36


class PackView(View, template="scavenging/goods/pack.html"):
    pack: Pack
    faces: Paged[Face]
    empty: str

    @property
    def load(self) -> float:
        return total_load(self.pack.cards)

    @property
    def worth(self) -> float | None:
        """None while any card's is hidden or unknown to the reader."""
        cards = self.pack.cards
        return None if any(card.item.value is None for card in cards) else total_worth(cards)


class CarryingView(View, template="scavenging/goods/carrying.html"):
    character: Character
    home: str
    pack: PackView
    address: str
    url: str


@screen("/scavenging/campaign/{campaign}/party/{character}/goods")
def carrying(request: Request) -> Page:
    campaign, stash = goods_of(request)
    character, home = shown_character(request, campaign), campaign_address(campaign.id)
    lines = [one for one in stash.lines(campaign) if one.holder == character.id]
    cards = tuple(line.card for line in lines[:MOST_CARDS])
    credits = purses(stash, campaign)[character.id]
    known = Pack(character.name, credits, tuple(as_known(card, campaign) for card in cards))
    address = f"/scavenging/pack/{links.pack(codec.encode(known))}"
    faces = (Face(line.card, line_address(campaign, line)) for line in lines)
    empty = "Nothing yet. Hand things over from a haul or the Stash."
    pack = PackView(Pack(character.name, credits, cards), paged(request, faces, PAGE), empty)
    view = CarryingView(character, home, pack, address, request.url(address))
    title = f"{character.name}’s goods"
    return campaign_page(request, campaign, view, title, tab="Party", up=f"{home}/party")


class KeptPackView(View, template="scavenging/goods/kept_pack.html"):
    pack: PackView


@screen("/scavenging/pack/{data}")
def kept_pack(request: Request) -> Page:
    pack = codec.decode(links.unpack(request.form.get("data")), Pack)
    view = PackView(pack, paged(request, map(Face, pack.cards), PAGE), "Empty-handed.")
    return Page(KeptPackView(view), f"{pack.name}’s goods", bare=True)
