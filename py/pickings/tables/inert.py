"""Keeping text as text in Foundry, which acts on `@Macro[…]` and `[[…]]` as well as on HTML."""

import html
import re


def for_foundry(text: str) -> str:
    """For a field that holds HTML."""
    return html.escape(_defused(text), quote=False).replace("\n", "<br>")


def for_foundry_name(text: str) -> str:
    """A name is shown as it stands, so "Salt & pepper" is better left alone."""
    return for_foundry(text) if "<" in text or html.unescape(text) != text else _defused(text)


def _defused(text: str) -> str:
    # Foundry looks for these after it has decoded entities. A word joiner is not seen, but counts.
    return re.sub(r"(?<=[\w\[])\[", "\u2060[", text)
