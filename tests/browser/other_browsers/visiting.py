"""The `Visitor` of the other tests, in Firefox or WebKit."""

import random
from urllib.parse import urljoin

from tests.browser.storage import FIXED_LOOK
from tests.browser.visitor import EYES, Visitor


class OtherVisitor(Visitor):
    """Plays as every visitor does. What needs Playwright's locators, such as filling in a form, is beyond it."""

    def __init__(self, page, url, stored=None):
        """Opens the front page in a browser that remembers only `stored`, and the fastest pace."""
        self.page, self.by, self.rng = page, page.by, random.Random(0)
        page.add_init_script(EYES)
        page.goto(urljoin(url, "web/manifest.json"))  # the page's origin, without its scripts
        page.evaluate(
            """stored => {
                localStorage.clear();
                for (const key in stored) localStorage[`spieltisch.${key}`] = JSON.stringify(stored[key]);
            }""",
            {"settings": {"speed": "instant", "language": "en"}, **FIXED_LOOK, **(stored or {})},
        )
        page.take_errors()  # those of the visitor before
        page.goto(url)

    def press(self, selector):
        self.page.press_at(*self.page.evaluate("selector => eyes.aimAt([selector], 0)", selector))
        self.settle()
