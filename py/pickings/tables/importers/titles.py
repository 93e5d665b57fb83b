"""A table's name, notes and die, from the text above its rows."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from pickings.errors import Invalid
from pickings.tables.importers.die import NamedDie, named_die, without_die
from pickings.tables.importers.grid import Grid, Line
from pickings.tables.importers.lines import is_label
from pickings.tables.importers.ranges import Span
from pickings.tables.importers.remarks import Remarks, quoted
from pickings.tables.importers.vocabulary import exact_role, is_header

_SENTENCE = re.compile(r"(?:\S+ ){3,}\S*\w[.!]|.{80,}[?:]", re.DOTALL)


@dataclass
class About:
    title: str = ""
    notes: list[str] = field(default_factory=list)
    dice: str = ""  # the text that names the die, if any does
    formula: bool = False  # that text should be nothing else

    def entitle(self, title: str) -> None:
        names_die = without_die(title) != title or re.search(r"(?i)(?:roll |\()\d*d[\d%]", title)
        if names_die and not self.dice:
            self.dice = title
        self.title = title

    def die(self, remarks: Remarks) -> NamedDie | None:
        die = named_die(self.dice)
        if self.formula and not die:
            remarks.add("die", f"Pickings cannot roll {quoted(self.dice)}. Check the die.")
        elif self.formula and die and without_die(self.dice):
            return replace(die, written=self.dice, rollable=False)
        return die

    def fitting_die(self, spans: Sequence[Span]) -> NamedDie | None:
        """A die that the introduction mentions is believed only if it suits the rows."""
        low, high = min(s.start for s in spans), max(s.follower for s in spans) - 1
        for line in "\n".join(self.notes).splitlines()[-5:]:
            with suppress(Invalid):
                if die := named_die(line):
                    exact = (die.dice.lowest, die.dice.highest) == (low, high)
                    if exact or (not die.rollable and line.lower().startswith("roll")):
                        return die
        return None


def _is_titled_by_die(text: str) -> bool:
    """Like "d20 Trinkets" or "Trinkets (d20)"."""
    rest = without_die(text)
    heads = all(map(exact_role, rest.split()))
    return (
        rest != text
        and not heads
        and rest[:1].isupper()
        and len(text) < 80
        and text[-1] not in ".!:"
    )


def about(grid: Grid, lines: Iterable[Line]) -> About:
    found = About(notes=[grid.notes], dice=grid.dice, formula=bool(grid.dice))
    found.entitle(grid.title)
    for line in lines:
        label = line.filled[0].lower() if is_label(line) else ""
        text = line.filled[1] if label else ", ".join(line.filled)
        if label in ("dice:", "die:", "roll:", "formula:"):
            found.dice, found.formula = text, True
        elif label in ("table:", "title:", "name:"):
            found.title = text
        elif label:
            found.notes.append(text if label == "notes:" else " ".join(line.filled))
        elif text.startswith("### "):  # how the table importers for Foundry mark a description
            found.notes.append(text[4:].replace("\\n", "\n"))
        elif is_header(text):
            found.dice = text if without_die(text) != text else found.dice
        elif _is_titled_by_die(text) and not _is_titled_by_die(found.title) and not grid.title:
            # A page's date or its introduction may come first.
            found.notes.insert(1, found.title)
            found.entitle(text)
        elif found.title or _SENTENCE.fullmatch(text[:400]):
            found.notes.append(text)
            found.dice = text if re.match(r"(?i)1?d[\d%]+ ", text) else found.dice
        else:
            found.entitle(
                re.sub(
                    r"(?i)^(?:[#;/:*= ]+|(?:table|title|name): )|:$| ?==+$|^\[(?=.*\]$)|(?<=\w)\]$",
                    "",
                    text,
                )
            )
    return found
