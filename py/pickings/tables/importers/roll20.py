"""The chat commands that Roll20's table export writes."""

import re

from pickings.tables.importers import notation
from pickings.tables.importers.draft import Draft, Entry, Line
from pickings.tables.text import one_line

COMMAND = re.compile(r"^ {0,8}!import-table(?:-item)? ", re.MULTILINE | re.IGNORECASE)
# The export writes characters that the chat would act on by their codes.
_CODE = re.compile(r"<%%(\d{2,3})%%>")


def read(lines: list[Line]) -> list[Draft]:
    drafts: dict[str, Draft] = {}
    stray = []
    for number, written in lines:
        text, where = one_line(written), f"Line {number}"
        command, *parts = text.split(" --")
        if not parts or not COMMAND.match(text):
            stray += [(where, text)] if text.strip("`") else []
            continue
        name, *fields = (one_line(_CODE.sub(lambda code: chr(int(code[1])), p)) for p in parts)
        draft = drafts.setdefault(name.lower(), Draft(name))
        if command.lower().endswith("-item"):
            label, weight, *_ = *fields, "", ""
            share = notation.amount(weight or "1")
            if label and share and share[0]:
                draft.add(Entry(where, label, share=share[0]))
            else:
                draft.skip(where, " ".join(fields), "it needs a name and a weight above 0")
    kept = [draft for draft in drafts.values() if draft.entries]
    for first in kept[:1]:
        for where, text in stray:
            first.skip(where, text, "it is not a table command")
        for draft in drafts.values():
            if not draft.entries:
                first.skip("A table", draft.name, "it has no rows")
    return kept
