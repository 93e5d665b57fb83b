"""The whole app on CPython, played through the controls that its screens draw."""

import json
from base64 import b64encode
from random import Random
from urllib.parse import parse_qs, urlencode

from markup import parse

from app import routing
from app.loop import App
from tools.memory import Memory

SITE = "https://example.test/pickings/"

# As in a snapshot. Otherwise what a new device holds would depend on the order of the tests.
routing.load(*routing.AREAS)


class Weighted(Random):
    """Seeded, but the app's next dice show `faces`."""

    def __init__(self, seed):
        super().__init__(seed)
        self.faces = []

    def randint(self, a, b):
        return self.faces.pop(0) if self.faces else super().randint(a, b)


class Phone:
    def __init__(self, storage=None, seed=1, address="/"):
        self.storage = Memory() if storage is None else storage
        self.random = Weighted(seed)
        self.now = 1_800_000_000
        self.device = {"site": SITE}
        self.address = address
        self.reload()

    def reload(self):
        self.app = App(self.storage, self.random, lambda: self.now)
        return self.open(self.address)

    @property
    def records(self):
        return self.app.records

    @property
    def page(self):
        if self._page is None:
            self._page = parse(self.html)
        return self._page

    @property
    def text(self):
        return self.page.text

    def will_roll(self, *faces):
        self.random.faces = list(faces)
        return self

    def open(self, address):
        self.address = address
        return self.send(None)

    def send(self, action, /, **fields):
        """Run an action directly. `problem`, `said` and `effects` tell how it went."""
        lists = {
            name: [str(v) for v in (value if isinstance(value, list | tuple) else [value])]
            for name, value in fields.items()
        }
        message = {"address": self.address, "device": self.device, "action": action}
        self.reply = json.loads(json.dumps(self.app.answer(message | {"fields": lists})))
        assert "error" not in self.reply, self.reply["error"]
        self.problem = self.reply.get("problem")
        self.said = self.reply.get("say", "")
        self.effects = self.reply.get("effects", [])
        if not self.problem:
            self.address = self.reply["address"]
            self.keypad = self.reply["keypad"]
            self.html, self._page = self.reply["html"] + self.keypad, None
        return self

    def controls(self):
        """What can be tapped. An open keypad shuts off the rest."""
        return (parse(self.keypad) if self.keypad else self.page).all("a", "button")

    def find(self, name, within=None):
        """The first link or button with this name, or else whose name contains it."""
        controls = self.element(within).all("a", "button") if within else self.controls()
        found = [c for c in controls if c.name == name] or [c for c in controls if name in c.name]
        assert found, f"no {name!r} among {[control.name for control in controls]}"
        return found[0]

    def element(self, element_id):
        return next(e for e in self.page.walk() if e.get("id") == element_id)

    def tap(self, name, /, within=None, **typed):
        """Tap a control, after typing into its form. It must be accepted."""
        self.press(self.find(name, within), **typed)
        assert not self.problem, self.problem
        return self

    def refused(self, name, /, within=None, **typed):
        """Tap a control, and give the message with which it is refused."""
        self.press(self.find(name, within), **typed)
        assert self.problem, f"{name!r} was accepted"
        return self.problem["message"]

    def fill(self, form_id, /, **typed):
        """Change a form's fields and send it."""
        return self.press(self.element(form_id), **typed)

    def upload(self, form_id, field, name, data):
        return self.fill(form_id, **{field: [name, b64encode(data).decode()]})

    def press(self, control, /, **typed):
        if control.tag == "a":
            return self.open(control.get("href").removeprefix("#"))
        if control.has("data-why"):
            self.problem = {"message": control.get("data-why"), "field": ""}
            return self
        form = control.closest("form")
        values = form.values() if form else {}
        names = {e.get("name") for e in form.walk()} if form else set()
        assert typed.keys() <= names, f"no such fields: {typed.keys() - names}"
        action, _, own = (control.get("data-do") or form.get("data-do")).partition("?")
        if not action:
            path, _, query = self.address.partition("?")
            kept = {n: v for n, v in parse_qs(query).items() if n not in {*names, "page"}}
            fields = {e.get("name"): "" for e in form.walk() if e.get("type") == "checkbox"}
            return self.open(f"{path}?{urlencode(kept | fields | values | typed, doseq=True)}")
        shared = form.get("data-do").partition("?")[2] if form else ""
        arguments = [parse_qs(query, keep_blank_values=True) for query in (shared, own)]
        return self.send(action, **arguments[0] | values | typed | arguments[1])

    def give(self, *numbers):
        """Answer the keypad."""
        for number in numbers:
            assert self.keypad, "no dice are being asked for"
            self.tap("Enter", numbers=number)
        return self

    def undo(self):
        return self.tap("Undo", within="bar")

    def redo(self):
        return self.tap("Redo", within="bar")

    def backup(self, **which):
        """The export of everything, or of one record, as JSON values."""
        return json.loads(self.send("data.export", **which).effects[0]["text"])

    def take_in(self, text, button="Merge"):
        return self.open("/data").tap("Preview", text=text).tap(button)
