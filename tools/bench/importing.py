"""Whether reading a table takes time in proportion to its rows. On CPython."""

import io
import json
import time
from collections.abc import Callable

from openpyxl import Workbook

from pickings import tables
from tools.bench import report

TRIALS = 7


def _lines(head: str, row: str, foot: str = "") -> Callable[[int], bytes]:
    return lambda rows: "".join([head, *(row.format(n=n + 1) for n in range(rows)), foot]).encode()


def _foundry(rows: int) -> bytes:
    results = [{"range": [n, n], "text": f"Crate {n}"} for n in range(1, rows + 1)]
    return json.dumps({"name": "Crates", "formula": f"1d{rows}", "results": results}).encode()


def _workbook(rows: int) -> bytes:
    book, out = Workbook(), io.BytesIO()
    for n in range(1, rows + 1):
        book.worksheets[0].append([n, f"Crate {n}"])
    book.save(out)
    return out.getvalue()


FORMS = {
    "CSV": _lines("Roll,Item,Value\n", "{n},Crate {n},25\n"),
    "Markdown": _lines("| Roll | Item |\n|---|---|\n", "| {n} | Crate {n} |\n"),
    "HTML": _lines("<table>", "<tr><td>{n}</td><td>Crate {n}</td></tr>", "</table>"),
    "a list": _lines("", "{n}. A crate of\nnails\n"),
    "Foundry JSON": _foundry,
    "a workbook": _workbook,
}


def _milliseconds(data: bytes, reads: int) -> float:
    start = time.process_time()
    for _ in range(reads):
        tables.read(data)
    return 1000 * (time.process_time() - start) / reads


def measure() -> None:
    for name, write in FORMS.items():
        small, large = write(500), write(5000)
        # Trials of equal length, or the median of the short ones would miss every pause.
        trials = [(_milliseconds(large, 1), _milliseconds(small, 10)) for _ in range(TRIALS)]
        larger, smaller = zip(*trials, strict=True)
        report.ratio(f"Reading 5,000 rows against 500, {name}", larger, smaller, "ms", 13)
