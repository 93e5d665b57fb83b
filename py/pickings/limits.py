"""Checks that state makes on itself, so that an impossible value is never built, saved or read."""

from collections.abc import Collection, Iterable, Sized

from pickings.errors import Invalid

LONGEST_NAME = 120
LONGEST_NOTE = 5_000


def within(label: str, value: int, low: int, high: int, field: str = "") -> None:
    """Insist on a whole number from `low` to `high`."""
    if type(value) is not int or not low <= value <= high:
        raise Invalid(f"{label} must be a whole number from {low:,} to {high:,}.", field)


def check_length(label: str, text: str, longest: int = LONGEST_NOTE, field: str = "") -> None:
    if len(text) > longest:
        raise Invalid(f"{label} can be at most {longest:,} characters long.", field)


def named(label: str, name: str, field: str = "name") -> None:
    if not name.strip():
        raise Invalid(f"{label} cannot be blank.", field)
    check_length(label, name, LONGEST_NAME, field)


def one_of(label: str, value: object, choices: Collection[str], field: str = "") -> None:
    if not isinstance(value, str) or value not in choices:
        raise Invalid(f"{label} must be one of: {', '.join(choices)}.", field)


def at_most(label: str, things: Sized, most: int, field: str = "") -> None:
    if len(things) > most:
        raise Invalid(f"There can be at most {most:,} {label}.", field)


def distinct(label: str, ids: Iterable[str]) -> None:
    listed = list(ids)
    if len(set(listed)) != len(listed):
        raise Invalid(f"Two {label} have the same id.")
