"""The script that PyScript runs, once it has put the app's archive where pyscript.toml says."""

import sys

sys.path.append("/lib/app.zip")

from app import browser

browser.start()
