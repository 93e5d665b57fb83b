"""Serves a built site as a good static host would: gzipped, with hashed folders cached for good."""

import argparse
import gzip
import mimetypes
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import unquote, urlsplit

from tools.places import DIST

TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


@lru_cache(maxsize=100)
def _gzipped(path: Path, _changed: int) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Site(ThreadingHTTPServer):
    def __init__(self, folder: Path, host: str, port: int, prefix: str = "/") -> None:
        super().__init__((host, port), Handler)
        self.folder = folder
        self.prefix = prefix

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.prefix}"

    def find(self, path: str) -> Path | None:
        file = (self.folder / (path.removeprefix(self.prefix) or "index.html")).resolve()
        inside = path.startswith(self.prefix) and file.is_relative_to(self.folder.resolve())
        return file if inside and file.is_file() else None

    def deliver(self, handler: BaseHTTPRequestHandler, body: bytes) -> None:
        handler.wfile.write(body)


class Handler(BaseHTTPRequestHandler):
    server: Site
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab that closes in mid-download
            super().handle()

    def do_GET(self) -> None:
        file = self.server.find(unquote(urlsplit(self.path).path))
        if file is None:
            self.send_error(404)
            return
        packed = "gzip" in self.headers.get("Accept-Encoding", "")
        body = _gzipped(file, file.stat().st_mtime_ns) if packed else file.read_bytes()
        hashed = file.parent != self.server.folder.resolve()
        kind = TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "text/plain"
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=31536000, immutable" if hashed else "no-cache")
        if packed:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.server.deliver(self, body)

    def log_message(self, format: str, *args: Any) -> None:
        """Quiet: the address is all that a player needs to see."""


@contextmanager
def running(site: Site) -> Iterator[None]:
    Thread(target=site.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield
    finally:
        site.shutdown()
        site.server_close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves the whole network")
    options = parser.parse_args()
    try:
        site = Site(DIST, options.host, options.port)
    except OSError as error:
        raise SystemExit(
            f"Port {options.port}: {error.strerror}. Try make serve PORT=8001"
        ) from None
    print(f"Pickings is at {site.url}", flush=True)
    if options.host != "127.0.0.1":
        name = socket.gethostname().partition(".")[0]
        port = site.server_port
        print(f"On this network: http://{name}.local:{port}/, or this computer's IP address")
    with suppress(KeyboardInterrupt):
        site.serve_forever()


if __name__ == "__main__":
    main()
