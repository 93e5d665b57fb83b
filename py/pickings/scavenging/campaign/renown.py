"""What a settlement's people take the party for (S21)."""

from typing import Literal

Greeting = Literal["friends", "enemies", "strangers"]

KNOWN_RENOWN = 10


def standing(renown: int) -> Greeting:
    if abs(renown) < KNOWN_RENOWN:
        return "strangers"
    return "friends" if renown > 0 else "enemies"
