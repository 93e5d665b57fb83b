"""The log's words for what happens to the party and its goods."""

from app.log import wording

wording(
    {
        "goods.added": "Added {item}.",
        "goods.moved": "{item} goes to {holder}.",
        "goods.used": "Used up {item}.",
        "goods.sold": "Sold {item} for {credits} credits.",
        "goods.scrap": "Used {credits} credits of scrap with {tool}.",
    }
)
