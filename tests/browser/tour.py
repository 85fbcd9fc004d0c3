"""A guest's way through the screens of an evening, in any browser. The others act through the API."""

from tests.browser.visitor import CONTINUE, RESULT
from tests.server.client import OPEN, Table, body
from tests.server.people import Person

TYPE = """([selector, text]) => {
    const field = document.querySelector(selector);
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
}"""
SAYS = """([selector, words]) => eyes.until(
    () => [...document.querySelectorAll(selector)].some((each) => each.textContent.includes(words)),
    () => `${selector} does not say ${words}: ${document.body.innerText}`,
)"""


def evening_tour(guest, server):
    """Stops at each screen, once it says what it should."""
    page, anna = guest.page, Person(server)
    table = Table(server, "uitbrekers", [{"name": "Anna"}, OPEN, OPEN], {"turn_seconds": 600}, by=anna)

    def press(*keys):
        for key in keys:
            guest.press(f"[data-key={key}]:not(:disabled)")

    def reads(selector, words):
        page.evaluate(SAYS, [selector, words])

    page.evaluate("route => { location.hash = route }", f"#/join/{table.opened['id']}/{table.opened['invite']}")
    reads("form", "At the table: Anna. Fields on the path: 8.")
    yield "invite"
    page.evaluate(TYPE, ["[data-key=name]", "Ben"])
    press("sit")
    reads(".link-card", "Copy")
    yield "lobby"
    cem = Person(server, "Cem")
    cem.join(table)
    reads(".badge", ":")
    table.tokens[1] = guest.tokens[1]
    body(table.ask(0, "POST", "abandon"))
    reads(".question", "Anna proposes to abandon the game.")
    yield "question"
    press("decline-1")
    reads(".question:empty", "")  # the header moves up
    press("talk", "say-hello")
    assert table.ask(0, "POST", "talk", phrase="good_luck").is_success
    reads(".said", "Good luck!")
    reads(".said.own:not(.unsent)", "Hello!")
    yield "talk"
    press("talk-close", "people")
    reads("dialog", "Leave the game")
    yield "players"
    guest.press("dialog [data-key=close]")
    table.finish()
    reads(f"{CONTINUE}, {RESULT}", "")  # a move that the page still offers would give way under the finger
    guest.play_until(RESULT)
    reads("[data-key=group]:enabled", "Group")
    press("again")
    reads(".sequel", "Waiting for Anna and Cem.")
    yield "result"
    press("group")
    reads(".next-game", "Waiting for Anna and Cem.")
    yield "group"
    press("change")
    reads(".plan", "House rules")
    yield "next game"
    press("cancel")
    group = body(table.ask(0, "GET", "group"))
    for person in (anna, cem):
        body(person.ask("PUT", f"groups/{group['id']}/next/agreement", next=group["next"]["id"]))
    reads(".badge", ":")
    press("home")
    reads(".unfinished", "Your turn")
    yield "list"
    press("me")
    reads("main", "Delete my data")
    yield "devices"
    press("link-me")
    reads("dialog .link-card", "Copy")
    yield "private link"
