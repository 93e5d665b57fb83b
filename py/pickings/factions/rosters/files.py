"""A list builder's file as one kind of tree, whether it is XML, a zip of XML, or JSON."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from pickings import json_text
from pickings.errors import Invalid
from pickings.factions.crews.listing import LARGEST_FILE
from pickings.plain_text import Decoded, decode
from pickings.tables.text import one_line

MOST_ELEMENTS = 60_000
_LIMIT = f"the limit of {LARGEST_FILE // 1024**2} MB"
_ENDINGS = (".ros", ".cat", ".gst", ".json")


@dataclass(eq=False)
class Node:
    """`lists` holds its children as JSON has them: `selections`, `profiles`, `costs` and so on."""

    tag: str
    values: dict[str, str]
    lists: dict[str, list["Node"]] = field(default_factory=dict)

    def __getitem__(self, name: str) -> str:
        return one_line(self.values.get(name, ""))

    def all(self, *names: str) -> list["Node"]:
        return [child for name in names for child in self.lists.get(name, ())]

    def walk(self) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += node.all(*node.lists)


def decoded(data: object) -> Decoded:
    if not isinstance(data, bytes | bytearray | str):
        raise Invalid("Give it as text, or as the bytes of a file.")
    if len(data) > LARGEST_FILE:
        raise Invalid(f"This file is larger than {_LIMIT}.")
    if not isinstance(data, str) and data.startswith((b"PK\3\4", b"PK\5\6")):
        data = _unzipped(bytes(data))
    found = decode(data)
    if found is None:
        raise Invalid("This file is not a roster, a catalogue or a list: it is not text.")
    return found


def _unzipped(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = [f for f in archive.infolist() if not re.search(r"/$|^__MACOSX/", f.filename)]
            files = [f for f in files if f.filename.lower().endswith(_ENDINGS)] or files
            if len(files) != 1:
                raise Invalid(
                    f"This zip holds {len(files)} files. Choose one roster or catalogue as its "
                    "builder saved it; from a spreadsheet, copy the rows and paste them."
                )
            if files[0].file_size > LARGEST_FILE:
                raise Invalid(f"This zip unpacks to more than {_LIMIT}.")
            if files[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Invalid("This zip is packed in a way that list builders do not use.")
            with archive.open(files[0]) as file:
                return file.read(LARGEST_FILE)  # no further, whatever its header claims
    except Invalid:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise Invalid("This zip is cut short, damaged or locked. Export it again.") from error


def tree_of(text: str) -> Node | None:
    """None for text that is neither XML nor JSON."""
    text = text.lstrip()
    if re.match(r"<(\?xml|!|(\w+:)?(roster|catalogue|gameSystem|html)\b)", text, re.IGNORECASE):
        return _from_xml(text)
    return _from_json(text) if re.match(r'\{\s*("|\}|$)|\[\s*[\[\]{"]', text) else None


def _from_xml(text: str) -> Node:
    path = [Node("", {})]
    count = 0

    def start(tag: str, values: dict[str, str]) -> None:
        nonlocal count
        if (count := count + 1) > MOST_ELEMENTS:
            raise Invalid(f"This XML has more than {MOST_ELEMENTS:,} elements.")
        if len(path) > json_text.DEEPEST:
            raise Invalid(f"This XML is nested more than {json_text.DEEPEST} levels deep.")
        path.append(Node(tag.rpartition(":")[2], values))

    def end(_: str) -> None:
        node = path.pop()
        if path[1:] and not node.values and node.tag.endswith("s"):  # it only wraps a list
            path[-1].lists[node.tag] = node.all("")
        elif path[1:] and node.values.keys() == {"$text"}:
            path[-1].values[node.tag] = node.values["$text"]
        else:
            path[-1].lists.setdefault("", []).append(node)

    def characters(text: str) -> None:
        if not text.isspace():
            path[-1].values["$text"] = path[-1].values.get("$text", "") + text

    def refuse(*_: object) -> None:
        raise Invalid("This XML has a DOCTYPE or entities, which no list builder writes.")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = characters, refuse
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        raise Invalid(f"This XML is cut short or garbled at line {error.lineno}.") from error
    except UnicodeError as error:
        raise Invalid("This XML is garbled: it is not valid text.") from error
    return path[0].all("")[0]


def _from_json(text: str) -> Node:
    if text.count("{") > MOST_ELEMENTS:
        raise Invalid(f"This JSON has more than {MOST_ELEMENTS:,} elements.")
    try:
        value = json_text.parse(text)
    except Invalid as error:
        raise Invalid(f"This JSON cannot be read. {error}") from error
    for tag in ("roster", "catalogue", "gameSystem"):
        if isinstance(value, dict) and isinstance(value.get(tag), dict):
            return _node(tag, value[tag])
    if isinstance(value, dict) and str(value.get("format")).startswith("pickings"):
        raise Invalid("This is a Pickings file. Open it under Backups.")
    raise Invalid("This JSON is not a New Recruit roster: it has no “roster” in it.")


def _node(tag: str, value: dict[str, object]) -> Node:
    node = Node(tag, {})
    for name, part in value.items():
        if isinstance(part, list):
            node.lists[name] = [_node(name, one) for one in part if isinstance(one, dict)]
        elif isinstance(part, str | int | float):
            node.values[name] = str(part).lower() if isinstance(part, bool) else str(part)
    return node
