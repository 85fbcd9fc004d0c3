"""axe on every screen and phase in both themes; focus, announcements, motion and sound."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import audit
from tests.browser.visitor import CONTINUE, GAMES, RESULT

# What the guided games come to, in order.
PHASES = {
    "help": [
        CONTINUE,
        *[".my-turn [data-key=hand-0]", "[data-key=target]", "[data-key=value-3]", "[data-key=row-11]"],
        *["[data-key=row-11][aria-pressed=true]", ".passedOver", "[data-key=pass]", "[data-key=help]", ".helped"],
    ],
    "uitbrekers": [
        *["[data-key=bet]:disabled", "[data-key=bet]:enabled", "[data-key=roll]", "[data-key=roll]:enabled"],
        *["[data-landing]", "[data-key=pull-black]"],
    ],
}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_axe_passes_every_phase(visit, game):
    visitor = visit(url=f"#/guide/{game}")
    for phase in [*PHASES[game], RESULT]:
        visitor.play_until(phase)
        assert audit(visitor.page) == [], phase


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_axe_passes_every_screen(visit, game):
    visitor = visit()
    page = visitor.page
    visitor.set_up(
        game, players=3, people=["Ada", "Bo"], **({"target": 2} if game == "help" else {"path_length": 8, "races": 2})
    )
    assert audit(page) == [], "front page"
    visitor.press("[data-key=start]")
    page.wait_for_selector(".curtained")
    assert audit(page) == [], "curtain"
    visitor.skip_to(lambda view: max(view["scores"]) > 0)
    page.wait_for_selector(f".stage:not(.curtained) {CONTINUE}")
    assert audit(page) == [], "between rounds or races"
    visitor.skip_to_the_result()
    assert audit(page) == [], "result"
    for dialog in ("rules", "log"):
        visitor.press(f"[data-key={dialog}]")
        assert audit(page) == [], dialog
        page.keyboard.press("Escape")
    visitor.press("[data-key=look-back]")
    page.wait_for_selector(".replay-controls ~ .side-log li, .board svg")
    assert audit(page) == [], "replay"
    if game == GAMES[0]:  # these are the same for each game
        visitor.press("[data-key=settings]")
        assert audit(page) == [], "settings"
        page.keyboard.press("Escape")
        visitor.press("[data-key=home]")
        visitor.wait_for(".finished li")
        assert audit(page) == [], "front page with a finished game"


def test_axe_passes_the_invitation_the_lobby_and_the_players(visit):
    host = visit()
    host.press("[data-key=friends]")
    host.page.get_by_label("Time for each move").select_option("600")
    assert audit(host.page) == [], "front page"
    host.press("[data-key=start]")
    guest = visit(url=host.page.get_by_label("Link", exact=True).input_value())
    guest.page.get_by_label("Your name").fill("Bo")
    assert audit(guest.page) == [], "invitation"
    guest.press("[data-key=sit]")
    host.page.wait_for_selector("[aria-label^=Clear]")
    assert audit(host.page) == [], "lobby"
    for control in ("fill-up", "people"):
        host.press(f"[data-key={control}]")
    assert audit(host.page) == [], "players"


def test_moves_are_announced_and_the_focus_follows_the_choice(visit):
    visitor = visit(by="keyboard", url="#/guide/help")
    page = visitor.page
    expect(page.get_by_role("button", name="Continue")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="2", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Lay the 2 here")).to_be_focused()
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Joker")).to_be_focused()
    for said in (" lays the 2.", "Rusty lays the 5.", "Pixel lays the 11.", "play it as a 3"):
        expect(page.get_by_role("log")).to_contain_text(said)


@pytest.mark.parametrize(("preference", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_travel_unless_motion_is_reduced(visit, preference, moves):
    visitor = visit(url="#/guide/help", settings={"speed": "fast"}, reduced_motion=preference)
    visitor.page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            window.moved = false;
            Element.prototype.animate = function (...how) { window.moved = true; return animate.apply(this, how); };
        }"""
    )
    visitor.play_until("[data-key=value-3]")
    assert visitor.page.evaluate("moved") is moves
