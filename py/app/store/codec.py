"""Frozen dataclasses to JSON values and back, strictly: nothing is coerced or ignored."""

import json
import math
from collections.abc import Callable, Iterable, Iterator
from types import NoneType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

from cattrs import (
    BaseValidationError,
    Converter,
    IterableValidationError,
    IterableValidationNote,
    transform_error,
)
from cattrs.v import format_exception

from pickings.dice import Formula
from pickings.errors import Invalid
from pickings.events import EVENTS, Event
from pickings.json_text import parse as parse

T = TypeVar("T")

LARGEST_NUMBER = 2**53  # past it, JavaScript and most JSON readers lose digits
LONGEST_LIST = 20_000

_converter = Converter(omit_if_default=True, forbid_extra_keys=True)


def _integer(value: object, _: type) -> int:
    if type(value) is not int or abs(value) > LARGEST_NUMBER:
        raise Invalid("A whole number is expected.")
    return value


def _number(value: Any, _: type) -> float:
    if type(value) not in (int, float) or abs(value) > LARGEST_NUMBER or math.isnan(value):
        raise Invalid("A number is expected.")
    number: float = value
    return number


def _text(value: object, _: type) -> str:
    if type(value) is not str:
        raise Invalid("Text is expected.")
    value.encode()  # half a surrogate pair is valid JSON, but could never be saved
    return value


def _flag(value: object, _: type) -> bool:
    if type(value) is not bool:
        raise Invalid("True or false is expected.")
    return value


def _fact(value: object, _: type) -> int | str:
    return _text(value, str) if isinstance(value, str) else _integer(value, int)


def _is_sequence(wanted: Any) -> bool:
    return get_origin(wanted) is tuple and get_args(wanted)[-1] is Ellipsis


def _is_mapping(wanted: Any) -> bool:
    return get_origin(wanted) is dict


def _each(pairs: Iterable[tuple[Any, object]], count: int, wanted: Any) -> Iterator[Any]:
    """Counts first and stops at the first error, where cattrs would collect them all."""
    if count > LONGEST_LIST:
        raise Invalid(f"A list can hold at most {LONGEST_LIST:,} entries, not {count:,}.")
    structure = _converter.get_structure_hook(wanted)
    for place, value in pairs:
        try:
            yield structure(value, wanted)
        except Exception as error:
            error.add_note(IterableValidationNote("", place, wanted))
            raise IterableValidationError("", [error], wanted) from None


def _sequence(wanted: Any) -> Callable[[object, type], object]:
    item = get_args(wanted)[0]

    def structure(value: object, _: type) -> object:
        if not isinstance(value, list | tuple):
            raise Invalid("A list is expected.")
        return tuple(_each(enumerate(value), len(value), item))

    return structure


def _mapping(wanted: Any) -> Callable[[object, type], object]:
    key, item = get_args(wanted)

    def structure(value: object, _: type) -> object:
        if not isinstance(value, dict):
            raise Invalid("A set of named values is expected.")
        # JSON writes a key that is a number as text.
        named = ((k, int(k) if key is int and str(k).isdecimal() else k) for k in value)
        keys = _each(named, len(value), key)
        return dict(zip(keys, _each(value.items(), len(value), item), strict=True))

    return structure


def _is_literals(wanted: Any) -> bool:
    parts = [part for part in get_args(wanted) if part is not NoneType]
    return get_origin(wanted) is Union and all(get_origin(part) is Literal for part in parts)


def _literals(wanted: Any) -> Callable[[object, type], object]:
    """cattrs reads a union of literals on some versions of Python, and not on others."""
    allowed = [value for part in get_args(wanted) for value in get_args(part) or [None]]

    def structure(value: object, _: type) -> object:
        if not any(value == one and type(value) is type(one) for one in allowed):
            raise Invalid(f"One of these is expected: {', '.join(map(str, allowed))}.")
        return value

    return structure


def _event(value: Any, _: type) -> Event:
    shape = EVENTS.get(_text(value.get("tag"), str)) if isinstance(value, dict) else None
    if shape is None:
        raise Invalid("An event of a known kind is expected.")
    return _converter.structure({k: v for k, v in value.items() if k != "tag"}, shape)


def _tagged(event: Event) -> object:
    return {"tag": event.tag} | _converter.unstructure(event, type(event))


_converter.register_structure_hook_func(lambda wanted: wanted is Event, _event)
_converter.register_unstructure_hook_func(lambda wanted: wanted is Event, _tagged)
_converter.register_structure_hook(int, _integer)
_converter.register_structure_hook(float, _number)
_converter.register_structure_hook(str, _text)
_converter.register_structure_hook(bool, _flag)
_converter.register_structure_hook(int | str, _fact)
_converter.register_structure_hook(Formula, lambda text, _: Formula.parse(_text(text, str)))
_converter.register_unstructure_hook(Formula, str)
_converter.register_structure_hook_factory(_is_sequence, _sequence)
_converter.register_structure_hook_factory(_is_mapping, _mapping)
_converter.register_structure_hook_factory(_is_literals, _literals)


def _cause(error: BaseException, wanted: type | None) -> str:
    return str(error) if isinstance(error, Invalid) else format_exception(error, wanted)


def decode(value: object, shape: type[T]) -> T:
    """Raises `Invalid` with the first cause and where it lies."""
    if not isinstance(value, dict):
        raise Invalid("A set of named values is expected.")
    try:
        return _converter.structure(value, shape)
    except BaseValidationError as error:
        cause, _, place = transform_error(error, "", _cause)[0].rpartition(" @ ")
        where = f" (at {place.lstrip('.')[:200]})" if place else ""
        raise Invalid(f"{cause[:300].rstrip('.')}{where}.") from error
    except (ValueError, TypeError, LookupError, RecursionError) as error:
        raise Invalid(_cause(error, shape)) from error


def encode(record: object) -> Any:
    return _converter.unstructure(record)


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def prepare(shape: type) -> None:
    """Generate the code for a dataclass now, rather than on its first use."""
    _converter.get_structure_hook(shape)
    _converter.get_unstructure_hook(shape)
