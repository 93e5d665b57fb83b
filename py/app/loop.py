"""The way of one tap: message, action, rule, draft, screen, save, reply."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from app import routing, upgrade
from app.action_request import Action, ActionRequest, new_id
from app.archives import ArchiveNeeded
from app.forms import Form
from app.keypad import PENDING, PENDING_ID, Pending
from app.pages import Missing, Page, Redirect
from app.request import Request
from app.settings import SETTINGS, Settings
from app.store import codec, saving
from app.store.disk import Disk
from app.store.history import History
from app.store.kinds import UNTOUCHED
from app.store.records import Records
from app.store.storage import Storage
from app.trail import Trail
from app.ui import frame
from app.ui.frame import Shown
from pickings.dice import Dice, DiceNeeded, Rolled, Typed
from pickings.errors import Invalid, Refused

Reply = dict[str, Any]
Fields = dict[str, tuple[str, ...]]

MOST_REDIRECTS = 5


class App:
    def __init__(self, storage: Storage, random: Random, clock: Callable[[], float]) -> None:
        self._random = random
        self._clock = clock
        self._scratch: dict[str, Any] = {}
        self._device: dict[str, Any] = {}
        self._address = "/"
        self._trail = Trail()
        self.disk = Disk(storage, lambda: new_id(random))
        self.records = Records(self.disk)
        self.disk.sync()

    def answer(self, message: dict[str, Any]) -> Reply:
        """Answer `{address, device}`, with `action` and `fields` for a tap. Never raises."""
        self._address = message["address"]
        self._device = message.get("device", {})
        action = message.get("action")
        self.records.now = int(self._clock())
        try:
            self.disk.sync()
            if self.disk.outdated:
                upgrade.run(self.disk, self.records)
            self._seed()
            if not action:
                return self._look()
            fields = {name: tuple(values) for name, values in message.get("fields", {}).items()}
            return self._act(action, fields)
        except saving.Overtaken:
            self.records.draft = {}
            return self.answer(message)
        except (Invalid, Refused) as error:
            return self._problem(action, str(error), getattr(error, "field", ""))
        except Missing as error:
            return self._problem(action, f"That {error} is no longer here.")
        except ArchiveNeeded as needed:
            # The shell fetches it and asks again, saying why if it could not.
            failure = message.get("unfetched")
            return self._problem(action, failure) if failure else _need(needed)
        except Exception as error:
            text = f"Something went wrong ({type(error).__name__}). Nothing was changed."
            return self._problem(action, text) | {"error": traceback.format_exc()}
        finally:
            self.records.draft = {}

    def _look(self) -> Reply:
        """The screen, drawn again if it came upon damage, once that has been set aside."""
        shown = self._show(self._address)
        if mending := self.records.mending():
            self.disk.commit(mending)
            return self._look()
        return frame.reply(shown)

    def _problem(self, action: str | None, message: str, field: str = "") -> Reply:
        if action:
            return {"problem": {"message": message, "field": field}}
        page = Page(frame.TroubleView(message), "Cannot be shown")
        return frame.reply(frame.shown(self._request(self._address, {}), page))

    def _seed(self) -> None:
        """On a new device, give each game its first records when its code has loaded."""
        new = not any(self.disk.shelves.values())
        settings = self.records.get(SETTINGS, Settings.id) or Settings()
        waiting = routing.GAME_AREAS if new else settings.unseeded
        if not waiting:
            return
        request = self._action_request({}, Rolled(self._random), None)  # loads the address's game
        due = [area for area in waiting if area in routing.SEEDS]
        if not (new or due):
            return
        now, self.records.now = self.records.now, UNTOUCHED
        for area in due:
            routing.SEEDS[area](request)
        left = tuple(area for area in waiting if area not in due)
        saves = 1 if new else request.settings.saves_at_backup
        request.configure(replace(request.settings, unseeded=left, saves_at_backup=saves))
        self.records.now = now
        self.disk.commit(self.records.draft)
        self.records.draft = {}

    def _request(self, address: str, fields: dict[str, Any]) -> Request:
        now = int(self._clock())
        return Request(
            self.disk,
            self.records,
            address,
            Form(fields),
            now,
            self._device,
            self._scratch,
            self._trail.before(address),
        )

    def _action_request(self, fields: Fields, dice: Dice, action: Action | None) -> ActionRequest:
        in_address: dict[str, Any] = {}
        with suppress(Missing):
            in_address = routing.find_screen(self._address)[1]
        request = self._request(self._address, in_address | fields)
        return ActionRequest(**vars(request), dice=dice, random=self._random, action=action)

    def _show(self, address: str, travelled: str = "") -> Shown:
        """`travelled` is the history in which an undo or a redo has just been made."""
        for _ in range(MOST_REDIRECTS):
            try:
                view, fields = routing.find_screen(address)
                request = self._request(address, fields)
                shown = frame.shown(request, view(request))
                self._trail.arrive(address)
                return shown
            except Redirect as redirect:
                address = redirect.address
            except Missing as missing:
                history = travelled or History.restoring(self.disk, missing.key).name
                page = Page(frame.MissingView(str(missing)), "Not here", history)
                return frame.shown(self._request(address, {}), page)
        raise RuntimeError(f"{address} keeps redirecting")

    def _act(self, action: str, fields: Fields) -> Reply:
        form = Form(fields)
        if action in ("history.undo", "history.redo"):
            return self._travel(History(self.disk, form.get("history")), action == "history.undo")
        if action.startswith("keypad."):
            return self._keypad(action.removeprefix("keypad."), form)
        pending = Pending(PENDING_ID, self._address, action, fields)
        real = form.flag("real_dice") or "first_face" in form
        real = real or self._request(self._address, {}).settings.real_dice
        try:
            return self._run(pending, Typed(()) if real else Rolled(self._random))
        except DiceNeeded as needed:
            pending = replace(pending, asks=needed.asks)
        return self._resume(
            pending.given(form.get("first_face")) if "first_face" in form else pending
        )

    def _keypad(self, key: str, form: Form) -> Reply:
        pending = self.records.get(PENDING, PENDING_ID)
        if pending is None or pending.address != self._address or not pending.asks:
            return frame.reply(self._show(self._address))
        if key == "give":
            return self._resume(pending.given(form.get("numbers")))
        if key == "back":
            return self._resume(pending.taken_back())
        if key == "rest":
            rest = Rolled(self._random)
            pending = pending.finished_with(*rest.roll(pending.asks[0]))
            return self._run(pending, Typed(pending.answered, rest))
        return self._wait(None)

    def _resume(self, pending: Pending) -> Reply:
        if not pending.asks:
            try:
                return self._run(pending, Typed(pending.answered))
            except DiceNeeded as needed:
                pending = replace(pending, answered=needed.answered, asks=needed.asks)
        return self._wait(pending)

    def _wait(self, pending: Pending | None) -> Reply:
        self.records.draft = {}
        if pending:
            self.records.put(PENDING, pending)
        else:
            self.records.delete(PENDING, PENDING_ID)
        shown = self._show(self._address)
        saving.save(self.disk, self.records, shown.page.history, "")
        return frame.reply(shown) | {"waiting": True}

    def _run(self, pending: Pending, dice: Dice) -> Reply:
        self.records.draft = {}
        handler = routing.find_action(pending.action)
        request = self._action_request(pending.fields, dice, handler)
        handler(request)
        self.records.delete(PENDING, PENDING_ID)
        # Drawn before it is saved: a change that cannot be shown is not made.
        shown = self._show(request.destination or self._address)
        label = codec.compact([handler.name, *request.step_facts])
        outcome = saving.save(self.disk, self.records, shown.page.history, label)
        step = request.step_name if outcome.undoable else ""
        return frame.reply(shown) | {
            "moved": bool(request.destination),
            "say": outcome.message(request.said, step),
            "offer": frame.offer("undo", shown.page.history) if outcome.undoable else None,
            "announce": " ".join(request.announced) or step,
            "effects": request.effects,
            "read": sorted(request.form.read),
        }

    def _travel(self, history: History, back: bool) -> Reply:
        name = routing.step_name(history.to_undo if back else history.to_redo)
        verb, done = ("Undo", "undone") if back else ("Redo", "redone")
        change = history.undo(name) if back else history.redo(name)
        outcome = saving.travel(self.disk, self.records, change, f"“{name}” cannot be {done}")
        said = outcome.message(f"{done.capitalize()}: {name}", f"{verb}: {name}")
        offer = frame.offer("redo" if back else "undo", history.name)
        try:
            return frame.reply(self._show_after(history)) | {"say": said, "offer": offer}
        except ArchiveNeeded as needed:
            return _need(needed) | {"done": {"say": said, "offer": offer}}

    def _show_after(self, history: History) -> Shown:
        """If an undo took this screen away, go back to one from which it can be redone."""
        trail = self._trail.before(self._address)
        here = self._show(self._address, history.name)
        if isinstance(here.page.view, frame.MissingView):
            for address in reversed(trail):
                earlier = self._show(address)
                if not isinstance(earlier.page.view, frame.MissingView):
                    return earlier if earlier.page.history == history.name else here
        return here


def _need(needed: ArchiveNeeded) -> Reply:
    """With `done`, the action has been saved, and only its screen is to be asked for again."""
    return {"need": {"name": needed.name, "label": needed.label}}
