"""What the party owns: the stash, cards, each character's goods, trade and making."""

from app.scavenging.goods import items as items
from app.scavenging.goods import making as making
from app.scavenging.goods import packs as packs
from app.scavenging.goods import printing as printing
from app.scavenging.goods import purses as purses
from app.scavenging.goods import stash as stash
from app.scavenging.goods import tabletop as tabletop
from app.scavenging.goods import trade as trade
from app.scavenging.goods import traders as traders
from app.scavenging.goods import wording as wording
