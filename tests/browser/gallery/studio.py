"""What a moment of the gallery is set up with: a server, a browser, and tables at chosen positions."""

from dataclasses import dataclass
from itertools import pairwise

from tests.browser import seated
from tests.browser.positions import new_table, positions

NAMES = ["Ada", "Rusty", "Morse", "Bo", "Okto", "Cem"]
BOTS = {"Rusty": "casual", "Morse": "strong", "Okto": "expert"}
MOMENTS = {}

# Real bots would play on. So people hold all seats, and the page is told that some of them are bots.
# Nor is it told that the game comes from a record, which the log would remark on.
DRESS_AS_BOTS = f"""{{
    const [parse, bots] = [JSON.parse, {BOTS}];
    JSON.parse = (...text) => {{
        const message = parse(...text);
        const seats = Array.isArray(message?.seats) ? message.seats : [];
        for (const seat of seats) if (bots[seat?.name]) seat.bot = bots[seat.name];
        if (message?.starts_at) message.starts_at = 0;
        return message;
    }};
}}"""
STOP_TIME = """() => {
    const realTimeout = setTimeout;
    window.setTimeout = (then, delay) => (delay > 100 ? 0 : realTimeout(then, delay));
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        const animation = animate.apply(this, how);
        animation.pause();
        return animation;
    };
}"""


def moment(set_up):
    """Adds a function to the gallery. It gets a `Studio`, and returns the visitor whose page is to be drawn."""
    MOMENTS[f"{set_up.__module__.rpartition('.')[2]}.{set_up.__name__}"] = set_up
    return set_up


@dataclass
class Studio:
    server: object
    visit: object
    """Opens a new browser, as the tests' fixture of that name does."""
    is_filming: bool

    def at(self, game, holds, watching=False, **options):
        """At the first position whose view `holds`, as the player whose turn it is, or as a spectator."""
        steps, view, _ = _first(game, lambda view, _: holds(view), options)
        return self._sit(game, steps, None if watching else view["seat"], options)[0]

    def after(self, game, event, holds=lambda view: True, seat=0, **options):
        """As `seat` sees the first step that brings an event of this type, from a position whose view `holds`."""

        def brings_it(view, following):
            return holds(view) and any(each["type"] == event for each in following["history"][len(view["history"]) :])

        steps, view, step = _first(game, brings_it, options)
        visitor, table = self._sit(game, steps, seat, options)
        return self.film(visitor, lambda: table.take(view["seat"], step))

    def film(self, visitor, act):
        """Calls `act`, which changes the board. With --motion, the strip shows the animations that this starts."""
        page = visitor.page
        if self.is_filming:
            page.evaluate(STOP_TIME)
        page.evaluate("window.boardBefore = document.querySelector('.table').innerHTML")
        act()
        page.evaluate("eyes.until(() => document.querySelector('.table').innerHTML !== boardBefore, () => 'No change')")
        visitor.settle()
        return visitor

    def _sit(self, game, steps, seat, options):
        players, own = options["players"], seat or 0
        seats = [{"name": NAMES[(number - own) % players]} for number in range(players)]
        table = new_table(self.server, game, seats, {"steps": list(steps), "hints": True}, **options)
        held = [] if seat is None else [seat]
        visitor = seated.sit(self.visit, table, *held, before=lambda page: page.add_init_script(DRESS_AS_BOTS))
        visitor.wait_for(".board svg")
        visitor.page.evaluate("document.querySelector('[data-key=taken-up]')?.click()")
        visitor.page.evaluate("eyes.painted()")
        return visitor, table


def _first(game, holds, options):
    """The steps to the first position that `holds` with the one after it, its view, and the step between them."""
    options.setdefault("players", 4)
    for seed in range(200):
        for (steps, view), (more_steps, following) in pairwise(positions(game, seed, **options)):
            if holds(view, following):
                return steps, view, more_steps[len(steps)]
    raise LookupError("No game comes to such a position.")
