"""Lists and objects as programs write them: JSON with comments, bare keys and spare commas."""

import re

ASSIGNMENT = re.compile(
    r"^(?:(?:export|const|let|var) ){0,2}(?:default |(?:\w+\.)?(\w+)(?:: [^=\n]{1,80})? ?= ?)"
    r"(?=\[\s*(?:[\[{(\"'`]|//)|\{\s*(?:[\"'/]|\w+:))",
    re.MULTILINE,
)
_START = re.compile(
    r"(?:\s*+(?://|/?\*|# ).*+){0,99}+\s*(?:(?:import|from|export|const|let|var) |[\w.]+ ?= ?\W)"
)
_TOKEN = re.compile(
    r"""(?P<comment>(?://|#).*|/\*(?:[^*]|\*(?!/))*+(?:\*/)?)"""
    r"""|(?P<mark>["'`])(?P<text>(?:(?!(?P=mark))[^\\]|\\.)*+)(?P=mark)?|(?P<word>[\w$.-]++)|\S"""
)
_ESCAPES = {"\\'": "'", "\\`": "`", '"': '\\"'}
_SIGNS = {"(": "[", ")": "]"}
_WORDS = {"null": "null", "None": "null", "undefined": "null"}


def is_program(text: str) -> bool:
    return bool(_START.match(text) and ASSIGNMENT.search(text)) and "\n|" not in text


def as_json(text: str, start: int) -> tuple[str, int]:
    """The literal that opens at `start`, and where it ends."""
    parts, depth = [""], 0
    for token in _TOKEN.finditer(text, start):
        if token["mark"]:
            inner = re.sub(r'\\.|"', lambda m: _ESCAPES.get(m[0], m[0]), token["text"])
            parts.append(f'"{inner}"')
        elif word := token["word"]:
            parts.append(_WORDS.get(word, f'"{word}"'))
        elif not token["comment"]:
            sign = _SIGNS.get(token[0], token[0])
            if sign in "]}" and parts[-1] == ",":
                parts.pop()
            parts.append(sign)
            depth += (sign in "[{") - (sign in "]}")
            if not depth:
                return "".join(parts), token.end()
    return "".join(parts), len(text)
