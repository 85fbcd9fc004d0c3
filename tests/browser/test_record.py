"""Your record: the rating, the ladder, the choices, the list of past games, and the file."""

import random
import re
from itertools import count

import pytest
from playwright.sync_api import expect

import spieltisch as st
from benchmarks.page.past_games import SENT, file_of, past_game, past_games
from tests.browser.axe import audit
from tests.browser.evening import browser_of
from tests.browser.on_device import OFFLINE_PLAY, READY
from tests.browser.record import FRIENDS, choose_file, import_games, scroll_to_the_choices
from tests.browser.test_large_font import BEYOND_THE_EDGE, enlarge
from tests.browser.visitor import PHONE, RESULT
from tests.server.client import Table
from tests.server.people import Person

SMALL_PHONE = {"width": 320, "height": 568}
TEXTS = "all => all.map((each) => each.textContent)"


def at_the_record(visit, games=(), route="#/record/help", **options):
    visitor = visit(url=route, **options)
    visitor.wait_for(".ladder")
    if games:
        import_games(visitor, games)
    return visitor


def listed(visitor):
    return visitor.page.eval_on_selector_all(".past-games > li", "all => all.map((each) => each.dataset.key)")


def a_game(holds, **changes):
    return next(game for number in count() if holds(game := past_game(number, "help"))) | changes


def a_clear_win(**changes):
    return a_game(lambda game: game["winners"] == [0], **changes)


def test_a_newcomer_starts_at_the_foot_of_the_ladder_and_a_first_game_gives_a_rating_and_a_review(visit):
    visitor = at_the_record(visit)
    page = visitor.page
    expect(page.locator(".rating-card h2")).to_have_text("Your record starts here")
    visitor.press("[data-key=next-opponent]")
    visitor.wait_for(".stage")
    assert [seat["name"] for seat in visitor.snapshot()["seats"][1:]] == ["Rusty", "Pixel", "Blip"]
    visitor.skip_to_the_result()
    own, *others = visitor.snapshot()["scores"]
    lead = sum((own > other) - (own < other) for other in others)

    visitor.go_to("#/record")
    expect(page.locator("[data-key=rating]")).to_have_text(str(1000 + 10 * lead))
    expect(page.locator(".rating .soft")).to_have_text("give or take 115")
    expect(page.locator(".rating-card .meaning")).to_contain_text("too early to say")
    scroll_to_the_choices(visitor)
    expect(page.locator(".choices-card .meaning")).to_contain_text("In your reviewed game")
    assert not visitor.sees("[data-key=review-games]")


def test_a_clear_win_shows_on_the_front_page_and_one_touch_seats_the_next_opponent(visit):
    remembered = {"options.help": {"players": 3, "target": 1}}
    visitor = at_the_record(visit, [a_clear_win()], stored=remembered)
    page = visitor.page
    assert page.eval_on_selector_all(".ladder .beaten .name", TEXTS) == ["Rusty", "Pixel", "Blip"]
    visitor.go_to("#/")
    expect(page.locator("[data-key=ladder-line]")).to_have_text("Next on the ladder: Bolt Your rating in Help! is 1030")
    visitor.press("[data-key=ladder-line]")
    visitor.press("[data-key=next-opponent]")
    visitor.wait_for(".stage")
    table = visitor.snapshot()
    assert [(seat["name"], seat["bot"]) for seat in table["seats"][1:]] == [("Bolt", "skilled"), ("Blip", "casual")]
    assert table["view"]["options"]["target"] == 3  # with the house rule, the game would not count


def test_the_result_of_a_clear_win_offers_the_next_opponent(visit, server):
    ada, seats = Person(server, "Ada"), [{"name": "Ada"}, {"bot": "casual"}, {"bot": "casual"}]
    tables = (Table(server, "help", seats, by=ada, **st.load("help", players=3).options) for _ in range(50))
    won = next(table for table in tables if table.play_along(0)[-1]["view"]["winners"] == [0])
    visitor = browser_of(visit, ada, f"table/{won.opened['id']}")
    visitor.play_until(RESULT)
    expect(visitor.page.locator("[data-key=next-opponent]")).to_have_text("Next: Blip")
    for size in (PHONE, SMALL_PHONE):
        visitor.page.set_viewport_size(size)
        for part in (".ranking tr:last-child", "[data-key=next-opponent]", "[data-key=challenge]"):
            expect(visitor.page.locator(part)).to_be_in_viewport(ratio=0.99)
    visitor.press("[data-key=next-opponent]")
    expect(visitor.page).not_to_have_url(re.compile(won.opened["id"]))
    assert visitor.snapshot()["seats"][1]["name"] == "Blip"


def test_games_that_are_not_rated_say_why_and_change_no_rating(visit):
    win = a_clear_win()
    changes = {
        "you had a hint": {"marks": ["hints"]},
        "a move was taken back": {"marks": ["takebacks"]},
        "you could know the cards or dice": {"marks": ["brought_luck"], "luck": "my own"},
        "house rules": {"options": win["options"] | {"row_length": 5}},
        "played with other people": {"seats": past_game(0, "help", FRIENDS)["seats"]},
    }
    visitor = at_the_record(
        visit, [win | change | {"id": f"game-{n}"} for n, change in enumerate(changes.values())][::-1]
    )
    page = visitor.page
    expect(page.locator(".rating-card h2")).to_have_text("No rating yet")
    assert page.eval_on_selector_all(".results dd", TEXTS) == ["5", "5", "0"]
    assert not visitor.sees(".ladder .beaten")
    visitor.press("[data-key=all-games]")
    expect(page.locator(".unrated")).to_have_text([f"Not rated: {reason}" for reason in reversed(changes)])


def test_games_that_arrive_out_of_order_give_the_same_rating(visit):
    games = [past_game(number, "help") for number in range(30)]
    in_order, jumbled = at_the_record(visit, games), at_the_record(visit)
    random.Random(1).shuffle(games)
    for start in (0, 10, 20):
        choose_file(jumbled, file_of(games[start : start + 10]))
        expect(jumbled.page.locator("[data-key=rated]")).to_have_text(str(start + 10))
    curves = [each.page.get_attribute(".rating-chart .own", "points") for each in (in_order, jumbled)]
    assert curves[0] == curves[1]


def test_every_past_game_is_found_and_back_from_its_replay_returns_to_the_search(visit):
    games = [*past_games(44), past_game(44, "help", FRIENDS)]
    visitor = at_the_record(visit, games, timezone_id="Pacific/Auckland")
    page, found = visitor.page, visitor.page.locator(".found p")
    visitor.press("[data-key=all-games]")
    seen = []
    for words in ("Games 1 to 20", "Games 21 to 40", "Games 41 to 45"):
        if seen:
            visitor.press("[data-key=older]")
        expect(found).to_contain_text(words)
        seen += listed(visitor)
    assert (seen, visitor.sees("[data-key=older]")) == ([game["id"] for game in games], False)

    page.select_option("[data-key=game]", "uitbrekers")
    page.select_option("[data-key=kind]", "won")
    won = [game["id"] for game in games if game["game"] == "uitbrekers" and 0 in game["winners"]]
    expect(found).to_have_text(f"{len(won)} games")
    assert listed(visitor) == won
    visitor.press("[data-key=clear]")

    # Game 43 ended at 03:13 on the 13th in Auckland, which was still the 12th in UTC.
    page.fill("[data-key=until]", "2026-09-12")
    expect(found).to_have_text("1 game")
    page.fill("[data-key=until]", "")
    page.fill("[data-key=names]", "nobody")
    expect(found).to_have_text("No game fits this search.")
    page.fill("[data-key=names]", "zoe")
    visitor.press("[data-key=past-44] summary")
    visitor.press("[data-key=replay]")
    visitor.wait_for(".looking-back .board svg")
    page.go_back()
    expect(page.locator("[data-key=names]")).to_have_value("zoe")
    expect(found).to_have_text("1 game")


@pytest.mark.slow
def test_a_damaged_game_does_not_keep_the_coach_from_the_others(visit):
    damaged, whole = past_game(1, "help"), past_game(0, "help")
    visitor = at_the_record(visit, [damaged | {"steps": damaged["steps"][::-1]}, whole])
    scroll_to_the_choices(visitor)
    expect(visitor.page.locator(".choices-card .meaning")).to_contain_text("In your reviewed game")
    expect(visitor.page.locator(".choices-card .alarm")).not_to_be_empty()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scores", "meaning", "ladder"),
    [
        ([3, 0, 1, 2], "You play better than", "You have reached the top"),
        ([0, 3, 1, 2], "Rusty is still ahead", "Be the"),
    ],
)
def test_a_long_run_of_wins_or_losses_is_put_into_words(visit, scores, meaning, ladder):
    tables = [dict.fromkeys(("Turbo", "Morse", "Radar"), "strong"), dict.fromkeys(("Sonar", "Volta", "Okto"), "expert")]
    outcome = {"scores": scores, "winners": [scores.index(3)]}
    visitor = at_the_record(visit, [past_game(number, "help", tables[number % 2]) | outcome for number in range(70)])
    expect(visitor.page.locator(".rating-card .meaning")).to_contain_text(meaning)
    expect(visitor.page.locator(".ladder-card p")).to_contain_text(ladder)
    chart = visitor.page.locator(".rating-chart > svg").bounding_box()
    for face in visitor.page.locator(".rating-chart .portrait").all():
        box = face.bounding_box()
        assert chart["y"] - 2 < box["y"] < chart["y"] + chart["height"] - box["height"] + 2


def test_a_removed_game_leaves_the_rating_and_the_ladder(visit):
    win = a_clear_win()
    visitor = at_the_record(visit, [win])
    for target in (f"[data-key={win['id']}] summary", "[data-key=remove]", "[data-key=confirm]"):
        visitor.press(target)
    expect(visitor.page.locator(".rating-card h2")).to_have_text("Your record starts here")
    assert not visitor.sees(".ladder .beaten, .past-games li, dialog")


@pytest.mark.slow
def test_the_static_edition_deletes_everything_and_gets_it_back_from_its_file_without_a_connection(visit, host):
    visitor = visit(url=host.url, **OFFLINE_PLAY)
    page = visitor.page
    page.wait_for_selector(READY, state="attached")
    host.stop()
    visitor.go_to("#/record/help")
    visitor.wait_for(".ladder")
    import_games(visitor, past_games(12))
    expect(page.locator(".choices-chart")).to_be_visible()
    before = page.inner_text(".record-cards")
    with page.expect_download() as download:
        visitor.press("[data-key=download-all]")
    visitor.press("[data-key=delete-me]")
    visitor.press("[data-key=confirm]")
    expect(page.locator(".outcome")).to_have_text("Your data has been deleted.")
    expect(page.locator(".rating-card h2")).to_have_text("Your record starts here")

    choose_file(visitor, b"A shopping list")
    expect(page.locator(".data-card .alarm")).not_to_be_empty()
    for words in ("12 games were added.", "No game was added. 12 games were in your record already."):
        choose_file(visitor, download.value.path().read_bytes())
        expect(page.locator(".outcome")).to_have_text(words)
    expect(page.locator(".record-cards")).to_have_text(before, use_inner_text=True)


def rows_read(visitor, route, shown):
    address = f"{visitor.page.url.split('#')[0]}#/{route}"
    visitor.page.goto("about:blank")
    visitor.page.goto(address)
    visitor.wait_for(shown)
    visitor.settle()
    return visitor.page.evaluate("rowsRead")


@pytest.mark.parametrize("many", [360, pytest.param(5000, marks=pytest.mark.slow)])
def test_a_long_record_is_opened_by_reading_no_more_than_a_short_one(visit, many):
    """120 games are enough to fill every chart and list."""
    screens = {"": "[data-key=ladder-line]", "record": ".choices-chart", "record/games": ".past-games li"}
    counts = []
    for size in (120, many):
        games = [game | {"steps": []} for game in past_games(size)]
        visitor = at_the_record(visit, games, scripts=["reads.js"])
        expect(visitor.page.locator("[data-key=played]")).to_have_text(f"{size // 2:,}")
        visitor.page.evaluate(SENT)
        counts.append([rows_read(visitor, route, shown) for route, shown in screens.items()])
    assert counts[0] == counts[1]
    assert all(0 < rows < 120 for rows in counts[1])


@pytest.mark.slow
@pytest.mark.parametrize(("locale", "before"), [("de-DE", enlarge), ("de-DE", None), ("nl-NL", None), ("en-GB", None)])
def test_the_record_fits_a_small_phone_and_passes_axe(visit, locale, before):
    visitor = at_the_record(visit, size=SMALL_PHONE, locale=locale, before=before)

    def faults():
        return visitor.page.evaluate(BEYOND_THE_EDGE) + (audit(visitor.page) if locale == "en-GB" else [])

    assert faults() == []
    import_games(visitor, [past_game(-1, "uitbrekers", FRIENDS), *past_games(90)])
    visitor.wait_for(".choices-chart")
    visitor.press("[data-key=method]")
    visitor.press("[data-key=past--1] summary")
    assert faults() == []
    visitor.press("[data-key=all-games]")
    visitor.press("[data-key=older]")
    visitor.press("[data-key=past-22] summary")
    assert faults() == []
