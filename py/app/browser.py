"""The one module that touches the browser. Everything else runs on CPython too."""

import json
import time
from random import SystemRandom
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy

from app import archives
from app.loop import App
from app.store.storage import StorageError


class LocalStorage:
    """The shell's prefixed view of local storage, where even a read can throw."""

    def __init__(self, storage: Any) -> None:
        # Looking a method up across the bridge costs more than calling it.
        self._methods = {name: getattr(storage, name) for name in ("json", "get", "set", "remove")}

    def _call(self, method: str, *arguments: str) -> Any:
        try:
            return self._methods[method](*arguments)
        except Exception as error:
            raise StorageError(full=getattr(error, "name", "") == "QuotaExceededError") from error

    def entries(self) -> dict[str, str]:
        entries: dict[str, str] = json.loads(self._call("json"))
        return entries

    def get(self, key: str) -> str | None:
        return self._call("get", key) or None

    def set(self, key: str, text: str) -> None:
        self._call("set", key, text)

    def remove(self, key: str) -> None:
        self._call("remove", key)


def start() -> None:
    archives.install()
    shell = window.pickings
    # Not `random.Random`: a memory snapshot would freeze its state, and so every roll.
    app = App(LocalStorage(shell.storage), SystemRandom(), time.time)

    def answer(message: str) -> str:
        return json.dumps(app.answer(json.loads(message)), ensure_ascii=False)

    shell.connect(create_proxy(answer))
