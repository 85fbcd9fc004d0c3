"""The fullest tables fit the smallest phone, in the longest language, and can be touched."""

import pytest

from tests.browser.visitor import GAMES, PHONE, PHONE_ON_ITS_SIDE

FULLEST = {
    "help": {"players": 5, "hand_size": 6, "row_length": 8, "specials": [5, 5, 1, 5], "target": 2},
    "uitbrekers": {"players": 6, "path_length": 60},
}
MISFITS = """() => {
    const page = document.scrollingElement, status = document.querySelector(".status");
    const scrolls = page.scrollHeight > innerHeight || page.scrollWidth > innerWidth;
    const controls = [...document.querySelectorAll(".control, button, .button, select")];
    const misfits = controls.filter(control => control.checkVisibility()).filter(control => {
        const {left, top, right, bottom, width, height} = control.getBoundingClientRect();
        const clipped = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
        return clipped || Math.min(width, height) < 43.9;
    });
    return [
        ...(scrolls ? ["the page scrolls"] : []),
        ...(status.scrollHeight > status.clientHeight ? [status.textContent] : []),
        ...misfits.map(control => control.closest("[data-key], a, select").outerHTML.slice(0, 120)),
    ];
}"""


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "sideways"])
def test_the_fullest_table_fits_a_small_phone_in_german(visit, game, size):
    visitor = visit(size, locale="de-DE", reduced_motion="reduce")
    visitor.start(game, **FULLEST[game])
    for _ in range(30):
        visitor.wait_for_my_move()
        assert visitor.page.evaluate(MISFITS) == []
        if not visitor.act():
            break


@pytest.mark.parametrize("game", GAMES)
def test_the_front_page_does_not_scroll_sideways_on_a_small_phone_in_german(visit, game):
    visitor = visit(locale="de-DE")
    visitor.set_up(game, **FULLEST[game])
    assert visitor.page.evaluate("document.scrollingElement.scrollWidth") == PHONE["width"]


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "sideways"])
def test_an_open_turn_at_a_shared_device_fits_a_small_phone_in_german(visit, size):
    visitor = visit(size, locale="de-DE", reduced_motion="reduce")
    visitor.set_up("uitbrekers", players=2, people=["Annemarie", "Annemieke"])
    visitor.page.locator("[name=hints]").check()
    visitor.press("[data-key=start]")
    visitor.play_until("[data-key=peek]")
    assert visitor.page.evaluate(MISFITS) == []
