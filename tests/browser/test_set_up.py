"""The front page's first impression, the set-up of a table, and what people type into it."""

import pytest
from playwright.sync_api import expect

from spieltisch.queries.catalogue import catalogue
from tests.browser.visitor import PHONE

FOX = {"look": {"portrait": "fox", "colour": "sky"}}
START, GUIDE, LINE = "[data-key=start]", "[data-key=guide]", "[data-key=set-up]"


def seats_after_start(visitor, *parts):
    visitor.press(START)
    visitor.wait_for(".stage, .roster")
    return [tuple(seat[part] for part in parts) for seat in visitor.snapshot()["seats"]]


def test_a_newcomer_is_offered_the_guide_first_and_one_touch_starts_help(visit, server):
    visitor = visit(size=PHONE, by="touch", locale="de-DE", stored=FOX)
    page = visitor.page
    for shown in (".tile.chosen .game-art svg >> nth=0", f"{GUIDE}.primary", START, LINE):
        expect(page.locator(shown)).to_be_in_viewport(ratio=0.99 if "svg" not in shown else 0.5)
    assert page.locator(GUIDE).bounding_box()["y"] < page.locator(START).bounding_box()["y"]
    expect(page.locator(".tile")).to_contain_text(["3–5 Plätze, 20 Min.", "2–6 Plätze, 20 Min."])
    for folded in (".seats", "[data-key=notes]", "a[href*=companion]"):
        expect(page.locator(folded)).to_be_hidden()
    assert seats_after_start(visitor, "name", "bot", "portrait") == [
        ("Fuchs", None, "fox"),
        *[(name, "casual", None) for name in ("Rusty", "Pixel", "Blip")],
    ]
    assert visitor.snapshot()["game"] == "help"

    visitor.press("[data-key=home]")
    expect(page.locator(".unfinished li")).to_be_in_viewport()
    expect(page.locator(".launch .primary:visible")).to_have_text("Help! spielen")
    assert not visitor.sees(".groups")
    assert visitor.stored("me")["name"] is None


def test_the_unfolded_set_up_ends_with_a_start_button_and_its_answer(visit):
    visitor = visit(size=PHONE)
    visitor.set_up("help", players=3, people=["Ada", "Ada"])
    visitor.press("[data-key=start-below]")
    expect(visitor.page.locator(".set-up-end .alarm")).to_contain_text("Ada")
    visitor.page.locator(".seats li input").nth(1).fill("Bo")
    visitor.press("[data-key=start-below]")
    visitor.wait_for(".stage")


def test_the_table_gets_the_opponents_names_and_looks_that_the_set_up_shows(visit):
    visitor = visit(stored=FOX)
    page = visitor.page
    visitor.set_up("uitbrekers", players=6, people=["Turbo", ""])
    page.get_by_label("Strong", exact=True).check()
    visitor.choose_sitter(5, "Bolt")
    visitor.press(page.locator(".seats [data-key=look]").nth(1))
    for key in ("portrait-owl", "look-done"):
        visitor.press(f"[data-key={key}]")
    expect(page.locator(LINE)).to_contain_text("Owl and 4 bots of mixed levels")
    shown = page.locator(".seats strong").all_inner_texts()
    assert shown == ["Morse", "Radar", "Turbo 2", "Bolt"]
    seats = seats_after_start(visitor, "name", "portrait")
    assert seats == [("Turbo", "fox"), ("Owl", "owl"), *[(name, None) for name in shown]]


def test_every_character_of_the_server_is_offered_and_the_random_one_only_under_more(visit):
    visitor = visit()
    visitor.unfold("set-up")
    visitor.press("[data-key=seat-1]")
    cards = visitor.page.locator("dialog .character-card strong")
    names = {character["name"]: character["level"] for character in catalogue()["characters"]}
    assert sorted(cards.all_text_contents()) == sorted(names)
    assert cards.filter(visible=True).all_inner_texts() == [name for name in names if names[name] != "random"]


def test_expert_is_offered_only_where_it_beats_strong_and_stays_chosen_there(visit):
    visitor = visit()
    page = visitor.page
    visitor.set_up("help")
    page.get_by_label("Expert", exact=True).check()
    visitor.set_up("uitbrekers")
    expect(page.locator(LINE)).to_contain_text("strong bots")
    visitor.press("[data-key=seat-1]")
    expect(page.locator("[data-key=sitter-Radar]")).to_be_visible()
    assert not visitor.sees("[data-key=sitter-Okto], [value=expert]")
    page.keyboard.press("Escape")
    visitor.set_up("help")
    expect(page.locator(LINE)).to_contain_text("expert bots")


def test_the_bots_come_back_as_they_were_after_a_look_at_playing_with_friends(visit):
    visitor = visit()
    visitor.set_up("help")
    for seat, name in enumerate(["Okto", "Nimbus", "Radar"], 1):
        visitor.choose_sitter(seat, name)
    visitor.press("[data-key=friends]")
    expect(visitor.page.locator(LINE)).to_contain_text("3 friends")
    visitor.page.reload()
    visitor.press("[data-key=friends]")
    visitor.unfold("set-up")
    visitor.choose_sitter(2, "friend")
    visitor.press("[data-key=friends]")
    assert seats_after_start(visitor, "name", "bot")[1:] == [
        ("Okto", "expert"),
        ("Nimbus", "skilled"),
        ("Radar", "strong"),
    ]


def test_a_set_up_of_an_earlier_release_keeps_its_levels(visit):
    sitters = [{"who": who, "name": "Ada"} for who in ("person", "strong", "random", "retired")]
    visitor = visit(stored={"sitters": sitters})
    visitor.press("[data-key=friends]")
    visitor.press("[data-key=friends]")
    assert seats_after_start(visitor, "name", "bot") == [
        ("Ada", None),
        ("Turbo", "strong"),
        ("Wobble", "random"),
        ("Rusty", "casual"),
    ]


@pytest.mark.parametrize(
    ("game", "option", "allowed", "refused", "kept"),
    [("help", "target", "5", "10", 5), ("uitbrekers", "boat_values", "7", "100", [7, 2, 3, 4])],
)
def test_a_number_that_is_refused_leaves_no_part_of_itself_behind(visit, game, option, allowed, refused, kept):
    visitor = visit()
    page = visitor.page
    visitor.set_up(game)
    visitor.unfold("house-rules")
    field = page.locator(f"[name={option}]").first
    for typed in (allowed, refused):
        field.select_text()
        field.press_sequentially(typed)
        field.blur()
    visitor.press(LINE)
    visitor.press(START)
    expect(field).to_be_focused()
    expect(page.locator(".options")).to_contain_text("Enter a whole number")
    page.reload()
    expect(field).to_have_value(allowed)
    seats_after_start(visitor)
    assert visitor.snapshot()["view"]["options"][option] == kept


def test_a_number_may_be_pasted_with_spaces_and_in_the_digits_of_any_script(visit):
    visitor = visit()
    visitor.set_up("uitbrekers")
    visitor.unfold("house-rules")
    field = visitor.page.locator("[name=path_length]")
    understood = {
        "\uff11\uff12": 12,
        "\u0661\u0663": 13,
        "\u06f1\u06f4": 14,
        "\u0967\u096b": 15,
        "\U0001d7d9\U0001d7de": 16,
    }
    understood |= {" 17\u00a0": 17, "\u200f18\u3000": 18, "019": 19}
    for entry, number in [*understood.items(), *[(entry, None) for entry in ("", "1e1", "0x10", "1 0", "10.5", "-9")]]:
        field.fill(entry)
        expect(field).to_have_attribute("aria-invalid", "false" if number else "true")
        assert visitor.stored("options.uitbrekers")["path_length"] == (number or 24), entry


@pytest.mark.parametrize(("field", "composed"), [(".seats input", "さくら"), ("[name=target]", "\uff15")])
def test_the_enter_that_ends_a_composition_starts_no_game(visit, field, composed):
    visitor = visit()
    page = visitor.page
    visitor.set_up("help")
    visitor.unfold("house-rules")
    page.locator(field).select_text()
    tools = page.context.new_cdp_session(page)
    tools.send("Input.imeSetComposition", {"text": composed, "selectionStart": 1, "selectionEnd": 1})
    page.keyboard.press("Enter")
    visitor.settle()
    assert visitor.stored("myTables") is None
    tools.send("Input.insertText", {"text": composed})
    page.keyboard.press("Enter")
    visitor.wait_for_my_move()


def test_a_name_is_as_long_as_the_server_allows_in_any_script(visit):
    visitor = visit()
    visitor.set_up("help", people=["\U00020bb7" * 45, "مريم\tعلي"])
    assert visitor.page.locator(".seats input").nth(1).evaluate("field => field.matches(':dir(rtl)')")
    assert seats_after_start(visitor, "name")[:2] == [("\U00020bb7" * 40,), ("مريم علي",)]
