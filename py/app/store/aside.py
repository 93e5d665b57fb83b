"""Text that cannot stay under its own key, kept as it was under one that nothing else writes to."""

import zlib
from contextlib import suppress
from dataclasses import dataclass

from app.store import codec
from app.store.storage import ASIDE, Change
from pickings.errors import Invalid


@dataclass(frozen=True)
class Aside:
    key: str
    text: str
    clash: str = ""  # names the clash of two tabs that it lost, if it is not damaged

    @classmethod
    def read(cls, entry: str) -> "Aside":
        with suppress(Invalid):
            match codec.parse(entry):
                case {"key": str(key), "text": str(text), **rest}:
                    return cls(key, text, str(rest.get("clash", "")))
        return cls(ASIDE, entry)

    def kept(self) -> Change:
        checksum = zlib.crc32(f"{self.key} {self.text}".encode(errors="surrogatepass"))
        return {f"{ASIDE}:{checksum:08x}{len(self.text):x}": codec.compact(vars(self))}
