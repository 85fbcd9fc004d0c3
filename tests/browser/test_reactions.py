"""The bots' characters and remarks."""

import json
from functools import partial

import pytest

import spieltisch as st
from spieltisch.tables.characters import CHARACTERS
from tests.browser import seated
from tests.browser.gallery.studio import NAMES, Studio
from tests.browser.positions import against_bots
from tests.browser.specimens import script_of
from tests.browser.visitor import BOX, DESKTOP, GAMES, RESULT
from tests.web.test_texts import texts

REMARK = ".reactions .placed"
# A remark is put away after 2800 ms. Without that timer it stays for as long as the test looks at it.
NO_LONG_TIMERS = "{ const real = setTimeout; setTimeout = (then, delay) => (delay === 2800 ? 0 : real(then, delay)); }"
COVERED = """async () => {
    await eyes.painted();
    await eyes.painted();
    const bubble = document.querySelector(".reactions .placed")?.getBoundingClientRect();
    const apart = ({left, right, top, bottom}) =>
        Math.max(left - bubble.right, bubble.left - right, top - bubble.bottom, bubble.top - bottom) > -1;
    const things = [...document.querySelectorAll(".control, .keep-clear:not(.plate), .face, button, .panel")];
    return bubble ? things.filter(thing => !apart(thing.getBoundingClientRect())).map(thing => thing.outerHTML) : [];
}"""


@pytest.fixture(scope="module")
def specimen(profiles):
    with profiles.new() as context:
        page = context.new_page()
        page.evaluate(script_of("remarks.ts"))
        yield page


def test_the_page_knows_the_servers_characters_and_has_all_their_lines(specimen):
    assert specimen.evaluate("specimen.CHARACTERS.map(({name, level}) => [name, level])") == [
        list(character) for character in CHARACTERS.items()
    ]
    occasions = ["pleased", "dismayed", "relieved", "mischievous", "won", "lost"]
    wanted = {f"cast.says.{name}.{occasion}" for name in CHARACTERS for occasion in occasions}
    assert (wanted | {f"cast.about.{name}" for name in CHARACTERS}) - texts("en").keys() == set()


@pytest.mark.parametrize(("game", "options"), [("help", {}), ("help", BOX), ("uitbrekers", {"races": 2})])
def test_what_bots_feel_and_say_is_the_same_whichever_secrets_one_knows(specimen, game, options):
    remarks = choices = 0
    for seed in range(4):
        state = st.load(game, players=4, **options).new_state()
        state.play_out(st.Rng(seed))
        # At the very end, all secrets are shown.
        *_, state, _ = (moment.copy() for moment in st.Record.of(state).states())
        views = [state.view(seat).to_json() for seat in (None, 0, 1, 2, 3)]
        assert all(view["history"] != views[0]["history"] for view in views[1:])
        public, *private = specimen.evaluate("text => JSON.parse(text).map(specimen.reactionsIn)", json.dumps(views))
        assert private == [public] * 4
        remarks += len(public["remarks"])
        choices += sum("step" in event for event in views[0]["history"])
    assert 0 < remarks < choices / 15


@pytest.mark.parametrize("game", GAMES)
def test_a_remark_covers_nothing_takes_no_touch_and_can_be_switched_off(visit, server, game):
    table = against_bots(server, game, players=4)
    visitor = seated.sit(visit, table, 0, before=lambda page: page.add_init_script(NO_LONG_TIMERS))
    page = visitor.page
    visitor.play_until(REMARK)
    for _ in range(4):
        visitor.wait_for_my_move()
        assert page.evaluate(COVERED) == []
        visitor.act()
    visitor.wait_for_my_move()
    remark = page.locator(".reactions .remark")
    assert remark.get_attribute("data-speaker") != "0"
    assert remark.evaluate("remark => getComputedStyle(remark).pointerEvents") == "none"
    assert remark.text_content() not in page.locator("main").aria_snapshot()

    visitor.press("[data-key=settings]")
    visitor.press("[data-key=reactions]")
    assert not visitor.sees(".remark")
    assert visitor.stored("settings")["reactions"] is False


def test_a_bot_has_the_last_word_in_the_result(visit, server):
    visitor = Studio(server, partial(visit, DESKTOP), is_filming=False).after("help", "round_end", target=1)
    visitor.wait_for(RESULT)
    winners = visitor.snapshot()["view"]["winners"]
    speaker, words = visitor.page.locator(".last-word > span").all_text_contents()
    about = "won" if NAMES.index(speaker[:-1]) in winners else "lost"
    assert words in texts("en")[f"cast.says.{speaker[:-1]}.{about}"].split("|")
