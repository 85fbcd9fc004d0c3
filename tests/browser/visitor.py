"""A person at the page, who knows only what it shows."""

import random
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import Error

from tests.browser import storage
from tests.server.client import KnownTable
from tests.support.waiting import eventually

PHONE = {"width": 360, "height": 640}
PHONE_ON_ITS_SIDE = {"width": 640, "height": 360}
DESKTOP = {"width": 1366, "height": 768}
GAMES = ["help", "uitbrekers"]
BOX = {"zap": "remove_last", "helping": "caller_plays"}
SHORT = {"help": {"target": 1, "hand_size": 3}, "uitbrekers": {"path_length": 8}}

CONTINUE = "[data-key=continue]"
RESULT = ".panel:has([data-key=close])"
CONFIRM = ".my-turn .actions .primary:enabled"
OFFERED = ".my-turn [data-next]:not([aria-pressed=true])"
MOVES = ", ".join([CONTINUE, RESULT, CONFIRM, OFFERED])
EYES = Path(__file__).with_name("eyes.js")


class Visitor:
    def __init__(self, page, by):
        self.page, self.by = page, by
        self.rng = random.Random(0)
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda line: line.type == "error" and self._note(line.text))

    def _note(self, complaint):
        # Chromium logs every refused request; the tests that cause one check what the page makes of it.
        if not complaint.startswith(("Failed to load resource", "WebSocket connection")):
            self.errors.append(complaint)

    def press(self, target):
        """Presses a locator, or the first match of a selector, and then waits for the page to settle."""
        element = self.page.locator(target).first if isinstance(target, str) else target
        if self.by == "keyboard":
            self._press_by_keyboard(lambda: element.evaluate("element => element === document.activeElement"))
        elif self.by == "touch":
            element.tap()
        else:
            element.click()
        self.settle()

    def settle(self):
        """Waits until the page's requests have been answered and the answers drawn.

        It does not wait for a request that the test holds back, by `hold` or line.js, nor for news from a socket.
        """
        try:
            self.page.evaluate("eyes.settled()")
        except Error as error:
            if "context was destroyed" not in error.message:
                raise
            self.page.wait_for_load_state()
            self.settle()

    def hold(self, pattern, times=1):
        """Keeps the next such requests of any tab from the server. Their routes gather in the list that it returns."""
        held = []

        def keep(route):
            held.append(route)
            route.request.frame.evaluate("address => eyes.stopWaitingFor(address)", route.request.url)

        self.page.context.route(pattern, keep, times=times)
        return held

    def _press_by_keyboard(self, has_focus):
        for _ in range(60):
            if has_focus():
                self.page.keyboard.press("Enter")
                return
            self.page.keyboard.press("Tab")
        raise AssertionError("the Tab key does not reach this control")

    def set_up(self, game, players=None, people=(), **options):
        """Unfolds the front page's set-up and fills it in. `people` names the seats from 0 on that are no bots."""
        page = self.page
        page.locator(f"input[name=game][value={game}]").check()
        self.unfold("set-up")
        if players:
            page.locator(".counts").get_by_label(str(players), exact=True).check()
        for seat, name in enumerate(people):
            field = page.locator(".seats li").nth(seat).locator("input")
            if not field.count():
                self.choose_sitter(seat, "person")
            field.fill(name)
        self.choose_rules(**options)

    def unfold(self, name):
        """Opens "set-up", "house-rules" or "more", unless it is open already."""
        summary = self.page.locator(f"summary[data-key={name}]")
        if not summary.evaluate("summary => summary.parentElement.open"):
            summary.click()

    def choose_sitter(self, seat, who):
        """`who` is "person", "friend" or a bot's name."""
        self.page.locator(".seats li").nth(seat).locator("button").last.click()
        self.page.locator(f"dialog [data-key='sitter-{who}']").click()

    def choose_rules(self, **options):
        page = self.page
        if options:
            self.unfold("house-rules")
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

    def become(self, person):
        """Opens the front page as this device of a person's, with nothing else stored but the settings."""
        self.page.goto(f"{person.url}/healthz")
        storage.replace_all_but_settings(self.page, storage.of_device(person))
        self.page.goto(person.url)
        return self

    def go_to(self, route):
        """Changes the address after its #, and waits until the screen before has gone."""
        self.page.evaluate(
            """async route => {
                const old = await eyes.until(() => document.querySelector("main"), () => "No screen");
                location.hash = route;
                await eyes.until(() => !old.isConnected, () => "The screen stays");
            }""",
            route,
        )

    def open_tab(self, address):
        tab = Visitor(self.page.context.new_page(), self.by)
        tab.errors = self.errors
        tab.page.goto(address)
        return tab

    def stored(self, key):
        return storage.read(self.page, key)

    def wait_for(self, selector):
        """Looks every few milliseconds, where Playwright's own waits soon look only twice a second."""
        self.page.evaluate("selector => eyes.waitFor(selector)", selector)

    def wait_for_my_move(self):
        self.wait_for(MOVES)

    def sees(self, selector):
        return self.page.evaluate("selector => document.querySelector(selector) !== null", selector)

    def act(self):
        """Presses one of the things that the page offers. False once the result is shown."""
        return self._act_unless(RESULT)

    def _act_unless(self, goal):
        # The keyboard takes the first, which is where the page should have put the focus.
        page, which = self.page, 0 if self.by == "keyboard" else self.rng.random()
        point = page.evaluate("how => eyes.aimUnless(...how)", [goal, MOVES, [CONTINUE, CONFIRM, OFFERED], which])
        if not point:
            return False
        if self.by == "keyboard":
            self._press_by_keyboard(lambda: page.evaluate("eyes.aim === document.activeElement"))
        elif self.by == "touch":
            page.touchscreen.tap(*point)
        else:
            page.mouse.click(*point)
        page.evaluate("eyes.waitForAnswer()")
        return True

    def play_until(self, selector=RESULT, each_time=None):
        for _ in range(5000):
            if each_time:
                self.wait_for_my_move()
                each_time()
            if not self._act_unless(f"{selector}, {RESULT}"):
                assert self.sees(selector), f"the game ended without {selector}"
                return
        raise AssertionError("the game does not end")

    def skip_to(self, reached):
        """Leaves the page, plays its seats through the API until `reached(view)`, and comes back."""
        address, table = self.page.url, self.table
        self.page.goto("about:blank")

        def play_on():
            while not reached((present := table.look())["view"]):
                seat = next((seat for seat in present["waiting_for"] if table.tokens[seat]), None)
                if seat is None:
                    return False
                table.take_first(seat)
            return True

        eventually(play_on)
        self.page.goto(address)

    def skip_to_the_result(self):
        self.skip_to(lambda view: view["is_over"])
        self.play_until(RESULT)

    @property
    def status(self):
        return self.page.locator(".status").inner_text()

    @property
    def table_id(self):
        return self.page.url.split("#/table/")[1]

    @property
    def seats(self):
        return storage.notes_on(self.page, self.table_id)["seats"]

    @property
    def tokens(self):
        return storage.tokens_at(self.page, self.table_id)

    def snapshot(self, seat=0):
        """What the server says, to compare with what the page shows."""
        return self.table.look(seat)

    @property
    def table(self):
        """The page's table through the API, with the seats that this browser holds."""
        return KnownTable(urljoin(self.page.url, f"api/tables/{self.table_id}"), self.tokens)
