"""The skirmish log's lines."""

from app.log import wording

wording(
    {
        "stash.corrected": "{what} set to {value} by hand.",
        "chem.added": "A dose of {chem} added by hand.",
        "chem.marked": "A dose of {chem} marked as spent.",
        "chem.bought": "{crew} bought {chem} for {caps} Caps.",
        "chem.sold": "{crew} sold {chem} for {caps} Caps.",
        "game.started": "The Game began. Rounds: {rounds}. Search Tokens: {tokens}.",
        "injury.rolled": "{model}’s Serious Injury: {result}.",
        "injury.rerolled": "{model}’s Serious Injury, re-rolled: {result}.",
        "story.finished": "{crew} finished the Story Phase. Common doses discarded: {discarded}.",
    }
)
