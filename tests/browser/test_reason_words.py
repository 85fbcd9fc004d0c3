"""The page words each reason from its facts, in each language, and a small phone shows it whole."""

import json
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.browser.positions import seated_where

FACTS = {
    "help": {"kept": ["joker", "no"], "value": 7, "other_value": 10, "higher": 12, "unseen": 84, "left": 2},
    "uitbrekers": {"disc": "orange", "boat": 3},
}
COMMON_FACTS = {"seat": 1, "percent": 58, "other_percent": 41}
IS_WHOLE = """status => {
    const range = document.createRange();
    range.selectNodeContents(status);
    const {top, bottom, left, right} = range.getBoundingClientRect();
    return top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight
        && status.scrollHeight <= status.clientHeight + 1;
}"""


def wordings(package, language, prefix):
    texts = json.loads(files(package).joinpath(f"texts/{language}.json").read_bytes())
    return {key.removeprefix(prefix): text for key, text in texts.items() if key.startswith(prefix)}


@pytest.mark.parametrize("locale", ["en-GB", "de-DE", "nl-NL"])
@pytest.mark.parametrize(("game", "phase"), [("help", "turn"), ("uitbrekers", "taking")])
def test_every_reason_has_its_words(visit, server, game, phase, locale):
    def is_a_choice(view):
        return view["phase"] == phase and len(view["legal"]) > 1

    how = {"locale": locale, "size": {"width": 320, "height": 568}}
    visitor, _, view = seated_where(visit, server, game, is_a_choice, how=how, players=4)
    other = {"step": view["legal"][1], "chance": 0.25}
    advice = {"step": view["legal"][0], "facts": FACTS[game] | COMMON_FACTS, "chance": 0.3, "other": other}
    visitor.page.route("**/hint", lambda route: route.fulfill(json=advice))
    reasons = wordings(f"spieltisch.games.{game}", locale[:2], "reason.")
    status = visitor.page.locator(".status")
    for code, text in (reasons | wordings("spieltisch.parts", locale[:2], "coach.reason.")).items():
        advice["reason"] = code
        visitor.press("[data-key=hint]")
        expect(status).to_contain_text(max(text.replace("}", "{").split("{")[::2], key=len).strip())
        assert status.evaluate(IS_WHOLE), code
