"""The television's moments from the gallery, on the screens that people have."""

import pytest

from tests.browser import axe
from tests.browser.gallery import television
from tests.browser.gallery.studio import MOMENTS, Studio
from tests.browser.television import HD

SCREENS = [(960, 540), (1024, 768), (1920, 1080), (3840, 2160), (1280, 720)]
"""Many televisions give their browser 960 by 540 pixels."""
BOARDS_HEIGHT = "eyes.painted().then(() => document.querySelector('.board > svg')?.viewBox.baseVal.height ?? 0)"
"""In its own units, which are the same at every resolution."""
QUICK = [("race_result", "de")]
NAMES = [name.partition(".")[2] for name, set_up in MOMENTS.items() if set_up.__module__ == television.__name__]
CASES = [
    pytest.param(name, language, marks=[] if (name, language) in QUICK else [pytest.mark.slow])
    for name in NAMES
    for language in ("en", "de", "nl")
    if not name.startswith("phone")
]


@pytest.mark.parametrize(("name", "language"), CASES)
def test_all_words_can_be_read_from_a_sofa(visit, server, name, language):
    def switch_on(url, **how):
        return visit(HD, url=url, settings={"language": language}, scripts=["sofa.js"], reduced_motion="reduce", **how)

    page = MOMENTS[f"television.{name}"](Studio(server, switch_on, is_filming=False)).page
    boards = set()
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        faults = page.evaluate("document.fonts.ready.then(unreadableFromTheSofa)")
        # A squarer picture is as wide as a wide one, and so its words are smaller for its height.
        assert [fault for fault in faults if width / height > 1.7 or not fault.startswith("small")] == [], width
        if width / height > 1.7:
            boards.add(page.evaluate(BOARDS_HEIGHT))
    assert max(boards) - min(boards) <= 0.02 * max(boards)
    if language == "en":
        assert axe.audit(page) == []
