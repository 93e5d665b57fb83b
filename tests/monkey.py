"""Seeded random play of the whole app, through whatever its screens offer."""

from collections import Counter
from contextlib import suppress
from itertools import islice
from random import Random

from app import routing
from app.pages import Missing
from app.store.kinds import KINDS

NAMES = ("Rook", "The Old Mill", "Žofia", "倉庫", "مخزن", "1d6", "2", "1-3,Rope\n4-6,Lamp")
HOSTILE = (
    '<script type="py">import js</script>',
    '"><img src=x py-click="print" onerror=alert(1)>',
    "' py-click='print",
    "</textarea><py-script>1</py-script>",
    "{{ 7 * 7 }} {0.__class__} %s",
    "=HYPERLINK(1)",
    "1-3,<py-config>a</py-config>\n4-6,<iframe>",
    "W" * 120,
)
JUNK = ("", "-1", "1000000000", "abc", "1e9", "\u202e\x00")
DOORS = ("/skirmish", "/scavenging", "/skirmish", "/scavenging", "/tables", "/")


def view_at(address):
    with suppress(Missing):
        return routing.find_screen(address)[0]


class Monkey:
    def __init__(self, phone, seed, words=NAMES):
        self.phone = phone
        self.random = Random(seed)
        self.words = words
        self.tried = Counter()

    def play(self, taps):
        for _ in range(taps):
            self.step()
        return self.phone

    def step(self):
        phone, random = self.phone, self.random
        moves = {}
        forms = [] if phone.keypad else phone.page.all("form")
        for control in (*phone.controls(), *forms):
            if move := self._move(control):
                moves.setdefault(move, []).append(control)
        if not moves or random.random() < 0.015:
            return phone.open(random.choice(DOORS))
        [move] = random.choices(list(moves), [self._weight(m, moves[m]) for m in moves])
        self.tried[move] += 1
        control = random.choice(moves[move])
        form = control.closest("form")
        return phone.press(control, **self._typing(form) if form and control.tag != "a" else {})

    def _move(self, control):
        """What a control does, whatever its arguments."""
        if control.has("data-shell") or control.has("data-why"):
            return None
        if control.tag == "a":
            return control.get("href")[:1] == "#" and view_at(control.get("href")[1:])
        if control.tag == "form" and not (control.has("data-live") or control.has("data-query")):
            return None
        form = control.closest("form")
        action = control.get("data-do") or form.get("data-do") or form.get("id")
        return action.partition("?")[0]

    def _weight(self, move, controls):
        # Pressing on gets deep into a game, and trying what is new gets wide.
        name = move if isinstance(move, str) else move.__module__
        if name.startswith(("history.", "home.", "data.", "app.rules", "app.home", "app.data")):
            return 0.15
        if "delete" in name or "cancel" in name:
            return 0.1
        primary = any("primary" in control.get("class") for control in controls)
        return (4 if primary else 0.4) + 3 / (1 + self.tried[move])

    def _typing(self, form):
        random, typed = self.random, {}
        for field in form.all("input", "select", "textarea"):
            name, kind = field.get("name"), field.get("type")
            if not name or kind in ("hidden", "file"):
                continue
            if field.tag == "select" and field.all("option") and random.random() < 0.3:
                typed[name] = random.choice(field.all("option")).get("value")
            elif kind in ("radio", "checkbox") and random.random() < 0.15:
                typed[name] = (
                    [] if kind == "checkbox" and field.has("checked") else field.get("value")
                )
            elif kind in ("text", "search") or field.tag == "textarea":
                typed |= self._text(field)
        return typed

    def _text(self, field):
        random = self.random
        if random.random() < 0.01:
            return {field.get("name"): random.choice(JUNK + self.words)}
        filled = field.get("value") or field.text
        if random.random() < (0.75 if filled or "dice" in field.get("name") else 0.3):
            return {}
        numeric = field.has("inputmode") or field.get("value").lstrip("+-−").isdecimal()
        return {field.get("name"): random.randint(1, 4) if numeric else random.choice(self.words)}


def tour(phone, most=150):
    """Open each record's own screen, then follow links, a few for each kind of screen."""
    routing.load(*routing.AREAS)
    addresses = ["/"]
    for name, head in phone.records.everything():
        kind = KINDS[name]
        if kind.address and (record := phone.records.get(kind, head.id)):
            addresses.append(kind.address(record))
    linked = Counter()
    for address in islice(addresses, most):
        yield phone.open(address)
        for link in phone.page.all("a"):
            target = link.get("href")[1:]
            if target not in addresses and (view := view_at(target)) and linked[view] < 3:
                linked[view] += 1
                addresses.append(target)
