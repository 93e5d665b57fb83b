"""A player with a real browser on the built site."""

from playwright.sync_api import expect

from tools.chromium import UNHURRIED
from tools.places import NODE_MODULES

PHONE = {"width": 360, "height": 740}
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# The snapshot worker would take a core from every test, so only its own tests let it run.
NO_WORKER = "window.Worker = class { terminate() {} }"

NEXT_KEY = """(wanted) => {
  const focused = document.activeElement;
  if (focused === wanted) return wanted.matches("input") ? "" : "Enter";
  if (wanted.type === "radio" && focused.name === wanted.name) return "ArrowRight";
  const behind = focused.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING;
  return behind ? "Shift+Tab" : "Tab";
}"""


class Player:
    def __init__(self, context, url, hurried=False):
        self.context = context
        self.url = url
        if not hurried:
            context.add_init_script(UNHURRIED)
        self.page = context.new_page()
        self.taps = 0
        self.keyboard_only = False

    def open(self, address=""):
        self.page.goto(self.url + (f"#{address}" if address else ""))
        self.page.evaluate("new Promise(requestAnimationFrame)")
        return self.ready()

    def ready(self):
        self.page.locator("html[data-ready]").wait_for(state="attached", timeout=120_000)
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def control(self, name, within=None):
        """The first visible link, button, chip or fold with this name, or else containing it."""
        keypad = self.page.locator("dialog[open]")
        scope = self.page.locator(within) if within else keypad if keypad.count() else self.page
        for exact in (True, False):
            found = scope.locator("summary").get_by_text(name, exact=exact)
            for role in ("button", "link", "radio", "checkbox"):
                found = found.or_(scope.get_by_role(role, name=name, exact=exact))
            found = found.filter(visible=True)
            if found.count():
                break
        return found.first

    def tap(self, name, within=None):
        control = self.control(name, within)
        if self.keyboard_only:
            self._press(control.element_handle(), name)
        else:
            control.click()
        self.taps += 1
        return self

    def _press(self, control, name):
        for _ in range(250):
            key = control.evaluate(NEXT_KEY)
            self.page.keyboard.press(key or "Space")
            if key in ("", "Enter"):
                return
        raise AssertionError(f"the keyboard never reaches {name}")

    def type(self, label, text):
        fields = self.page.get_by_label(label).and_(self.page.locator("input, textarea"))
        fields.filter(visible=True).first.fill(str(text))
        return self

    def sees(self, text, within="body"):
        expect(self.page.locator(within)).to_contain_text(
            text, use_inner_text=True, ignore_case=True
        )
        return self

    def faults(self):
        """What axe finds, sideways scrolling, undrawn icons and repeated ids."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text())
        # Tall, since axe takes a control that is scrolled half under a bar for a small one.
        size = self.page.viewport_size
        height = self.page.evaluate("document.documentElement.scrollHeight")
        self.page.set_viewport_size(size | {"height": height + 400})
        found = self.page.evaluate(
            """async (tags) => {
              const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
              const found = violations.map((v) => `${v.id}: ${v.nodes[0].html.slice(0, 200)}`);
              const { scrollWidth, clientWidth } = document.documentElement;
              if (scrollWidth > clientWidth) found.push(`scrolls sideways to ${scrollWidth}`);
              for (const { href } of document.querySelectorAll("use")) {
                if (!document.querySelector(href.baseVal)) found.push(`no icon ${href.baseVal}`);
              }
              const ids = [...document.querySelectorAll("[id]")].map((e) => e.getAttribute("id"));
              const repeated = ids.filter((id, at) => ids.indexOf(id) < at);
              return [...found, ...repeated.map((id) => `two #${id}`)];
            }""",
            WCAG,
        )
        self.page.set_viewport_size(size)
        return found

    def screenshot(self, path, whole=True):
        self.page.screenshot(path=path, full_page=whole, animations="disabled")
        return self
