"""A group between its games: on the result, and on its own screen."""

from playwright.sync_api import expect

from spieltisch.games.help.rules.options import BOX
from tests.browser.axe import audit
from tests.browser.evening import (
    LONG_NAME,
    SMALL_CONTROLS,
    WIDER_THAN_THE_PAGE,
    after_a_game,
    at_the_result,
    at_the_table,
    browser_of,
    in_the_group,
)
from tests.browser.visitor import RESULT
from tests.server.client import BOT, OPEN, Table, body
from tests.server.people import Evening, Person
from tests.support.waiting import eventually

AGAIN, AGREE, WITHDRAW = "[data-key=again]", "[data-key=agree]", "[data-key=withdraw]"


def arrives_at(visitor, table_id):
    visitor.page.wait_for_url(f"**/#/table/{table_id}")
    visitor.wait_for(".stage")


def new_game(evening):
    return eventually(lambda: next((game for game in evening.group()["games"] if not game["is_over"]), None))


def test_play_again_waits_for_everyone_and_drags_nobody_away(visit, server):
    evening = after_a_game(server)
    anna, ben = at_the_result(visit, evening, 0), at_the_result(visit, evening, 1, by="touch")
    anna.press(AGAIN)
    expect(anna.page.locator(".sequel")).to_have_text("Waiting for Ben.")
    expect(ben.page.locator(".sequel")).to_have_text("Anna wants to play again.")
    assert (len(evening.group()["games"]), ben.sees(RESULT)) == (1, True)
    assert audit(ben.page) == []
    anna.press(WITHDRAW)
    expect(ben.page.locator(".sequel")).to_have_text("")
    anna.press(AGAIN)
    anna.wait_for(WITHDRAW)
    anna.press(".panel [data-key=close]")  # a look at the table does not lose her the start
    ben.press(AGAIN)
    for friend in (anna, ben):
        arrives_at(friend, new_game(evening)["id"])
        friend.wait_for(".my-turn [data-key=fill]")


def test_a_changed_game_is_seen_before_it_is_agreed_to_and_an_old_result_leads_to_the_group(visit, server):
    evening = after_a_game(server)
    ben = at_the_result(visit, evening, 1)
    result = ben.page.url
    body(evening.plan(evening.people[0], options={"path_length": 9}))
    body(evening.agree(evening.people[0]))
    expect(ben.page.locator(".sequel")).to_have_text("The next game differs from this one. Anna wants to play again.")
    ben.press(AGAIN)
    expect(ben.page.locator(".next-game [aria-live]")).to_contain_text(": 9.")
    assert evening.group()["next"]["agreed"] == [evening.member("Anna")]
    ben.press(AGREE)
    arrives_at(ben, new_game(evening)["id"])

    ben.page.goto(result)
    ben.play_until(RESULT)
    expect(ben.page.locator(".sequel")).to_have_text("The group is playing another game.")
    evening.latest_table(*evening.people).finish()
    expect(ben.page.locator(".sequel")).to_have_text("The group has played on since this game.")
    ben.press(AGAIN)
    expect(ben.page.locator(".past-games li")).to_have_count(2)
    for member in evening.group()["members"]:
        won = f"De Uitbrekers: won {member['wins'].get('uitbrekers', 0)} of 2"
        expect(ben.page.locator(".members li", has_text=member["name"])).to_contain_text(won)
    look_back = ben.page.locator(".past-games li").last.get_by_role("link", name="Look back")
    expect(look_back).to_have_attribute("href", f"#/review/{result.rpartition('/')[2]}/0/1")
    ben.page.locator(".past-games li").last.get_by_role("link").first.click()
    ben.play_until(RESULT)
    assert ben.page.url == result


def test_a_change_that_the_result_has_not_heard_of_is_not_agreed_to(visit, server):
    evening = after_a_game(server)
    ben = at_the_result(visit, evening, 1, scripts=["line.js"])
    ben.wait_for("[data-key=group]:enabled")
    ben.page.evaluate("line.isStalled = true")
    body(evening.plan(evening.people[0], hints=True))
    ben.press(AGAIN)
    expect(ben.page.locator(AGAIN)).to_have_text("See the next game")
    assert evening.group()["next"]["agreed"] == []


def test_seats_own_tokens_at_one_device_play_again_with_one_touch(visit, server):
    table = Table(server, "uitbrekers", [{"name": "Ada"}, BOT, {"name": "Bo"}])
    table.finish()
    device = visit(url="about:blank")
    for seat in (0, 2):
        device.page.goto(f"{server.url}/#/seat/{table.opened['id']}/{table.tokens[seat]}")
        device.page.wait_for_url("**/#/table/*")
    device.play_until(RESULT)
    device.press(AGAIN)
    expect(device.page.locator(".curtain")).to_contain_text("Pass the device to Ada")
    assert device.seats == [0, 2]


def test_a_newcomer_joins_by_the_link_and_the_group_plays_another_game_in_other_seats(visit, server):
    evening = after_a_game(server)
    anna, ben = in_the_group(visit, evening, 0), in_the_group(visit, evening, 1, by="keyboard")
    link = anna.page.get_by_label("Link", exact=True).input_value()
    ben.page.goto(link)
    ben.page.wait_for_url(anna.page.url)
    cem = visit(url=link, by="touch")
    expect(cem.page.locator(".invitation")).to_contain_text("In the group: Anna and Ben.")
    cem.page.get_by_label("Your name").fill("an\u200bna")
    cem.press("[data-key=join]")
    expect(cem.page.get_by_role("alert")).to_contain_text("has that name already")
    cem.page.get_by_label("Your name").fill("<i>Cem</i>")
    cem.press("[data-key=join]")
    expect(anna.page.locator(".next-game li strong")).to_have_text(["Anna", "Ben", "<i>Cem</i>"])

    anna.press(AGREE)
    expect(cem.page.locator(".next-game .here")).to_contain_text("Anna")
    cem.press("[data-key=change]")
    cem.page.locator("input[value=help]").check()
    cem.press("[data-key=seat-0]")
    cem.press(cem.page.locator("dialog button", has_text="<i>Cem</i>"))
    for key in ("seat-1", "more-bots", "sitter-Wobble"):
        cem.press(f"[data-key={key}]")
    cem.page.get_by_label("Time for each move").select_option(label="10 minutes")
    cem.press("summary")
    cem.page.locator("[name=target]").fill("0")
    cem.press("[data-key=propose]")
    expect(cem.page.locator("[name=target]")).to_be_focused()
    cem.page.locator("[name=target]").fill("1")
    cem.press("[data-key=propose]")
    expect(anna.page.locator(".next-game [role=status]")).to_contain_text("you need to agree again")
    expect(anna.page.locator(".next-game [aria-live]")).to_contain_text(
        "Points to win: 1. Each move may take 10 minutes"
    )
    expect(ben.page.locator(".next-game")).to_contain_text("You have no seat")
    assert evening.seated_next() == ["<i>Cem</i>", "random", "Anna"]
    ben.press("[data-key=shuffle]")
    seated = eventually(lambda: (now := evening.seated_next()) != ["<i>Cem</i>", "random", "Anna"] and now)

    for friend in (anna, cem):
        expect(friend.page.locator(".next-game li")).to_contain_text(
            [name.replace("random", "Wobble") for name in seated]
        )
        friend.press(AGREE)
    for friend, name in ((anna, "Anna"), (cem, "<i>Cem</i>")):
        arrives_at(friend, new_game(evening)["id"])
        assert friend.seats == [seated.index(name)]
    expect(ben.page.locator("[data-key=to-table]")).to_have_text("Watch")
    ben.press("[data-key=to-table]")
    ben.wait_for(".stage.help .board svg")
    assert not ben.sees("[data-key^=hand-]")


def test_two_who_change_the_game_at_once_do_not_undo_each_other_unawares(visit, server):
    evening = after_a_game(server)
    ben = in_the_group(visit, evening, 1)
    ben.press("[data-key=change]")
    body(evening.plan(evening.people[0], hints=True))
    expect(ben.page.locator(".plan .buttons .alarm")).to_contain_text("changed meanwhile")
    ben.press("[data-key=start-over]")
    ben.page.locator(".counts").get_by_label("3", exact=True).check()
    ben.press("[data-key=propose]")
    expect(ben.page.locator(".next-game li")).to_have_count(3)
    assert (evening.group()["next"]["hints"], evening.seated_next()) == (True, ["Anna", "Ben", "casual"])


def test_people_are_added_at_a_device_dropped_and_leave_and_a_renewed_link_is_dead(visit, server):
    evening = after_a_game(server, ("Anna", "Ben", "Cem"))
    anna, ben = in_the_group(visit, evening, 0), in_the_group(visit, evening, 1)
    assert [ben.sees(control) for control in ("[data-key=renew]", ".members [data-key=close]")] == [False, False]
    field = anna.page.get_by_label("Link", exact=True)
    old = field.input_value()
    anna.press("[data-key=renew]")
    anna.press("[data-key=confirm]")
    expect(field).not_to_have_value(old)
    anna.page.get_by_label("Remove Ben from the group").click()
    anna.press("[data-key=confirm]")
    expect(ben.page.locator("main")).to_contain_text("You are not in this group")
    ben.page.goto(old)
    expect(ben.page.locator("main")).to_contain_text("Ask a member for the current one")
    ben.page.goto(field.input_value())
    ben.page.get_by_label("Your name").fill("Ben")
    ben.press("[data-key=join]")
    expect(anna.page.locator(".members li")).to_have_count(3)
    ben.press("[data-key=leave]")
    ben.press("[data-key=confirm]")
    ben.wait_for("[data-key=start]")

    anna.page.get_by_label("Someone else at this device").fill("Dana")
    anna.press("[data-key=add]")
    expect(anna.page.locator(".next-game li strong")).to_have_text(["Anna", "Dana", "Cem"])
    expect(anna.page.locator(AGREE)).to_have_text("We’re in")
    anna.press(AGREE)
    expect(anna.page.locator(".next-game [role=status]")).to_have_text("Waiting for Cem.")
    body(evening.agree(evening.people[2]))
    expect(anna.page.locator(".curtain")).to_contain_text("Pass the device to Anna")


def test_an_agreement_whose_answer_is_lost_while_the_socket_is_dead_still_leads_to_the_table(visit, server):
    evening = after_a_game(server)
    body(evening.agree(evening.people[0]))
    ben = in_the_group(visit, evening, 1, scripts=["line.js"])
    ben.page.evaluate("line.isStalled = true")
    ben.page.route("**/agreement", lambda route: (route.fetch(), route.abort()), times=1)
    ben.press(AGREE)
    arrives_at(ben, new_game(evening)["id"])
    assert len(evening.group()["games"]) == 2


def test_the_screen_leads_to_a_game_that_is_on_and_catches_up_after_a_cut(visit, server):
    evening = Evening(server, ("Anna", "Ben"), "uitbrekers")
    ben = in_the_group(visit, evening, 1, scripts=["line.js"])
    ben.press("[data-key=to-table]")
    ben.wait_for(".my-turn [data-key=fill]")
    ben.page.go_back()
    ben.wait_for(".game-on")
    ben.page.evaluate("line.isStalled = true")
    evening.table.finish()
    ben.page.evaluate("line.isStalled = false; line.cutSockets()")
    ben.wait_for(AGREE)


def test_another_device_of_the_host_has_the_invite_and_a_latecomer_gets_the_groups_link_at_the_table(visit, server):
    anna = Person(server)
    table = Table(server, "uitbrekers", [{"name": "Anna"}, OPEN], by=anna)
    laptop = browser_of(visit, anna.further_device(), f"table/{table.opened['id']}")
    ben = visit(url=laptop.page.get_by_label("Link", exact=True).input_value())
    ben.page.get_by_label("Your name").fill("Ben")
    ben.press("[data-key=sit]")
    ben.press("[data-key=people]")
    ben.press("[data-key=link-group]")
    cem = visit(url=ben.page.get_by_label("Link", exact=True).input_value())
    expect(cem.page.locator(".invitation")).to_contain_text("In the group: Anna and Ben. A game is on.")


def test_a_spectator_is_led_from_any_result_to_the_game_that_is_on(visit, server):
    evening = after_a_game(server)
    fan = visit(url=f"{server.url}/#/table/{evening.table.opened['id']}")
    fan.play_until(RESULT)
    assert not fan.sees("[data-key=watch-on]")
    for person in evening.people:
        body(evening.agree(person))
    expect(fan.page.locator("[data-key=watch-on]")).to_have_attribute("href", f"#/table/{new_game(evening)['id']}")
    evening.latest_table(*evening.people).finish()
    for person in evening.people:
        body(evening.agree(person))
    fan.page.reload()
    fan.press("[data-key=watch-on]")
    arrives_at(fan, new_game(evening)["id"])


def test_whoever_was_replaced_by_a_bot_is_still_asked_and_every_tab_of_theirs_says_so(visit, server):
    evening = Evening(server, ("Anna", "Ben"), "uitbrekers")
    assert evening.table.ask(0, "PUT", "seats/1/stand-in").is_success
    anna = at_the_table(visit, evening, 0)
    for key in ("people", "abandon"):
        anna.press(f"[data-key={key}]")
    expect(anna.page.locator(".question")).to_contain_text("Waiting for Ben.")
    ben = browser_of(visit, evening.people[1], "")
    expect(ben.page).to_have_title("● A question for you – Spieltisch")
    ben.press(".unfinished a")
    expect(ben.page).to_have_title("● A question for you – De Uitbrekers – Spieltisch")
    ben.press("[data-key=agree-1]")
    expect(anna.page.locator(".status")).to_have_text("The game was abandoned")


def test_a_host_sets_aside_a_game_that_blocks_the_group_and_its_player_can_still_finish_it(visit, server):
    evening = after_a_game(server)
    ben = evening.people[1]
    body(evening.plan(ben, seats=[{"member": evening.member("Ben")}, BOT]))
    body(evening.agree(ben))
    blocking = new_game(evening)["id"]
    anna, guest = in_the_group(visit, evening, 0), in_the_group(visit, evening, 1)
    assert (guest.sees(".game-on"), guest.sees("[data-key=shelve]")) == (True, False)
    anna.press("[data-key=shelve]")
    anna.press("[data-key=confirm]")
    expect(anna.page.locator(".shelved-games li")).to_contain_text("Ben and Rusty")
    assert audit(anna.page) == []
    guest.press(".shelved-games a")
    arrives_at(guest, blocking)
    guest.wait_for(".my-turn [data-key=fill]")

    body(evening.plan(ben, seats=[{"member": evening.member("Anna")}, BOT]))
    expect(anna.page.locator(".next-game li strong")).to_have_text(["Anna", "Rusty"])
    anna.press(AGREE)
    anna.wait_for(".my-turn [data-key=fill]")
    assert [game["is_over"] for game in evening.group()["games"]] == [False, False, True]


def test_the_group_fits_the_smallest_phone_in_german_and_axe_finds_nothing(visit, server):
    evening = after_a_game(server, (LONG_NAME, "W" * 40), bots=[BOT])
    anna = in_the_group(visit, evening, 0, size={"width": 320, "height": 568}, locale="de-DE")
    for step in ("[data-key=agree]", "[data-key=change]"):
        anna.press(step)
        anna.wait_for(f"{WITHDRAW}:not([aria-busy]), .plan")
        assert not anna.page.evaluate(WIDER_THAN_THE_PAGE)
        assert anna.page.evaluate(SMALL_CONTROLS, "button, a, select") == []
        assert audit(anna.page) == []


def test_the_invite_and_the_lobby_name_the_house_rules(visit, server):
    opened = Table(server, "help", [{"name": "Anna"}, OPEN, OPEN], **BOX).opened
    ben = visit(url=f"{server.url}/#/join/{opened['id']}/{opened['invite']}")
    rules = "Rules as in the box. Special cards: 2, 2, 2, 2. Points to win: 1."
    expect(ben.page.locator("form")).to_contain_text(rules)
    ben.page.get_by_label("Your name").fill("Ben")
    ben.press("[data-key=sit]")
    expect(ben.page.locator("section:has(.roster)")).to_contain_text(rules)
