"""Typing notes, and pasting a log."""

import pytest
from playwright.sync_api import expect

import spieltisch as st
from tests.browser.axe import audit
from tests.browser.test_replay import open_file
from tests.browser.visitor import DESKTOP
from tests.support.sample_records import by_the_book


def type_notes(visitor, notes):
    visitor.unfold("more")
    visitor.press("[data-key=notes]")
    field = visitor.page.locator("textarea")
    if notes:
        field.fill(notes)
    else:
        field.focus()
        visitor.page.keyboard.press("ControlOrMeta+v")
    visitor.press("[data-key=open]")
    return field


def test_a_refusal_is_in_the_readers_language_and_its_button_mends_only_the_word(visit):
    visitor = visit(locale="de-DE")
    page, alarm = visitor.page, visitor.page.locator(".notes .alarm")
    field = type_notes(visitor, "Spiler: Anna, Ben, Cas\n[20:15] ziehe 2, 7, Jocker, 11 # gut\nAnna fängt an")
    expect(alarm).to_have_text("Zeile 1: Die Überschrift „Spiler“ gibt es nicht. Meintest du „Spieler“?")
    visitor.press("[data-key=mend]")
    expect(alarm).to_contain_text("„Jocker“ wird hier nicht verstanden. Meintest du „Joker“? Anna ist am Zug.")
    expect(page.locator(".notes .next-steps li")).to_contain_text(["Die 8 bekommen oder ähnlich"])
    expect(page.locator("[data-key=mend]")).to_be_in_viewport()
    assert audit(page) == []
    visitor.press("[data-key=mend]")
    expect(alarm).to_contain_text("Ergänze über den Schritten eine Zeile wie „ich: Anna“.")
    expect(field).to_have_value("Spieler: Anna, Ben, Cas\n[20:15] ziehe 2, 7, Joker, 11 # gut\nAnna fängt an")


@pytest.mark.parametrize(
    ("game", "options"), [("help", {"hand_size": 3, "target": 1}), ("uitbrekers", {"path_length": 9})]
)
def test_a_log_that_is_copied_opens_as_the_same_game(visit, game, options):
    final = by_the_book(game, 1, players=3, **options)
    visitor = visit(locale="nl-NL")
    page = visitor.page
    open_file(visitor, st.Record.of(final, ["Anna", "Tom & Jerry", "Cas"]).to_bytes())

    def whole_log():
        page.get_by_role("slider").press("End")
        visitor.settle()
        visitor.press("[data-key=log]")
        expect(page.locator("dialog .log li").first).to_contain_text("punt")
        return page.locator("dialog .log li").all_inner_texts()

    before = whole_log()
    visitor.press("[data-key=copy-log]")
    expect(page.locator("[data-key=copy-log]")).to_have_text("Gekopieerd")
    page.keyboard.press("Escape")
    visitor.press("[data-key=home]")
    type_notes(visitor, None)
    after = whole_log()
    # Who reads a replay decides which secrets its log tells.
    assert [line for line in after if "ingezet" not in line and "geeft" not in line] == [
        line for line in before if "ingezet" not in line and "geeft" not in line
    ]


def test_on_a_wide_screen_the_whole_log_is_copied_with_its_headings_and_a_part_as_it_is(visit):
    visitor = visit(DESKTOP)
    page = visitor.page
    open_file(visitor, st.Record.of(by_the_book("help", 1, players=3, target=1), ["Anna", "Ben", "Cas"]).to_bytes())
    page.get_by_role("slider").press("End")
    expect(page.locator(".side-log li").first).to_contain_text("a point")
    page.evaluate("addEventListener('copy', (event) => (window.copied = event.clipboardData.getData('text/plain')))")

    def copied(selector):
        page.locator(selector).first.select_text()
        page.keyboard.press("ControlOrMeta+c")
        return page.evaluate("window.copied")

    assert st.Record.loads(copied(".side-log ol")).options["target"] == 1
    assert copied(".side-log li") == ""  # the page leaves it to the browser
