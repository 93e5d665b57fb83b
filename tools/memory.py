"""Local storage for the app on CPython, in tests and the bench."""

from collections.abc import Mapping

from app.store.storage import CAPACITY, PREFIX, StorageError


class Memory:
    """It has the least room that a browser gives."""

    def __init__(self, texts: Mapping[str, str] | None = None, capacity: int = CAPACITY) -> None:
        self.texts = dict(texts or {})
        self.capacity = capacity

    def used(self) -> int:
        texts = self.texts
        return len(PREFIX) * len(texts) + sum(map(len, texts)) + sum(map(len, texts.values()))

    def entries(self) -> dict[str, str]:
        return dict(self.texts)

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, text: str) -> None:
        old = self.texts.get(key)
        growth = len(text) + (len(PREFIX + key) if old is None else -len(old))
        if growth > 0 and self.used() + growth > self.capacity:
            raise StorageError(full=True)
        self.texts[key] = text

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)


class Recorder(Memory):
    """Keeps what storage held before each write: where a failure at that write would leave it."""

    def __init__(self, texts: Mapping[str, str] | None = None) -> None:
        super().__init__(texts)
        self.moments: list[Memory] = []

    def set(self, key: str, text: str) -> None:
        self.moments.append(Memory(self.texts))
        super().set(key, text)

    def remove(self, key: str) -> None:
        self.moments.append(Memory(self.texts))
        super().remove(key)
