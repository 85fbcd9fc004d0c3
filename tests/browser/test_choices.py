"""What the tables offer, at known positions of the guided games and at live tables."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import OFFERED
from tests.server.client import eventually


def test_a_joker_offers_its_values_and_can_be_put_back(visit):
    visitor = visit()
    page = visitor.page
    visitor.start("help", players=3, specials=[15, 0, 0, 0], numbers=[4] * 11, target=9)
    visitor.play_until("[data-key^=value-]")
    offered = page.locator("[data-key^=value-]:not([aria-disabled])").evaluate_all(
        "cards => cards.map(card => card.dataset.key.replace('value-', 'joker '))"
    )
    before = visitor.snapshot()
    assert offered == before["legal"][-len(offered) :] == [step for step in before["legal"] if "joker" in step]
    visitor.press("[data-key=back]")
    expect(page.locator("[data-key^=value-]")).to_have_count(0)
    assert visitor.snapshot()["version"] == before["version"]


def test_a_switch_shows_what_each_row_card_trades_for_and_backs_out_step_by_step(visit):
    visitor = visit()
    page = visitor.page
    visitor.start("help", players=3, specials=[0, 15, 0, 0], numbers=[4] * 11, target=9)
    visitor.play_until("[data-key^=row-]")
    trades = [step.split()[1:] for step in visitor.snapshot()["legal"] if step.startswith("switch")]
    for value in {taken for taken, _ in trades}:
        tag = page.locator(f"g:has(> [data-key=row-{value}]) .bubble").text_content()
        cards = [card for taken, card in trades if taken == value]
        assert tag == ("·".join(cards) if len(cards) < 3 else f"{cards[0]}\N{EN DASH}{cards[-1]}")
    visitor.press(OFFERED)
    assert visitor.status.startswith("Choose the hand card")
    visitor.press("[data-key=back]")
    assert visitor.status == "Choose the card to take from the row."
    page.keyboard.press("Escape")
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)


def test_a_card_that_does_not_fit_says_why(visit):
    visitor = visit()
    visitor.start("help", players=3, specials=[0, 0, 0, 0], target=9)
    while True:
        visitor.play_until(".my-turn [data-key^=hand-][aria-disabled]")
        if row := visitor.snapshot()["view"]["row"]:
            break
        visitor.act()
    card = visitor.page.locator("[data-key^=hand-][aria-disabled]").first
    card.click(force=True)
    number = card.get_attribute("aria-label")
    reason = f"Your {number} is not higher than the row’s last card, the {row[-1]['value']}."
    expect(visitor.page.locator(".hint")).to_have_text(reason)


def test_a_call_shows_who_is_asked_and_who_is_passed_over(visit):
    visitor = visit()
    visitor.press("a[href='#/guide/help']")
    visitor.play_until(".passedOver")
    seats = visitor.page.get_by_role("img")
    for words in ("Rookie.*is passed over", "Bot 1.*calls for help", "Bot 2.*is asked"):
        expect(seats.and_(visitor.page.get_by_label(re.compile(words)))).to_have_count(1)


def test_a_bet_can_be_rearranged_until_it_is_placed_and_then_stays_in_view(visit):
    visitor = visit(by="touch")
    visitor.start("uitbrekers")
    for key in ["berth-6", "convict-red", "convict-black", "convict-blue", "convict-black", "convict-green"]:
        visitor.press(f"[data-key={key}]")
    assert visitor.page.locator("[data-key=bet]").is_disabled()
    for colour in ["yellow", "purple", "orange", "black"]:
        visitor.press(f"[data-key=convict-{colour}]")
    visitor.press("[data-key=bet]")
    visitor.page.wait_for_selector("[data-key=roll]")
    bet = [["green", "blue"], ["yellow", "purple"], ["orange", "black"], ["red"]]
    assert visitor.snapshot()["view"]["bets"][0] == bet
    expect(visitor.page.get_by_role("img", name="The bet. Boat 1: Green and Blue; Boat 2: Yellow")).to_be_visible()


def test_a_disc_lands_where_its_ring_was(visit):
    visitor = visit()
    page = visitor.page
    visitor.set_up("uitbrekers")
    visitor.press("a[href='#/guide/uitbrekers']")
    visitor.play_until("[data-landing='move red']")
    ring = page.locator("[data-landing='move red'] .ghost").evaluate(
        "ghost => ghost.parentNode.getAttribute('transform')"
    )
    page.locator(".ghost").click()
    disc = page.get_by_role("img", name="Red on field 6")
    assert disc.evaluate("disc => disc.parentNode.getAttribute('transform')") == ring


def test_a_covered_disc_can_be_seen_and_a_fourth_coloured_die_is_refused(visit):
    visitor = visit()
    page = visitor.page
    visitor.start("uitbrekers", path_length=60, players=2)
    visitor.play_until("[data-key=roll]")
    free = page.locator("[data-key^=die-]:not([aria-disabled], [aria-pressed=true], [data-key=die-white])")
    for _ in range(3):
        free.first.click()
    expect(free).to_have_count(0)
    page.locator("[data-key^=die-][aria-disabled]").last.click(force=True)
    expect(page.locator(".hint")).to_have_text(re.compile("Put one back first|is covered"))

    page.goto(page.url.split("#")[0] + "#/guide/uitbrekers")
    visitor.play_until("[aria-label='Orange on field 5, under Blue']")
    page.locator("[data-disc=orange]").click(trial=True)  # fails if another disc hides it


def test_steps_without_an_alternative_are_played_for_you_on_request(visit):
    visitor = visit()
    visitor.start("help", players=3, specials=[0, 0, 0, 0], target=9)
    visitor.play_until("[data-key=help], [data-key=sorry]")
    prompt, forced = visitor.snapshot()["prompt"], visitor.page.query_selector(".actions .primary")
    visitor.press("[data-key=settings]")
    visitor.page.get_by_label("Play for me when I have no choice").check()
    visitor.page.wait_for_function("button => !button.isConnected", arg=forced)
    eventually(lambda: visitor.snapshot()["prompt"] != prompt)


def test_the_tab_title_shows_your_turn(visit):
    visitor = visit()
    visitor.start("uitbrekers", path_length=8)
    expect(visitor.page).to_have_title("● Your turn – De Uitbrekers – Spieltisch")
    visitor.skip_to_the_result()
    expect(visitor.page).to_have_title("De Uitbrekers – Spieltisch")


def test_a_double_tap_does_not_press_what_its_first_tap_has_brought_there(visit):
    visitor = visit(settings={"speed": "normal"})
    visitor.start("uitbrekers")
    visitor.page.locator("[data-key=fill]").dblclick()
    expect(visitor.page.locator("[data-key=bet]")).to_be_enabled()


def test_a_change_of_language_keeps_a_choice_in_the_making(visit):
    visitor = visit()
    visitor.start("uitbrekers")
    visitor.press("[data-key=convict-green]")
    visitor.press("[data-key=settings]")
    visitor.page.get_by_label("Language").select_option("de")
    expect(visitor.page.locator("[data-key=convict-green]")).to_have_attribute("aria-label", "Grün aus Boot 1 nehmen")
    visitor.page.keyboard.press("Escape")
    expect(visitor.page.locator(".stage [data-key=settings]")).to_be_focused()
