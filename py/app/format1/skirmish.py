"""Crews and Games of format 1."""

from typing import Any


def crew(value: Any) -> Any:
    return value


def game(value: Any) -> Any:
    return value
