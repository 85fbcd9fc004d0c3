"""The page words each reason from its facts, in each language, and a small phone has room for it and the board."""

import json
from importlib.resources import files

import pytest

from tests.browser.positions import seated_where
from tests.browser.test_fit import SET_FONT, SMALLEST, WIDE

FACTS = {
    "help": {"kept": ["joker", "no"], "value": 7, "other_value": 10, "higher": 12, "unseen": 84, "left": 2},
    "uitbrekers": {"disc": "orange", "held": "purple", "boat": 3},
}
COMMON_FACTS = {"seat": 1, "percent": 58, "other_percent": 41}
ASK_FOR_EACH = """async ([advice, reasons]) => {
    const realFetch = fetch, found = [];
    for (const [reason, words] of Object.entries(reasons)) {
        window.fetch = async (address, request) =>
            address.endsWith("/hint") ? Response.json({...advice, reason}) : realFetch(address, request);
        document.querySelector("[data-key=hint]").click();
        await eyes.settled();
        const status = document.querySelector(".status"), range = document.createRange();
        await eyes.until(() => status.textContent.includes(words), () => `${reason}: ${status.textContent}`);
        range.selectNodeContents(status);
        const {top, bottom, left, right} = range.getBoundingClientRect();
        const isOnScreen = top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
        if (!isOnScreen || status.scrollHeight > status.clientHeight + 1) found.push(`${reason}: cut`);
        found.push(...(await fit.asItIs()).map(misfit => `${reason}: ${misfit}`));
    }
    return found;
}"""


def wordings(package, language, prefix):
    """By reason, the longest part of its text that has no blank in it."""
    texts = json.loads(files(package).joinpath(f"texts/{language}.json").read_bytes())
    return {
        key.removeprefix(prefix): max(text.replace("}", "{").split("{")[::2], key=len).strip()
        for key, text in texts.items()
        if key.startswith(prefix)
    }


@pytest.mark.parametrize("locale", ["en-GB", "de-DE", "nl-NL"])
@pytest.mark.parametrize(("game", "phase"), [("help", "turn"), ("uitbrekers", "taking")])
def test_every_reason_has_its_words(visit, server, game, phase, locale):
    def is_a_choice(view):
        return view["phase"] == phase and len(view["legal"]) > 1

    how = {"locale": locale, "size": SMALLEST, "scripts": ["fit.js"]}
    visitor, _, view = seated_where(visit, server, game, is_a_choice, how=how, players=4)
    visitor.page.evaluate(SET_FONT, WIDE)
    longest, second_longest, *_ = sorted(view["legal"], key=len, reverse=True)
    other = {"step": second_longest, "chance": 0.25}
    advice = {"step": longest, "facts": FACTS[game] | COMMON_FACTS, "chance": 0.3, "other": other}
    own = wordings(f"spieltisch.games.{game}", locale[:2], "reason.")
    common = wordings("spieltisch.parts", locale[:2], "coach.reason.")
    assert own
    assert common
    assert visitor.page.evaluate(ASK_FOR_EACH, [advice, own | common]) == []
