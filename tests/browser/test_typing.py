"""Nothing takes the keys from someone who is typing, in any script, and nothing that was typed is lost."""

import re

import pytest
from playwright.sync_api import expect

from building import page
from tests.browser.evening import after_a_game, at_the_result, at_the_table, browser_of, in_the_group
from tests.browser.test_talk import TALK, TEXT, said, write
from tests.server.client import OPEN, Table
from tests.server.people import Evening, Person

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
# Safari reports the key that ends a composition afterwards, and marks it only by its code.
SAFARIS_KEY = "(field, key) => field.dispatchEvent(new KeyboardEvent('keydown', {key, keyCode: 229, bubbles: true}))"


def in_the_lobby(visit, server, **how):
    anna = Person(server)
    table = Table(server, "uitbrekers", [{"name": "Anna"}, OPEN], by=anna)
    host = browser_of(visit, anna, f"table/{table.opened['id']}", **how)
    host.page.locator(TEXT).focus()
    return host, table


def compose(visitor, text):
    """As an input method shows a word that is not yet chosen. `insert_text` then chooses one."""
    session = visitor.page.context.new_cdp_session(visitor.page)
    session.send("Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)})


def test_a_sentence_in_the_lobby_goes_on_at_its_caret_while_the_game_starts(visit, server):
    host, table = in_the_lobby(visit, server)
    keyboard = host.page.keyboard
    write(host, "Ben is late")
    keyboard.type("There!")
    keyboard.press("ArrowLeft")
    held = host.hold("**/api/me/tables/*")
    table.join("Ben")
    expect(host.page.locator(".roster")).to_have_count(0)
    keyboard.type(" he is")
    host.settle()
    held.pop().continue_()
    host.wait_for(".my-turn")
    keyboard.type(", at a l l costs")
    expect(host.page.locator(TEXT)).to_have_value("There he is, at a l l costs!")
    keyboard.press("Enter")
    expect(said(host)).to_have_text(["Anna Ben is late", "Anna There he is, at a l l costs!"])
    assert (host.page.locator("input").count(), 0 in table.look()["waiting_for"]) == (1, True)


@pytest.mark.slow
def test_the_start_of_the_game_waits_for_a_word_that_is_being_composed(visit, server):
    host, table = in_the_lobby(visit, server, time="stopped")
    compose(host, "にほん")
    table.join("Ben")
    expect(host.page.locator(".roster")).to_contain_text("Ben")
    host.page.keyboard.insert_text("日本")
    host.page.clock.resume()
    host.wait_for(".my-turn")
    host.page.keyboard.insert_text("語")
    expect(host.page.locator(TEXT)).to_have_value("日本語")


@pytest.mark.slow
def test_a_name_that_is_being_changed_in_the_lobby_can_be_finished(visit, server):
    host, table = in_the_lobby(visit, server)
    host.press(".roster [aria-expanded]")
    host.page.locator(".roster input[autocomplete=nickname]").fill("Anna")
    table.join("Ben")
    host.wait_for(".started-game")
    host.page.keyboard.type(" Maria\n")
    host.wait_for(".my-turn")
    assert (table.look()["seats"][0]["name"], host.sees(".started-game")) == ("Anna Maria", False)


@pytest.mark.parametrize("screen", ["result", "group"])
def test_a_draft_comes_along_to_the_next_game(visit, server, screen):
    evening = after_a_game(server)
    if screen == "result":
        anna = at_the_result(visit, evening, 0)
        anna.press(TALK)
        anna.page.locator(TEXT).fill("This time")
        anna.press("[data-key=again]")
    else:
        anna = in_the_group(visit, evening, 0)
        anna.press("[data-key=agree]")
        anna.page.locator(TEXT).fill("This time")
    anna.wait_for("[data-key=withdraw]")
    evening.agree(evening.people[1])
    anna.wait_for(".my-turn")
    expect(anna.page.locator(TEXT)).to_have_value("This time")
    if screen == "group":
        expect(anna.page.locator(TEXT)).to_be_focused()


def test_a_draft_and_a_line_on_its_way_outlast_a_reload(visit, server):
    evening = Evening(server, ("Anna", "Ben"), "uitbrekers")
    anna = at_the_table(visit, evening, 0, scripts=["line.js"])
    anna.press(TALK)
    anna.page.evaluate("line.fate = () => ({there: 'fails'})")
    write(anna, "one")
    anna.page.keyboard.type("tw")
    anna.page.reload()
    expect(anna.page.locator(".said[title]")).to_have_text(["Anna one"])
    expect(anna.page.locator(TEXT)).to_have_value("tw")
    anna.press("[data-key=talk-send]")
    expect(anna.page.locator(".said[title]")).to_have_text(["Anna one", "Anna tw"])
    assert anna.stored("talk.unsent") is None


def test_the_field_suits_input_methods_pasting_and_the_servers_way_of_counting(visit, server):
    anna = at_the_table(visit, Evening(server, ("Anna", "Ben"), "uitbrekers"), 0)
    anna.press(TALK)
    field, keyboard = anna.page.locator(TEXT), anna.page.keyboard
    field.focus()
    compose(anna, "かん")
    keyboard.press("Escape")
    keyboard.press("Enter")
    keyboard.insert_text("漢")
    field.evaluate(SAFARIS_KEY, "Escape")
    expect(field).to_have_value("漢")
    assert said(anna).count() == 0

    keyboard.insert_text("\u3000字\tمی\u200cروم\nend")
    keyboard.press("Enter")
    keyboard.insert_text("😄" * 270 + "e\u0308" + FAMILY * 2)
    expect(anna.page.locator(".talk-form small")).to_have_text("278/280")
    compose(anna, "にほんご")
    expect(anna.page.locator(".talk-form small")).to_have_text("282/280")
    keyboard.insert_text("日本語")
    keyboard.press("Enter")
    expect(anna.page.locator(".said[title]")).to_have_count(2)
    assert said(anna).all_text_contents() == ["Anna 漢\u3000字 می\u200cروم end", f"Anna {'😄' * 270}ë{FAMILY}日本"]
    assert anna.page.locator(".talk-lines").evaluate("lines => lines.scrollWidth <= lines.clientWidth")


def test_no_field_turns_autocorrect_on_by_asking_for_it_to_be_off():
    """See the comment in text-field.tsx. Chromium cannot show this."""
    sources = [file for file in page.sources() if file.suffix == ".tsx"]
    assert [file.name for file in sources if re.search(r"\sautocorrect=", file.read_text(encoding="utf-8"))] == []


@pytest.mark.slow
def test_the_field_stays_in_sight_when_a_keyboard_takes_half_of_the_screen(visit, server):
    host, _ = in_the_lobby(visit, server)
    field = host.page.locator(TEXT)
    field.evaluate("field => field.scrollIntoView({block: 'end'})")
    host.page.set_viewport_size({"width": 360, "height": 300})
    expect(field).to_be_in_viewport(ratio=0.9)
