"""What keeps a table smooth on a slow phone. benchmarks/page/smoothness.py measures the result."""

import pytest
from playwright.sync_api import expect

from tests.browser import seated
from tests.browser.positions import against_bots
from tests.browser.visitor import GAMES, SHORT

# Each of these faults makes a browser run an animation on the page's thread.
WATCH = """() => {
    const [started, faults] = [[], new Set()];
    const changedBy = ({ effect }) => effect.getKeyframes().flatMap(Object.keys)
        .filter((name) => !["offset", "computedOffset", "easing", "composite"].includes(name));
    const running = () => started.filter(({ playState }) => playState === "running");
    const { animate } = SVGElement.prototype;
    SVGElement.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        const taken = running().filter(({ effect }) => effect.target === this).flatMap(changedBy);
        for (const name of changedBy(animation)) {
            if (!["transform", "opacity"].includes(name)) faults.add(`changes ${name}`);
            if (taken.includes(name)) faults.add(`two change ${name}`);
        }
        started.push(animation);
        return animation;
    };
    new MutationObserver(() => {
        if (running().some(({ effect }) => !effect.target.isConnected)) faults.add("outlives its element");
    }).observe(document.body, { childList: true, subtree: true });
    window.animated = () => [started.length, [...faults]];
}"""


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_animation_of_a_game_can_run_without_the_pages_thread(visit, server, game):
    table = against_bots(server, game, **SHORT[game])
    visitor = seated.sit(visit, table, 0, settings={"speed": "fast"}, reduced_motion="no-preference")
    visitor.page.evaluate(WATCH)
    visitor.play_until()
    started, faults = visitor.page.evaluate("animated()")
    assert started > 20
    assert faults == []


def test_a_button_lights_up_while_a_finger_is_on_it(visit, server):
    page = seated.sit(visit, against_bots(server, "uitbrekers"), 0, time="stopped").page
    page.clock.run_for(3000)
    convict = page.locator("[data-key=convict-red]")
    convict.hover()
    expect(convict).to_have_css("fill", "rgba(0, 0, 0, 0)")
    page.mouse.down()
    expect(convict).to_have_css("fill", "rgba(255, 255, 255, 0.4)")
    page.mouse.up()
    expect(convict).to_have_css("fill", "rgba(0, 0, 0, 0)")


SHOW = """(element) => {
    window.show = element.parentNode.animate([{ opacity: 0.5 }, { opacity: 1 }], 600_000);
}"""
LATER = """async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return show.playState;
}"""


@pytest.mark.parametrize(("moving", "state"), [("blue", "finished"), ("red", "running")])
def test_pieces_come_to_rest_when_a_finger_lands_unless_it_is_on_one_of_them(visit, server, moving, state):
    page = seated.sit(visit, against_bots(server, "uitbrekers"), 0).page
    page.locator("[data-key=convict-red]").hover()
    page.locator(f"[data-key=convict-{moving}]").evaluate(SHOW)
    assert page.evaluate(LATER) == "running"
    page.mouse.down()
    assert page.evaluate(LATER) == state
