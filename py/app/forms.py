"""What a player typed or tapped, read into values. A wrong entry names its field."""

import math
import re
import unicodedata
from binascii import a2b_base64
from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from pickings import limits
from pickings.dice import Formula
from pickings.errors import Invalid

S = TypeVar("S", bound=str)

_INTEGER = re.compile(r"[+-]?(\d{1,18}|\d{1,3}(,\d{3}){1,5})")
_DECIMAL = re.compile(r"[+-]?(\d{1,18}|\d{1,3}(,\d{3}){1,5})?(\.\d{0,18})?")
_DECIMAL_COMMA = re.compile(r"\d{1,18},\d{1,2}")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


class Form:
    def __init__(self, fields: Mapping[str, Sequence[str]]) -> None:
        self.fields = fields
        self.read: set[str] = set()  # the page keeps the typing in all other fields

    def __contains__(self, field: str) -> bool:
        return field in self.fields

    def all(self, field: str) -> tuple[str, ...]:
        """Every value, for a group of checkboxes."""
        self.read.add(field)
        return tuple(_UNPRINTABLE.sub("", value) for value in self.fields.get(field, ()))

    def raw(self, field: str) -> str:
        """Exactly as given, for pasted data."""
        self.read.add(field)
        values = self.fields.get(field)
        return values[-1] if values else ""

    def get(self, field: str, default: str = "") -> str:
        return _UNPRINTABLE.sub("", self.raw(field)).strip() or default

    def text(self, field: str, label: str = "Notes", longest: int = limits.LONGEST_NOTE) -> str:
        text = self.get(field)
        limits.check_length(label, text, longest, field)
        return text

    def name(self, field: str = "name", label: str = "The name") -> str:
        name = " ".join(self.get(field).split())
        limits.named(label, name, field)
        return name

    def flag(self, field: str) -> bool:
        return self.get(field) not in ("", "0", "False")

    def choice(self, field: str, choices: Collection[S], default: S | None = None) -> S:
        value = self.get(field)
        for choice in choices:
            if choice == value:
                return choice
        if default is None:
            raise Invalid("Choose one of the options on offer.", field)
        return default

    def integer(
        self, field: str, label: str, low: int, high: int, default: int | None = None
    ) -> int:
        """A blank gives `default`, if there is one."""
        text = self._figure(field)
        if not text and default is not None:
            return default
        number = int(text.replace(",", "")) if _INTEGER.fullmatch(text) else high + 1
        limits.within(label, number, low, high, field)
        return number

    def optional_integer(self, field: str, label: str, low: int, high: int) -> int | None:
        return self.integer(field, label, low, high) if self.get(field) else None

    def optional_number(self, field: str, label: str, low: float, high: float) -> float | None:
        text = self._figure(field)
        if not text:
            return None
        # Many phones' number pads have only a comma.
        text = text.replace(",", ".") if _DECIMAL_COMMA.fullmatch(text) else text
        readable = _DECIMAL.fullmatch(text) and text.strip("+-.")
        number = float(text.replace(",", "")) if readable else math.nan
        if not low <= number <= high:
            raise Invalid(f"{label} must be a number from {low:,.0f} to {high:,.0f}.", field)
        return number

    def optional_dice(self, field: str) -> Formula | None:
        try:
            return Formula.parse(self.get(field)) if self.get(field) else None
        except Invalid as error:
            raise Invalid(str(error), field) from error

    def file(self, field: str) -> tuple[str, bytes] | None:
        """The name and bytes of a chosen file."""
        match self.fields.get(field):
            case [name, data]:
                return _UNPRINTABLE.sub("", name), a2b_base64(data)
        return None

    def _figure(self, field: str) -> str:
        return unicodedata.normalize("NFKC", self.get(field)).replace("−", "-").replace("–", "-")
