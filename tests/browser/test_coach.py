"""Hints at the table, and the review afterwards."""

import re

import pytest
from playwright.sync_api import expect

import spieltisch as st
from tests.browser import seated
from tests.browser.axe import audit
from tests.browser.positions import against_bots, first_position, open_at, sit, verbs_of
from tests.browser.test_fit import SMALLEST, arrive
from tests.browser.visitor import BOX, CONTINUE, DESKTOP, PHONE, RESULT, SHORT

NEED_ONLY_CONFIRMING = {"bet", "take", "play", "give", "zap", "no"}


@pytest.mark.parametrize(
    ("game", "locale", "verbs"),
    [("help", "de-DE", ["play", "give", "zap"]), ("uitbrekers", "nl-NL", ["bet", "take"])],
)
def test_a_hint_gives_a_reason_and_picks_its_step_up(visit, server, game, locale, verbs):
    visitor = visit(locale=locale, scripts=["line.js"])
    page = visitor.page
    for verb in verbs:
        steps, view = first_position(game, lambda view, verb=verb: needs_only_confirming(verb, view), players=3)
        table = open_at(server, game, steps, players=3)
        sit(visitor, table, view["seat"])
        visitor.wait_for("[data-key=hint]")
        before = visitor.status
        with page.expect_response("**/hint") as answer:
            visitor.press("[data-key=hint]")
        assert visitor.status != before
        assert re.fullmatch(r"[^{}]+\. [^{}]+\.", visitor.status)
        page.evaluate("line.sent.clear()")
        visitor.act()
        assert page.evaluate("[...line.sent.values()]")[0] == answer.value.json()["step"]


def needs_only_confirming(verb, view):
    """Whichever step the coach picks."""
    return len(view["legal"]) > 1 and verb in verbs_of(view) and verbs_of(view) <= NEED_ONLY_CONFIRMING


def ledger_of(page):
    """The figures of "Luck or skill?", which must add up."""
    rows = page.locator(".fortunes:visible tr").all()
    ledger = {row.get_attribute("data-row"): int(row.locator(".figure").inner_text().rstrip("%")) for row in rows}
    assert ledger["start"] + ledger["others"] + ledger["mistakes"] + ledger["luck"] == ledger["result"]
    return ledger


def is_choice_of(verb, view):
    return verbs_of(view) == {verb} and len(view["legal"]) > 1 and view["phase"] != "playing"


def marks_for(step):
    kind, *words = step.split()
    if kind == "bet":
        return {f"convict-{colour}" for colour in words if colour != "/"}
    if kind in ("take", "move", "back"):
        dice = {"die-white", f"pull-{words[0]}"} if kind == "back" else {f"die-{die}" for die in words}
        return dice if kind == "take" else {*dice, f"disc-{words[0]}"}
    if kind == "switch":
        return {"card-switch", f"card-{words[1]}", f"value-{words[2]}" if words[2:] else f"row-{words[0]}"}
    return {"card-joker", f"value-{words[0]}"} if kind == "joker" else {f"card-{words[0] if words else kind}"}


@pytest.mark.parametrize(
    ("game", "options", "verbs"),
    [
        ("uitbrekers", {}, ["bet", "take", "move", "back"]),
        ("help", {**BOX, "specials": [9, 9, 3, 3]}, ["play", "joker", "switch", "hand", "give"]),
    ],
)
def test_a_hint_marks_its_pieces_and_shows_both_chances_on_the_smallest_phone(visit, server, game, options, verbs):
    visitor, options = arrive(visit, size=SMALLEST, locale="de-DE"), {"players": 3, **options}
    page = visitor.page
    for verb in verbs:
        steps, view = first_position(game, lambda view, verb=verb: is_choice_of(verb, view), **options)
        sit(visitor, open_at(server, game, steps, **options), view["seat"])
        with page.expect_response("**/hint") as answer:
            visitor.press("[data-key=hint]")
        hint = answer.value.json()
        page.wait_for_selector("[data-advised]")
        marks = page.locator("[data-advised]").evaluate_all("marks => marks.map(mark => mark.dataset.advised)")
        assert set(marks) == marks_for(hint["step"])
        assert page.locator("[data-planned]").count() == len(hint.get("plan", []))
        if (
            "other" in hint
            and "plan" not in hint
            and round(100 * hint["chance"]) != round(100 * hint["other"]["chance"])
        ):
            shown = [int(figure) / 100 for figure in re.findall(r"(\d+)\s%", visitor.status)[:2]]
            assert shown == pytest.approx([hint["chance"], hint["other"]["chance"]], abs=0.0051)
        assert page.evaluate("fit.asItIs()") == []


def test_there_is_no_hint_among_people_unless_it_was_allowed(visit):
    visitor = visit()
    for allowed in (False, True):
        visitor.set_up("uitbrekers", people=["Ada", "Bo"])
        visitor.page.get_by_label("Everyone may ask for hints").set_checked(allowed)
        visitor.press("[data-key=start]")
        visitor.press(CONTINUE)
        visitor.page.wait_for_selector("[data-key=fill]")
        assert visitor.page.locator("[data-key=hint]").count() == allowed
        visitor.press("[data-key=home]")


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_review_shows_its_progress_then_findings_that_lead_into_the_replay(visit, tmp_path, size):
    state = st.load("uitbrekers", players=2, path_length=8).new_state()
    state.play_out(st.Rng(3))
    st.Record.of(state, ["Ada", "Bo"]).write(tmp_path / "game.json")
    visitor = visit(size)
    page = visitor.page
    page.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    held = visitor.hold("**/records/review")
    with page.expect_request("**/records/review"):
        visitor.press("[data-key=review]")
    expect(page.get_by_role("progressbar")).to_be_visible()
    held[0].continue_()
    page.get_by_label("Whose view").select_option("1")
    expect(page.locator(".review")).to_contain_text("Costliest choices of Bo")
    if size == PHONE:
        visitor.press("[data-key=findings]")
    assert audit(page) == []
    expect(page.locator(".tells:visible tr")).to_have_count(7)
    expect(page.locator(".fortunes:visible")).to_contain_text(re.compile("Bo (won|lost) mostly"))
    assert ledger_of(page)["mistakes"] < 0
    finding = page.locator(".finding:visible").first
    sentence = finding.locator(".moment").inner_text()
    assert re.fullmatch(r"It was better to [^.:%]+: [^.:%]+\.", sentence)
    assert "%" not in finding.inner_text()
    visitor.press("[data-key=figures]:visible")
    expect(finding.locator("p")).to_have_text(re.compile(r"Bo chose .* of \d+% instead of \d+%\."), use_inner_text=True)
    visitor.press(".moment:visible")
    expect(page.locator(".status")).to_have_text(sentence)
    expect(page.locator("[data-advised]").first).to_be_visible()
    slip = page.url

    chart = page.locator(".chart > svg")
    chart.hover()
    page.mouse.down()
    page.mouse.move(size["width"] - 1, chart.bounding_box()["y"])
    page.mouse.up()
    page.wait_for_selector(RESULT)
    shares = [f"{100 * (seat in state.winners) // len(state.winners)}%" for seat in range(2)]
    expect(page.locator(".legend b")).to_have_text(shares)

    if size == PHONE:
        visitor.press("[data-key=findings]")
    visitor.press("[data-key=retry]:visible")
    page.wait_for_selector(".my-turn")
    present = visitor.snapshot(1)
    stops = [number for number, then in enumerate(st.Record.of(state).states()) if then.actor != st.CHANCE]
    assert present["starts_at"] == stops[int(slip.split("/")[-2])]
    assert present["view"] == state.game.replay(state.steps[: present["starts_at"]]).view(1).to_json()
    assert [seat["bot"] for seat in present["seats"]] == ["strong", None]


def test_the_result_leads_to_luck_or_skill_and_the_review_of_ones_own_seat(visit, server):
    table = against_bots(server, "help", players=4, **SHORT["help"])
    table.finish()
    visitor = seated.sit(visit, table, 0)
    visitor.page.get_by_role("link", name="Look back").click()
    visitor.page.get_by_role("button", name="Luck and choices").click()
    dialog = visitor.page.get_by_role("dialog", name="Luck and choices")
    expect(dialog).to_contain_text("Costliest choices of Ada")
    ledger = ledger_of(visitor.page)
    assert (ledger["start"], ledger["mistakes"] < 0) == (25, dialog.locator(".finding").count() > 0)
    expect(visitor.page.locator(".chart polyline")).to_have_count(4)
