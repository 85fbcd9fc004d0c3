"""What the other browser tests rely on in their helpers."""

from tests.server.client import Table


def test_a_press_returns_once_its_step_or_request_is_answered_or_held(visit, server):
    table = Table(server)
    visitor = visit(url=f"{server.url}/#/seat/{table.opened['id']}/{table.tokens[0]}")
    visitor.press("[data-key=fill]")
    visitor.press("[data-key=bet]")
    assert table.look()["waiting_for"] == [1, 2]

    visitor.page.route("**/takeback*", lambda route: route.continue_())  # it now moves only while Playwright waits
    visitor.press("[data-key=takeback]:enabled")
    assert table.look()["waiting_for"] == [0, 1, 2]

    held = visitor.hold("**/talk")
    visitor.page.evaluate("() => { fetch('api/talk') }")
    visitor.press("[data-key=rules]")
    assert len(held) == 1


def test_a_profile_that_is_used_again_remembers_nothing(profiles, server):
    remembered = "[localStorage.length, document.cookie, navigator.onLine, Date.now() > 1e12]"
    contexts = []
    for turns_the_clock in (False, True, False):
        with profiles.borrow(server.url) as context:
            contexts.append(context)
            page = context.new_page()
            page.goto(f"{server.url}/healthz")
            assert page.evaluate(remembered) == [0, "", True, True]
            page.evaluate("localStorage.left = 'behind'; document.cookie = 'left=behind; max-age=60'")
            context.route("**", lambda route: route.abort())
            context.set_offline(True)
            if turns_the_clock:
                page.clock.set_fixed_time(0)
    assert contexts[0] is contexts[1] is not contexts[2]
