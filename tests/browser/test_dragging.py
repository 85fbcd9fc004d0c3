"""Playing a card of Help! by dragging it, with a finger, a mouse or a pen."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.positions import NAMES, seated_where, verbs_of
from tests.browser.visitor import BOX

LIFTED = ".carried"
TOUCH_EVENTS = {"down": "touchStart", "move": "touchMove", "up": "touchEnd", "cancel": "touchCancel"}
MOUSE_EVENTS = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}


class Pointer:
    """Its events carry the times that it gives them, so a flick is fast however slow the machine is."""

    def __init__(self, visitor, kind):
        self.visitor, self.kind, self.time = visitor, kind, time.time()
        self.tools = visitor.page.context.new_cdp_session(visitor.page)
        self.x = self.y = 0

    def send(self, what, after=0.2, others=()):
        self.time += after
        place = {"x": self.x, "y": self.y}
        if self.kind == "touch":
            points = [{"id": 0, **place}, *others] if what in ("down", "move") else []
            event = {"type": TOUCH_EVENTS[what], "touchPoints": points}
            self.tools.send("Input.dispatchTouchEvent", {**event, "timestamp": self.time})
        else:
            event = {"type": MOUSE_EVENTS[what], "button": "left", "buttons": int(what != "up"), "clickCount": 1}
            self.tools.send(
                "Input.dispatchMouseEvent", event | place | {"pointerType": self.kind, "timestamp": self.time}
            )
        self.visitor.page.evaluate("eyes.painted()")
        return self

    def middle_of(self, selector):
        x, y, width, height = self.visitor.page.locator(selector).first.bounding_box().values()
        return x + width / 2, y + height / 2

    def lift(self, selector):
        self.x, self.y = self.middle_of(selector)
        self.send("down").rise(25)
        self.visitor.wait_for(LIFTED)
        return self

    def rise(self, pixels, after=0.2):
        self.y -= pixels
        return self.send("move", after)

    def carry_to(self, selector):
        self.x, self.y = self.middle_of(selector)
        return self.send("move")

    def let_go(self, after=0.2):
        self.send("up", after).visitor.settle()

    def flick(self, pixels):
        self.rise(1).rise(pixels, after=0.02).let_go(after=0.01)


class Player:
    """Sits at the first position that `holds`, and knows which steps have been taken since."""

    def __init__(self, visit, server, holds, kind="touch", **options):
        how = {"by": "touch" if kind == "touch" else "mouse"}
        self.visitor, self.table, self.view = seated_where(visit, server, "help", holds, how=how, players=3, **options)
        self.page, self.pointer = self.visitor.page, Pointer(self.visitor, kind)
        self.page.evaluate("eyes.painted()")

    def legal(self, verb):
        return [step.split()[1:] for step in self.view["legal"] if step.split()[0] == verb]

    @property
    def step(self):
        events = self.table.look(self.view["seat"])["view"]["history"][len(self.view["history"]) :]
        return events[0]["step"] if events else None


def card(name):
    return f"[data-key^=hand-][aria-label='{name.title().replace('No', 'No!')}']"


def may(verb):
    return lambda view: verb in verbs_of(view) and view["phase"] != "opening"


@pytest.mark.parametrize("kind", ["touch", "mouse", "pen"])
def test_one_drag_lays_a_number(visit, server, kind):
    player = Player(visit, server, may("play"), kind)
    [number] = player.legal("play")[0]
    player.pointer.lift(card(number)).carry_to("[data-key=target]")
    assert player.visitor.status == "Let go above your hand to play the card."
    player.pointer.let_go()
    assert player.step == f"play {number}"
    expect(player.page.locator(LIFTED)).to_have_count(0)


@pytest.mark.parametrize("name", ["zap", "no"])
def test_a_short_flick_plays_a_card(visit, server, name):
    player = Player(visit, server, may(name))
    player.pointer.lift(card(name)).rise(-25).flick(42)
    assert player.step == name


@pytest.mark.parametrize("kind", ["touch", "mouse"])
def test_a_card_that_is_carried_back_or_whose_drag_is_cancelled_is_not_played(visit, server, kind):
    player = Player(visit, server, may("play"), kind)
    pointer, page, chosen = player.pointer, player.page, card(*player.legal("play")[0])
    pointer.lift(chosen).rise(150).rise(-175).let_go()
    expect(page.locator(f"{LIFTED}, [aria-pressed=true]")).to_have_count(0)
    pointer.lift(chosen).rise(150)
    if kind == "touch":
        pointer.send("cancel")
    else:
        page.keyboard.press("Escape")
        pointer.let_go()
    expect(page.locator(f"{LIFTED}, [aria-pressed=true]")).to_have_count(0)
    assert player.step is None


def test_a_tap_that_slips_counts_as_one_tap(visit, server):
    player = Player(visit, server, may("play"), "mouse")
    pointer, [number] = player.pointer, player.legal("play")[0]
    for step in (None, f"play {number}"):
        pointer.x, pointer.y = pointer.middle_of(card(number))
        pointer.send("down").rise(12).let_go()
        assert player.step == step


def test_a_second_finger_neither_takes_the_card_over_nor_drops_it(visit, server):
    player = Player(visit, server, lambda view: sum(step.startswith("play") for step in view["legal"]) > 1)
    pointer, ([first], [second], *_) = player.pointer, player.legal("play")
    x, y = pointer.middle_of(card(second))
    pointer.lift(card(first)).send("down", others=[{"id": 1, "x": x, "y": y}])
    finger = {"id": 1, "x": x, "y": y - 200}
    pointer.send("move", others=[finger])
    pointer.tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [finger]})
    player.visitor.settle()
    assert (player.step, player.visitor.sees(f"{LIFTED} .card-{first}")) == (None, True)
    pointer.rise(150).let_go()
    assert player.step == f"play {first}"


def test_a_card_that_does_not_fit_says_why_and_returns(visit, server):
    def holds_a_low_card(view):
        return view["phase"] == "turn" and view["row"] and f"play {view['hands'][view['seat']][0]}" not in view["legal"]

    player = Player(visit, server, holds_a_low_card, specials=[0, 0, 0, 0])
    home = player.pointer.middle_of("[data-key=hand-0]")
    player.pointer.lift("[data-key=hand-0]").rise(150).let_go()
    expect(player.page.locator(".hint")).to_contain_text("is not higher than the row’s last card")
    assert (player.step, player.pointer.middle_of("[data-key=hand-0]")) == (None, home)


def test_a_joker_takes_the_value_that_it_is_put_on_and_none_from_a_flick(visit, server):
    player = Player(visit, server, lambda view: may("joker")(view) and view["row"])
    pointer, [free], lying = player.pointer, player.legal("joker")[-1], player.view["row"][0]["value"]
    pointer.lift(card("joker")).carry_to(f"[data-key=value-{free}]").rise(-60).flick(60)
    assert (player.step, player.visitor.status) == (None, "Choose the value that your Joker stands for.")
    pointer.lift(card("joker")).carry_to(f"[data-key=value-{lying}]").let_go()
    expect(player.page.locator(".hint")).to_have_text(f"The row has its {lying} already.")
    pointer.lift(card("joker")).carry_to(f"[data-key=value-{free}]").let_go()
    assert player.step == f"joker {free}"


@pytest.mark.parametrize("trades", [1, 2])
def test_a_switch_is_put_on_a_card_of_the_row_and_asks_only_if_several_cards_could_go_in(visit, server, trades):
    def taken_in(view):
        values = [step.split()[1] for step in view["legal"] if step.startswith("switch")]
        return next((value for value in values if values.count(value) == trades), None)

    player = Player(visit, server, taken_in, specials=[0, 7, 7, 7])
    taken = taken_in(player.view)
    put_in = next(laid for value, laid in player.legal("switch") if value == taken)
    player.pointer.lift(card("switch")).carry_to(f"[data-key=row-{taken}]").let_go()
    if trades > 1:
        assert player.step is None
        player.pointer.lift(card(put_in)).carry_to(f"[data-key=row-{taken}]").let_go()
    assert player.step == f"switch {taken} {put_in}"


def test_a_gift_goes_only_to_the_helper(visit, server):
    player = Player(visit, server, may("give"))
    [gift], helper = player.legal("give")[0], player.view["helper"]
    bystander = 3 - helper - player.view["caller"]
    player.pointer.lift(card(gift)).carry_to(f".face[data-seat='{bystander}']").let_go()
    expect(player.page.locator(".hint")).to_have_text(f"The card goes to {NAMES[helper]}.")
    player.pointer.lift(card(gift)).carry_to(f".face[data-seat='{helper}']").let_go()
    assert player.step == f"give {gift}"


def test_a_handed_card_is_dragged_too(visit, server):
    player = Player(visit, server, lambda view: view["handed"] and may("play")(view), **BOX)
    player.pointer.lift("[data-key=handed]").rise(80).let_go()
    assert player.step == player.view["legal"][0]
