"""The end of a round and of a game: the show, and the sheet that follows it."""

import pytest
from playwright.sync_api import expect

from tests.browser import seated
from tests.browser.positions import against_bots, open_at, positions
from tests.browser.visitor import DESKTOP, GAMES, PHONE, PHONE_ON_ITS_SIDE, RESULT, SHORT

OVERLAP = """async () => {
    await eyes.painted();
    const [board, sheet] = [".board", ".panel"].map((part) => document.querySelector(part).getBoundingClientRect());
    const along = (start, end) => Math.max(0, Math.min(board[end], sheet[end]) - Math.max(board[start], sheet[start]));
    const covered = Math.floor(along("left", "right")) * Math.floor(along("top", "bottom"));
    return [covered, Math.min(board.width, board.height)];
}"""
RUNNING = """document.querySelector(".board").getAnimations({ subtree: true })
    .filter(({ playState }) => playState === "running").length"""


def before_the_last_step(server, game):
    """The table, whoever ends the game, the step, and the final view."""
    options = {"players": 3, **SHORT[game]}
    *_, (steps, view), (all_steps, end) = positions(game, 1, **options)
    return open_at(server, game, steps, **options), view["seat"], all_steps[len(steps)], end


@pytest.mark.parametrize("game", GAMES)
def test_the_result_leaves_the_board_in_sight_and_leads_with_play_again(visit, server, game):
    table = against_bots(server, game, **SHORT[game])
    table.finish()
    page = seated.sit(visit, table, 0).page
    expect(page.locator(f"{RESULT} .buttons > :is(button, a)")).to_have_text(["Play again", "Look back"])
    expect(page.locator("[data-key=again]")).to_be_focused()
    expect(page.locator(".ranking .own .number")).to_have_text(str(table.look()["scores"][0]))
    for size in (PHONE, PHONE_ON_ITS_SIDE, DESKTOP):
        page.set_viewport_size(size)
        covered, shorter_side = page.evaluate(OVERLAP)
        assert (covered, shorter_side > 240) == (0, True), size


@pytest.mark.parametrize("game", GAMES)
def test_no_words_give_the_winner_away_before_the_show_and_a_touch_skips_it(visit, server, game):
    table, seat, step, end = before_the_last_step(server, game)
    how = {"settings": {"speed": "slow"}, "reduced_motion": "no-preference", "time": "stopped", "size": DESKTOP}
    visitor = seated.sit(visit, table, seat, **how)
    page = visitor.page
    page.clock.run_for(3000)
    visitor.wait_for(".my-turn")
    told = page.locator(".side-log li").count()
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    table.take(seat, step)
    expect(page.locator(".status")).to_have_text("The game is over. Who has won?")
    assert (page.locator(".side-log li").count(), visitor.sees(RESULT)) == (told, False)
    assert page.evaluate(RUNNING) > 0
    page.locator(".board").dispatch_event("click")
    expect(page.locator(".ranking .winner")).to_have_count(len(end["winners"]))
    assert page.evaluate(RUNNING) == 0
    assert page.locator(".side-log li").count() > told
    assert visitor.sees(".confetti") == (seat in end["winners"])
