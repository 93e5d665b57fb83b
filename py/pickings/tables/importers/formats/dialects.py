"""Tables in wiki text, LaTeX and BBCode, which differ from HTML only in how tags are spelt."""

import re

_BRACED = r"\{((?:[^{}]|\{[^{}]{0,200}\}){0,200}+)\}"
# What shows that a text is in the dialect, and what is replaced in it, in order.
_DIALECTS = {
    r"^\{\|": {
        r"^\{\|.*": "<table>",
        r"^\|\}": "</table>",
        r"^\|-(?!\d).*": "<tr>",
        r"^\|\+(.*)": r"<caption>\1</caption>",
        r"\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]]{0,200})\]\]|'{2,5}": r"\1",
        r"""(?:^[|!]|\|\||!!)(?:((?: ?\w{1,20}=["'][^"'|]{0,200}["']){1,9}) ?\|)?""": r"<td \1>",
        r"^={1,6}([^=]{1,200})=+$": r"<h2>\1</h2>",
    },
    r"\\begin\{(?:\w{0,9}tab[lu]|enumerate|itemize)": {
        r"(?<!\\)%.*": "",
        r"\\(?:(?:sub){0,2}section\*?|chapter\*?|caption|header)" + _BRACED: r"<h2>\1</h2>",
        r"\\begin\{(?:\w{0,9}tabu\w{0,9}|\w{1,9}[tT]able)\*?\}.*": "<table><tr><td>",
        r"\\end\{(?:\w{0,9}tabu\w{0,9}|\w{1,9}[tT]able)\*?\}": "</table>",
        r"\\begin\{enumerate\}.*": "<ol>",
        r"\\begin\{itemize\}.*": "<ul>",
        r"\\end\{(?:enumerate|itemize)\}": "</ul>",
        r"\\item\b": "<li>",
        r"\\\\": "<tr><td>",
        r"(?<!\\)&": "<td>",
        r"\\(?:begin|end|label|usepackage|documentclass|rowcolor)\b.*|\\[a-zA-Z]+|[\\{}$]": "",
    },
    r"(?i)\[tr\]": {r"(?i)\[(/?(?:table|t[rdh]|[biu]))\]": r"<\1>"},
}


def as_html(text: str) -> str | None:
    """None if the text is in none of them."""
    for sign, replacements in _DIALECTS.items():
        if re.search(sign, text, re.MULTILINE):
            for pattern, tag in replacements.items():
                text = re.sub(pattern, tag, text, flags=re.MULTILINE)
            return text
    return None
