"""A screen's HTML as a tree, with just enough of a browser's behaviour to play it on CPython."""

from html.parser import HTMLParser

VOID = {"input", "br", "hr", "img", "wbr", "col"}
INLINE = {"a", "b", "i", "em", "strong", "bdi", "abbr"}


class Element:
    def __init__(self, tag, attributes=(), parent=None):
        self.tag = tag
        self.attributes = {name: value or "" for name, value in attributes}
        self.parent = parent
        self.children = []

    def __repr__(self):
        return f"<{self.tag} {self.name!r}>"

    def get(self, attribute, default=""):
        return self.attributes.get(attribute, default)

    def has(self, attribute):
        return attribute in self.attributes

    def walk(self):
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child.walk()

    def all(self, *tags):
        return [element for element in self.walk() if element.tag in tags]

    def closest(self, tag):
        return self if self.tag == tag else self.parent and self.parent.closest(tag)

    def raw_text(self):
        text = "".join(c if isinstance(c, str) else c.raw_text() for c in self.children)
        return text if self.tag in INLINE or self.tag == "textarea" else f" {text} "

    @property
    def text(self):
        return " ".join(self.raw_text().split())

    @property
    def name(self):
        return self.get("aria-label") or self.text

    def values(self):
        """A form's fields as a browser would send them."""
        fields = {}
        for field in self.all("input", "select", "textarea"):
            if not field.get("name") or field.has("disabled") or field.get("type") == "file":
                continue
            if field.get("type") in ("checkbox", "radio") and not field.has("checked"):
                continue
            value = field.get("value")
            if field.tag == "textarea":
                value = field.raw_text()
            elif field.tag == "select":
                options = field.all("option")
                chosen = [option for option in options if option.has("selected")] or options
                value = chosen[0].get("value") if chosen else ""
            fields.setdefault(field.get("name"), []).append(value)
        return fields


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.root = self.current = Element("body")

    def handle_starttag(self, tag, attrs):
        element = Element(tag, attrs, self.current)
        self.current.children.append(element)
        if tag not in VOID:
            self.current = element

    def handle_endtag(self, tag):
        assert self.current.tag == tag, f"</{tag}> closes <{self.current.tag}>"
        self.current = self.current.parent

    def handle_data(self, data):
        self.current.children.append(data)


def parse(html):
    parser = _Parser()
    parser.feed(html)
    parser.close()
    return parser.root
