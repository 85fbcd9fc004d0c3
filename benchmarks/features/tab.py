"""A browser profile of its own, on a phone's screen. It looks at the page far more often than Playwright would."""

import json
from pathlib import Path

from hosts import MY_MOVE
from playwright.sync_api import Browser

UNTIL = """window.until = async (holds, seconds = 60) => {
    for (const end = Date.now() + 1000 * seconds; !holds() && Date.now() < end; )
        await new Promise((next) => setTimeout(next, 5));
    return holds();
};
window.click = (what) => document.querySelector(what)?.dispatchEvent(new MouseEvent("click", { bubbles: true }))"""
DRAWN = """async selector => {
    const found = await until(() => document.querySelector(selector));
    if (!found) throw new Error(`No ${selector} in ${document.body.innerText}`);
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
}"""
MOVE = """offers => until(() => {
    const hasMoved = !document.querySelector(".my-turn") || document.querySelector("[data-key=takeback]:enabled");
    if (!hasMoved) offers.some(click);
    return Boolean(hasMoved);
})"""
REVIEW = """async seconds => {
    const bar = () => document.querySelector(".review .progress progress");
    return (await until(() => !bar(), seconds)) ? 1 : bar().position;
}"""


class Tab:
    def __init__(self, browser: Browser, url: str, folder: Path, **stored: object) -> None:
        """Moves are shown without waiting for the eye."""
        self.url, self._folder = url, folder
        self.page = browser.new_context(viewport={"width": 360, "height": 640}).new_page()
        self.page.add_init_script(UNTIL)
        for key, value in {"settings": {"speed": "instant"}, **stored}.items():
            self.page.add_init_script(f"if (location.host) localStorage['spieltisch.{key}'] ??= '{json.dumps(value)}'")
        self.load("", "[data-key=start]")

    def load(self, route: str, shown: str) -> None:
        self.page.goto("about:blank")
        self.go(route, shown)

    def go(self, route: str, shown: str) -> None:
        self.page.goto(f"{self.url}#/{route}", wait_until="commit")
        self.wait_for(shown)

    def wait_for(self, selector: str) -> None:
        self.page.evaluate(DRAWN, selector)

    def press(self, selector: str, shown: str = "body") -> None:
        self.page.evaluate("selector => void click(selector)", selector)
        self.wait_for(shown)

    def choose_file(self, field: str, content: bytes, shown: str) -> None:
        (file := self._folder / "chosen").write_bytes(content)
        self.page.set_input_files(field, file)
        self.wait_for(shown)

    def move(self) -> None:
        self.page.evaluate(MOVE, MY_MOVE.split(", "))

    def share_reviewed(self, seconds: float) -> float:
        """Waits for the review's end, but no longer than this."""
        return float(self.page.evaluate(REVIEW, seconds))
