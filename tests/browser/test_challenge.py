"""A challenge goes from one person's result to a friend, and the comparison comes back."""

import re
import textwrap
from datetime import timedelta

import pytest
from playwright.sync_api import expect

import spieltisch as st
from spieltisch.queries.challenges import envelope, links
from spieltisch.tables import daily
from tests.browser.axe import audit
from tests.browser.challenges import BOARDS, INVITATION, VERDICT, accept, address_of, link_from, play_and_compare
from tests.browser.on_device import OFFLINE_PLAY, READY
from tests.browser.test_fit import SMALLEST
from tests.browser.visitor import BOX, DESKTOP, GAMES, PHONE_ON_ITS_SIDE, RESULT, SHORT
from tests.server.client import body
from tests.support.challenges import ANNA, BEN, link_of, played
from tests.support.waiting import eventually

CAPTIONS = ".captions button strong"
MISFITS = """() => {
    const controls = "button, .button, input";
    const parts = document.querySelectorAll(`:is(.challenge, dialog) :is(${controls}, h2, p, dt, dd, th, li)`);
    const misfits = (each) =>
        (each.matches(controls) && Math.min(each.offsetWidth, each.offsetHeight) < 44) ||
        (!each.matches("input") && each.scrollWidth > each.clientWidth + 1) ||
        each.getBoundingClientRect().right > innerWidth;
    return [...parts].filter((each) => each.offsetWidth > 1 && misfits(each)).map((each) => each.outerHTML);
}"""


def heading(visitor):
    return visitor.page.locator("main h2")


def daily_game(day, person=ANNA, seed=1):
    game = st.load("help")
    wanted = played("help", seed, options={}, luck=daily.luck_of(game, str(day)), person=person)
    return wanted | {
        "seats": [person, *({"name": it.name, "bot": it.bot} for it in daily.opponents_of(game, str(day)))]
    }


def test_a_challenge_goes_from_a_result_to_a_friend_and_the_comparison_comes_back(visit):
    anna = visit()
    anna.start("uitbrekers", players=2, **SHORT["uitbrekers"])
    anna.play_until("[data-key=hint]")
    anna.press("[data-key=hint]")
    anna.skip_to_the_result()
    expect(anna.page.locator("h1")).to_have_text("De Uitbrekers")
    her_game = anna.snapshot()
    link = link_from(anna, "challenge", "Anna <3")
    expect(anna.page.locator("dialog")).to_contain_text("you played with hints")
    anna.wait_for(".qr path")

    ben = visit(url=f"{link}).")
    expect(heading(ben)).to_have_text("Anna <3 challenges you")
    expect(ben.page.locator(".to-beat dd").nth(1)).to_have_text(str(her_game["scores"][0]))
    expect(ben.page.locator(".invitation")).to_contain_text("Anna <3 played with hints.")
    assert not ben.sees(".board")
    accept(ben)
    table = ben.table_id
    ben.page.goto(link)
    ben.press("[data-key=carry-on]")
    assert ben.table_id == table
    expect(ben.page.locator("h1")).to_have_text("Challenge De Uitbrekers")
    ben.play_until("[data-landing]")
    ben.skip_to_the_result()
    his_game = ben.snapshot()
    assert (his_game["luck"], his_game["seats"][1]) == (her_game["luck"], her_game["seats"][1])
    ben.press("[data-key=compare]")
    expect(ben.page.locator(f"{VERDICT} tbody tr").nth(1).locator("td")).to_have_text(
        [str(game["scores"][0]) for game in (his_game, her_game)]
    )
    expect(ben.page.locator(".stops button")).to_have_text(["The bet", "First different move", "The end"])
    bets = ben.page.locator(CAPTIONS).all_inner_texts()
    answer = link_from(ben, "answer", "Ben")

    anna.page.goto(link)
    expect(heading(anna)).to_have_text("This is your own challenge")
    anna = visit(url=answer, stored={"device": anna.stored("device")})  # her other device
    expect(anna.page.locator(f"{VERDICT} thead bdi")).to_have_text(["You", "Ben"])
    expect(anna.page.locator(CAPTIONS)).to_have_text(bets[::-1])
    expect(anna.page.locator(VERDICT)).to_contain_text("You played with hints.")
    assert not anna.sees("[data-key=answer]")


def test_an_onlooker_may_play_first_or_see_where_the_games_parted_and_then_not_play(visit):
    first, second = played("help", seat=1), played("help", 2, seat=1, person=BEN)
    steps = [game["record"]["steps"] for game in (first, second)]
    parted = next(pair for pair in zip(*steps, strict=False) if pair[0] != pair[1])
    assert parted == ("joker 3", "joker 4")
    visitor = visit(DESKTOP, url=address_of(link_of(second, link_of(first))))
    page = visitor.page
    expect(heading(visitor)).to_have_text("Ben has answered Anna")
    visitor.press("[data-key=look]")
    expect(page.locator(CAPTIONS)).to_have_text(["Lay a Joker as 3", "Lay a Joker as 4"])
    marks = page.locator(".compared-board [data-advised^=value]")
    assert marks.evaluate_all("marks => marks.map(mark => mark.dataset.advised)") == ["value-3", "value-4"]
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".now")).to_contain_text("Move ")
    assert len(set(page.locator(CAPTIONS).all_inner_texts())) == 1
    visitor.press(page.get_by_role("button", name="The end"))
    expect(page.locator(CAPTIONS)).to_have_text(["The game is over"] * 2)
    visitor.press("[data-key=replay-1]")
    visitor.wait_for(".stage .board svg")
    assert visitor.stored("record")["steps"] == steps[1]
    visitor.go_to(address_of(link_of(first)))
    visitor.wait_for(VERDICT)


def test_a_parting_by_a_bot_is_explained(visit):
    first = played("uitbrekers", options={"players": 2, "path_length": 8})
    steps = first["record"]["steps"]
    other = played("uitbrekers", options={"players": 2, "path_length": 8}, person=BEN, start=[steps[0], steps[0]])
    visitor = visit(url=address_of(link_of(other, link_of(first))))
    visitor.press("[data-key=look]")
    expect(visitor.page.locator(".now")).to_contain_text("Here Rusty chose differently. The games were probably played")


def test_a_broken_link_can_be_pasted_whole_and_a_newer_one_says_so(visit):
    link = address_of(link_of(played("help")))
    visitor = visit(url=link[:70])
    page = visitor.page
    expect(page.get_by_role("alert").first).to_contain_text("A part of the link is missing.")
    for text, shown in [
        ("Hello", ".alarm:not(:empty)"),
        (f"Beat this: https://elsewhere.example/{link} Anna", INVITATION),
    ]:
        page.locator("[data-key=pasted]").fill(" > ".join(textwrap.wrap(text, 25)))
        visitor.press("[data-key=open-pasted]")
        visitor.wait_for(shown)
    visitor.go_to(address_of(envelope.sealed("help", b"\2")))
    expect(page.get_by_role("alert")).to_contain_text("A newer version of Spieltisch has made it.")


@pytest.mark.slow
def test_a_link_is_no_way_around_the_first_attempt_at_a_daily_game(visit, server, clock):
    today = clock.now().date()
    visitor = visit(url="about:blank", time="running", timezone_id="UTC")
    page = visitor.page
    page.clock.set_system_time(clock.now().replace(hour=12))

    def open_answer_of(day):
        page.goto(f"{server.url}/{address_of(link_of(daily_game(day, BEN, 2), link_of(daily_game(day))))}")

    open_answer_of(today + timedelta(days=1))
    expect(page.locator(".invitation .caution")).to_contain_text("has not begun where you are")
    assert not visitor.sees(".invitation button")
    open_answer_of(today - timedelta(days=1))
    visitor.wait_for("[data-key=start]")
    open_answer_of(today)
    visitor.wait_for("[data-key=daily]")
    assert not visitor.sees("[data-key=start], [data-key=look]")
    visitor.press("[data-key=daily]")
    visitor.wait_for(".stage")
    assert [visitor.snapshot()[term] for term in ("daily", "hints", "takebacks")] == [str(today), False, False]
    visitor.skip_to_the_result()
    visitor.press("[data-key=compare]")
    expect(page.locator(f"{VERDICT} thead bdi")).to_have_text(["You", "Ben"])


@pytest.mark.slow
def test_a_friend_who_makes_the_same_choices_ties_and_one_who_starts_again_is_told_on(visit):
    wanted = played("help", options={"players": 3, "target": 1})
    link = address_of(link_of(wanted))
    visitor = visit(url=link)
    accept(visitor)
    visitor.skip_to(lambda view: any(event.get("seat") == 0 and event["type"] == "lay" for event in view["history"]))
    body(visitor.table.ask(0, "POST", "abandon"))
    visitor.go_to(link)
    expect(visitor.page.locator(".invitation")).to_contain_text("You have begun a game with this luck before.")
    accept(visitor)
    table = visitor.table
    own = [
        event["step"] for event in st.Record.from_json(wanted["record"]).view(0).to_json()["history"] if is_own(event)
    ]
    for step in own:
        eventually(lambda: table.look(0)["prompt"])
        table.take(0, step)
    eventually(lambda: table.look()["is_over"])
    visitor.go_to(link)
    expect(heading(visitor)).to_have_text("It is a tie")
    expect(visitor.page.locator(VERDICT)).to_contain_text("You played with knowledge from an earlier attempt.")
    expect(visitor.page.locator(".now")).to_have_text("Every move on the table came to the same in both games.")


def is_own(event):
    return event.get("seat") == 0 and "step" in event and not event["step"].startswith(("draw", "lead"))


@pytest.mark.slow
def test_a_first_visit_to_the_static_edition_plays_compares_and_answers_with_the_host_stopped(visit, host):
    wanted = played("uitbrekers", options={"players": 2, "path_length": 8}, seat=1)
    visitor = visit(url=host.url + address_of(link_of(wanted)), **OFFLINE_PLAY)
    visitor.wait_for(INVITATION)
    visitor.wait_for(READY)
    host.stop()
    visitor.page.reload()
    accept(visitor)
    visitor.play_until(RESULT)
    visitor.press("[data-key=compare]")
    visitor.wait_for(BOARDS)
    answer = link_from(visitor, "answer", "Ben")
    visitor.wait_for(".qr path")
    assert answer.startswith(host.url + address_of(""))
    hers, his = links.read(answer.partition(address_of(""))[2])["attempts"]
    assert (hers["record"]["steps"], his["seats"][1]["name"]) == (wanted["record"]["steps"], "Ben")


@pytest.mark.slow
@pytest.mark.parametrize(("game", "language"), [("help", "de"), ("uitbrekers", "nl")])
def test_every_screen_fits_and_passes_axe(visit, game, language):
    options = {"players": 5, "target": 2} if game == "help" else {"players": 6, "path_length": 8, "races": 2}
    wanted = played(game, options=options, person=ANNA | {"name": "W" * 40}, aids=["hints", "takebacks", "known_luck"])
    visitor = visit(url=address_of(link_of(wanted)[:60]), settings={"language": language})
    page = visitor.page

    def check(what):
        for size in (SMALLEST, PHONE_ON_ITS_SIDE, DESKTOP):
            page.set_viewport_size(size)
            assert page.evaluate(MISFITS) == [], (what, size)
        assert audit(page) == [], what

    visitor.wait_for("[data-key=pasted]")
    check("a cut link")
    visitor.go_to(address_of(link_of(wanted)))
    visitor.wait_for(INVITATION)
    page.set_viewport_size(SMALLEST)
    expect(page.locator("[data-key=start]")).to_be_in_viewport(ratio=1)
    check("the invitation")
    play_and_compare(visitor)
    for stop in page.locator(".stops button").all():
        visitor.press(stop)
        check(stop.inner_text())
    visitor.press("[data-key=answer]")
    check("the name")
    visitor.press("[data-key=make-link]")
    visitor.wait_for(".qr path")
    check("the link")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_both_games_can_be_stepped_through_to_their_ends_and_the_button_stays_put(visit, game):
    options = {"players": 3, **({"target": 2, **BOX} if game == "help" else {"path_length": 8, "races": 2})}
    first, second = (played(game, seed, options=options, seat=2, person=who) for seed, who in [(1, ANNA), (2, BEN)])
    visitor = visit(by="touch", url=address_of(link_of(second, link_of(first))), settings={"speed": "fast"})
    page, captions, heights = visitor.page, set(), set()
    visitor.press("[data-key=look]")
    visitor.wait_for(BOARDS)
    slider = page.locator("input[type=range]")
    slider.fill("0")
    for _ in range(int(slider.get_attribute("max"))):
        visitor.press("[data-key=next]")
        captions |= {*page.locator(CAPTIONS).all_inner_texts()}
        heights.add(page.locator(".stepper").evaluate("stepper => stepper.offsetTop"))
    expect(page.locator(".now")).to_have_text("This is how the two games ended.")
    assert len(heights) == 1
    assert any(re.fullmatch(r"(Round|Race) 1 is over", caption) for caption in captions), captions
