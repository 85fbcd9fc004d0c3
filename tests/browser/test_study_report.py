"""A study's report, on a laptop's screen."""

import shlex

from tests.support.in_process import output

TOO_WIDE = """[...document.querySelectorAll("html, .table, th, td, .command")]
    .filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.innerText)"""


def test_six_variants_fit_and_the_command_is_shown_whole(browser, tmp_path, monkeypatch):
    monkeypatch.setenv("SPIELTISCH_CACHE", str(tmp_path))
    decks = "numbers=2,3,4,5,6,7,8,9,10,11,12/1,1,2,3,5,7,8,10,12,13,15"
    command = f"study help --bot casual --games 20 --vary players=3,4,5 --vary {decks} --skill none --seed 0"
    output(*shlex.split(command), "--jobs", 1, "--out", tmp_path / "report.html")
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        page = context.new_page()
        page.goto((tmp_path / "report.html").as_uri())
        assert page.locator("#length thead th").count() == 1 + 6
        assert page.evaluate(TOO_WIDE) == []
        assert page.locator("header .command").inner_text() == f"spieltisch {command}"
