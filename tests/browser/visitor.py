"""A person at the page, who knows only what it shows."""

import random

PHONE = {"width": 360, "height": 640}
PHONE_ON_ITS_SIDE = {"width": 640, "height": 360}
DESKTOP = {"width": 1366, "height": 768}
GAMES = ["help", "uitbrekers"]
SHORT = {"help": {"target": 1}, "uitbrekers": {"path_length": 8}}

CONTINUE = "[data-key=continue]"
RESULT = ".panel:has([data-key=close])"
CONFIRM = ".my-turn .actions .primary:enabled"
OFFERED = ".my-turn [data-next]:not([aria-pressed=true])"
MOVES = ", ".join([CONTINUE, RESULT, CONFIRM, OFFERED])


class Visitor:
    def __init__(self, page, by):
        self.page, self.by = page, by
        self.rng = random.Random(0)
        self.errors = []
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda line: line.type == "error" and self._note(line.text))

    def _note(self, complaint):
        # Chromium logs every refused request; the tests that cause one check what the page makes of it.
        if not complaint.startswith(("Failed to load resource", "WebSocket connection")):
            self.errors.append(complaint)

    def press(self, target):
        element = self.page.locator(target).first if isinstance(target, str) else target
        if self.by == "keyboard":
            self._tab_to(element)
            self.page.keyboard.press("Enter")
        elif self.by == "touch":
            element.tap()
        else:
            element.click()

    def _tab_to(self, element):
        for _ in range(60):
            if element.evaluate("element => element === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError("the Tab key does not reach this control")

    def set_up(self, game, players=None, people=(), **options):
        """Fills in the front page. `people` names the seats from 0 on that are no bots."""
        page = self.page
        page.locator(f"input[name=game][value={game}]").check()
        if players:
            page.locator(".counts").get_by_label(str(players), exact=True).check()
        for seat, name in enumerate(people):
            row = page.locator(".seats li").nth(seat)
            row.locator("select").select_option("person")
            row.locator("input").fill(name)
        if options:
            page.locator("summary").click()
        for name, value in options.items():
            fields = page.locator(f".options [name={name}]")
            if isinstance(value, str):
                fields.select_option(value)
            for index, number in enumerate(
                [] if isinstance(value, str) else value if isinstance(value, list) else [value]
            ):
                fields.nth(index).fill(str(number))

    def start(self, game, **table):
        self.set_up(game, **table)
        self.press("[data-key=start]")
        self.page.wait_for_selector(".stage")

    def wait_for_my_move(self):
        self.page.wait_for_selector(MOVES)

    def act(self):
        """Presses one of the things that the page offers. False once the result is shown."""
        self.wait_for_my_move()
        if self.page.query_selector(RESULT):
            return False
        for selector in (CONTINUE, CONFIRM, OFFERED):
            if found := self.page.query_selector_all(selector):
                # The keyboard takes the first, which is where the page should have put the focus.
                element = found[0] if self.by == "keyboard" else self.rng.choice(found)
                self.press(element)
                self.page.wait_for_function("element => !element.isConnected", arg=element)
                break
        return True

    def play_until(self, selector=RESULT, each_time=lambda: None):
        for _ in range(5000):
            self.wait_for_my_move()
            each_time()
            if self.page.query_selector(selector):
                return
            assert self.act(), f"the game ended without {selector}"
        raise AssertionError("the game does not end")

    @property
    def status(self):
        return self.page.locator(".status").inner_text()

    @property
    def table_id(self):
        return self.page.url.split("#/table/")[1]

    @property
    def tokens(self):
        tables = self.page.evaluate("JSON.parse(localStorage['spieltisch.tables'])")
        return next(table["tokens"] for table in tables if table["id"] == self.table_id)

    def snapshot(self, seat=0):
        """What the server says, to compare with what the page shows."""
        address = f"{self.page.url.split('#')[0]}api/tables/{self.table_id}"
        return self.page.request.get(address, headers={"Authorization": f"Bearer {self.tokens[seat]}"}).json()
