"""Screens played to on CPython and shown in a browser with no Python, which is far quicker."""

import re
from typing import NamedTuple

from phone import Phone

from tools.memory import Memory
from tools.places import DIST

# What screen.js does for the layout. Folds start as the screen gives them.
SHOW = """({ html, keypad, title }) => {
  const [root, dialog] = ["root", "keypad"].map((id) => document.getElementById(id));
  document.title = title;
  root.innerHTML = html;
  dialog.close();
  dialog.innerHTML = keypad;
  if (keypad) dialog.showModal();
  const { classList } = document.documentElement;
  classList.toggle("with-tabs", Boolean(document.getElementById("tabs")));
  classList.toggle("with-thumb", Boolean(root.querySelector(".thumb")));
  scrollTo(0, 0);
}"""


class Still(NamedTuple):
    texts: dict
    address: str

    @classmethod
    def of(cls, phone):
        return cls(dict(phone.storage.texts), phone.address)

    def drawn(self):
        """For a phone, and for a laptop."""
        phone = Phone(Memory(self.texts), address=self.address)
        for wide in (False, True):
            phone.device["wide"] = wide
            reply = phone.open(self.address).reply
            html = phone.html.removesuffix(phone.keypad)
            yield {"html": html, "keypad": phone.keypad, "title": reply["title"]}


def still_page(context, url):
    """The built page with its styles and icons, but no scripts."""
    html = re.sub(r"<script.*?</script>", "", (DIST / "index.html").read_text())
    page = context.new_page()
    page.route(url, lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(url)
    page.evaluate("""() => {
      document.getElementById("waking").hidden = true;
      return Promise.all([...document.fonts].map((font) => font.load())).then(() => {});
    }""")
    return page
