"""A GM's own item category goes by its name, so renaming one reaches every item of it."""

from dataclasses import replace

from pickings.scavenging.campaign.own_categories import Renaming
from pickings.scavenging.goods.item import Item
from pickings.scavenging.goods.stash import Stash
from pickings.scavenging.goods.traders import Trader


def _item(item: Item, renaming: Renaming) -> Item:
    return replace(item, category=renaming.item(item.category))


def renamed_stash(stash: Stash, renaming: Renaming) -> Stash:
    return stash.with_lots(replace(lot, item=_item(lot.item, renaming)) for lot in stash.lots())


def renamed_trader(trader: Trader, renaming: Renaming) -> Trader:
    cards = ((one, replace(one.card, item=_item(one.card.item, renaming))) for one in trader.wares)
    return replace(trader, wares=tuple(replace(ware, card=card) for ware, card in cards))
