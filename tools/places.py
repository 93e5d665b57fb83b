"""Where things are in a checkout."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
NODE_MODULES = ROOT / "node_modules"
STATIC = ROOT / "static"
DIST = ROOT / "dist"
CACHE = ROOT / "build/cache"
