"""Every shipped puzzle can be drawn, answered and explained, and the puzzles' screens fit and pass axe."""

import pytest

from tests.browser.axe import audit
from tests.browser.puzzles import (
    SOLUTION,
    ask,
    best,
    enter,
    natural,
    own_puzzles,
    play_badly,
    shipped,
    text,
)
from tests.browser.test_fit import LANGUAGES, SIZES, SMALLEST, arrive, misfits
from tests.browser.test_large_font import enlarge
from tests.browser.test_large_font import misfits as beyond_the_edge
from tests.browser.visitor import GAMES

PARTS = 2
"""The sweep takes minutes, so it comes in parts that can run side by side."""
CLICK = """async selector => {
    await eyes.waitFor(selector);
    document.querySelector(selector).dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await eyes.settled();
}"""
IN_EACH_LANGUAGE = """async languages => {
    const [solutions, misfits] = [[], []];
    for (const language of languages) {
        misfits.push(...(await fit.inLanguages([language])));
        solutions.push(document.querySelector(".solution .content > p").textContent);
    }
    document.querySelector("dialog [data-key=close]").click();
    await eyes.settled();
    return [solutions, misfits];
}"""


@pytest.mark.parametrize("game", GAMES)
def test_every_theme_has_a_picture_a_name_and_a_sentence(visit, game):
    themes = {puzzle["theme"] for puzzle in shipped(game)}
    visitor = visit(url=f"#/puzzles/{game}")
    visitor.wait_for(".theme")
    page = visitor.page
    assert set(page.locator(".theme h3").all_text_contents()) == {text(game, f"theme.{theme}") for theme in themes}
    assert page.locator(".theme .puzzle-link").count() == len(shipped(game))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("part", range(PARTS))
def test_each_best_answer_can_be_entered_and_its_reason_fits_a_small_phone_in_each_language(visit, game, part):
    visitor = visit(size=SMALLEST, scripts=["fit.js"], reduced_motion="reduce")
    page, found = visitor.page, {}
    for number, puzzle in enumerate(shipped(game)[part::PARTS]):
        ask(visitor, puzzle["route"])
        faults = page.evaluate("fit.asItIs()")
        enter(visitor, puzzle, best(puzzle), lambda key: page.evaluate(CLICK, key))
        assert visitor.sees(f".right {SOLUTION}"), puzzle["route"]
        assert visitor.sees("[data-advised]"), puzzle["route"]
        solutions, more = page.evaluate(IN_EACH_LANGUAGE, LANGUAGES[:: -1 if number % 2 else 1])
        assert len(set(solutions)) == len(LANGUAGES)
        assert [words for words in solutions if "undefined" in words or "NaN" in words] == []
        if faults + more:
            found[puzzle["route"]] = faults + more
    assert found == {}


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_each_stage_of_a_puzzle_fits_and_passes_axe(visit, game):
    puzzle = max(shipped(game), key=lambda each: (len(best(each)), each["options"]["players"]))
    visitor = arrive(visit)
    page = visitor.page

    def faults():
        found = audit(page) + misfits(page, SIZES)
        visitor.press("dialog [data-key=close]")
        return found

    ask(visitor, puzzle["route"])
    assert faults() == [], "question"
    for dialog in ("hint", "share"):
        visitor.press(f"[data-key={dialog}]")
        assert audit(page) == [], dialog
        visitor.press("dialog [data-key=close]")
    enter(visitor, puzzle, natural(puzzle))
    assert faults() == [], "wrong answer"
    visitor.press("[data-key=solution]")
    assert faults() == [], "solution"
    visitor.press("[data-key=figures]")
    assert audit(page) == [], "figures"


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_overview_passes_axe_and_fits_a_large_font(visit, server, game):
    visitor = visit(locale="de-DE")
    [own, *_] = own_puzzles(visitor, play_badly(visitor, server, game))
    solved, missed = shipped(game)[0], shipped(game)[1]
    for puzzle, answer in ((own, best(own)), (solved, best(solved)), (missed, natural(missed))):
        ask(visitor, puzzle["route"])
        enter(visitor, puzzle, answer)
    visitor.go_to(f"#/puzzles/{game}")
    visitor.wait_for(".theme")
    visitor.page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
    assert audit(visitor.page) == []
    enlarge(visitor.page)
    assert beyond_the_edge(visitor, ".theme") == []
