"""How the page calls a player: the tab, a sound, a notice. No real push service is involved."""

import json
import re
from io import BytesIO
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import storage
from tests.browser.axe import audit
from tests.browser.on_device import OFFLINE_PLAY
from tests.server.client import Table, body, http
from tests.server.push_service import PushService
from tests.server.test_notices import before_a_turn, bring_the_turn, deliver, rows, wait_until_looking
from tests.support.neighbours import nginx
from tests.support.server import Server
from tests.support.waiting import eventually

DEVICE = ["device.js"]
SWITCH, ABOUT = "[data-key=notices]", "#about-notices"
CALLS = "device.sounds.filter(seconds => seconds === 0.56).length"
QUESTIONS = "device.sounds.filter(seconds => seconds === 0.74).length"
AWAKE = "device.locks.filter(lock => !lock.released).length"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)"
INSTALLED = "const ask = matchMedia; matchMedia = query => ask(query.includes('standalone') ? 'all' : query)"
WATCH_NOTICES = """() => {
    self.shown = [];
    // Like Safari's, these notices are not replaced by their tag.
    registration.showNotification = async (title, options) => shown.push({title, ...options});
    const close = notice => { self.shown = shown.filter(other => other !== notice) };
    registration.getNotifications = async () => shown.map(notice => ({...notice, close: () => close(notice)}));
    clients.openWindow = async address => { self.opened = address };
    WindowClient.prototype.focus = async function () { self.focused = this.url };
}"""
CHANGE_THE_SUBSCRIPTION = """offered => new Promise(done => {
    registration.pushManager.subscribe = async () => ({toJSON: () => offered});
    dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), {waitUntil: done}));
})"""
TOUCH_THE_NOTICE = """() => new Promise(done => dispatchEvent(
    Object.assign(new Event('notificationclick'), {notification: {...shown[0], close() {}}, waitUntil: done})
))"""


def sit_down(visitor, table):
    """The touch lets the page make sounds."""
    visitor.press("h1")
    visitor.page.evaluate("id => location.hash = `#/table/${id}`", table.opened["id"])
    visitor.wait_for(".stage .board svg, .curtained")


def until(page, expression, value):
    eventually(lambda: page.evaluate(expression) == value)


def help_table(server):
    """Also returns the seat that acts first, and the two others."""
    table = Table(server, "help", target=5, specials=[0] * 4)
    (first,) = table.look()["waiting_for"]
    return table, first, [(first + 1) % 3, (first + 2) % 3]


def test_a_hidden_tab_calls_once_and_the_screen_is_awake_only_while_a_game_is_shown(visit, server):
    table, first, (mine, third) = help_table(server)
    visitor = visit(scripts=DEVICE, settings={"sound": True}, stored=storage.of_seats(table, [mine]))
    page, icon = visitor.page, visitor.page.locator("[rel=icon]")
    sit_down(visitor, table)
    until(page, AWAKE, 1)
    expect(page).to_have_title("Help! – Spieltisch")

    page.evaluate("device.hide(true)")
    until(page, AWAKE, 0)
    table.take_first(first)
    page.wait_for_selector(".my-turn")
    expect(page).to_have_title("● Your turn – Help! – Spieltisch")
    expect(icon).to_have_attribute("href", "web/icon-turn.svg")
    assert http.get(f"{server.url}/web/icon-turn.svg").is_success
    page.evaluate("device.hide(false)")
    until(page, AWAKE, 1)
    until(page, CALLS, 1)

    body(table.ask(third, "POST", "abandon"))
    expect(page).to_have_title("● A question for you – Help! – Spieltisch")
    until(page, QUESTIONS, 1)
    assert page.evaluate(CALLS) == 1
    for seat in (first, mine):
        body(table.ask(seat, "POST", "abandon"))
    until(page, AWAKE, 0)
    expect(icon).to_have_attribute("href", "web/icon.svg")


def test_a_shared_device_calls_from_behind_its_curtain(visit, server):
    table, first, others = help_table(server)
    visitor = visit(scripts=DEVICE, settings={"sound": True}, stored=storage.of_seats(table, others))
    sit_down(visitor, table)
    assert visitor.page.evaluate(CALLS) == 0
    table.take_first(first)
    visitor.page.wait_for_selector(".curtained")
    expect(visitor.page).to_have_title("● Your turn – Help! – Spieltisch")
    until(visitor.page, CALLS, 1)


def test_under_a_proxys_path_a_notice_is_asked_for_comes_when_hidden_opens_its_table_and_is_stopped(
    visit, tmp_path, monkeypatch
):
    with (
        PushService(tmp_path) as service,
        Server(tmp_path, "--push-host", service.host) as server,
        nginx(server, tmp_path) as address,
    ):
        service.become_trusted(monkeypatch)
        table, anna = before_a_turn(server)
        visitor = visit(url=f"{address}/", scripts=DEVICE, stored=storage.of_device(anna), **OFFLINE_PLAY)
        page, inbox = visitor.page, service.inbox()
        page.evaluate("offered => sessionStorage.offered = offered", json.dumps(inbox.subscription))
        tools, scopes = page.context.new_cdp_session(page), []
        tools.on("ServiceWorker.workerRegistrationUpdated", lambda news: scopes.extend(news["registrations"]))
        tools.send("ServiceWorker.enable")
        sit_down(visitor, table)
        visitor.press("[data-key=settings]")
        visitor.press(SWITCH)
        expect(page.locator(ABOUT)).to_contain_text("This device gets a notice")
        assert page.evaluate("sessionStorage.serverKey") == body(http.get(f"{server.url}/api/push"))["key"]
        page.select_option("[data-key=language]", "de")
        eventually(lambda: rows(server, "SELECT language FROM subscriptions") == [("de",)])

        wait_until_looking([server], table, [0])
        bring_the_turn(table)
        deliver([server])
        assert inbox.messages == []
        page.evaluate("device.hide(true)")
        wait_until_looking([server], table, [])
        deliver([server])
        (message,) = inbox.messages

        (worker,) = page.context.service_workers
        worker.evaluate(WATCH_NOTICES)
        push = {"origin": urljoin(address, "/"), "registrationId": scopes[0]["registrationId"]}
        tools.send("ServiceWorker.deliverPushMessage", push | {"data": json.dumps(message)})
        (shown,) = eventually(lambda: worker.evaluate("shown"))
        assert (shown["title"], shown["body"]) == ("Du bist dran", "De Uitbrekers")
        assert http.get(urljoin(worker.url, shown["icon"])).is_success
        tools.send("ServiceWorker.deliverPushMessage", push | {"data": json.dumps(message | {"reason": "consent"})})
        eventually(lambda: worker.evaluate("shown.map(notice => notice.data)") == ["consent"])
        at_the_table = page.url
        page.goto("about:blank")
        renewed = service.inbox().subscription
        worker.evaluate(CHANGE_THE_SUBSCRIPTION, renewed)
        assert rows(server, "SELECT endpoint, language FROM subscriptions") == [(renewed["endpoint"], "de")]
        eventually(lambda: worker.evaluate(TOUCH_THE_NOTICE) or worker.evaluate("self.opened") == at_the_table)
        # A tab that shows the table to the room must not go to the seat, with its secrets.
        page.goto(f"{address}/")
        visitor.press("[data-key=television]")
        visitor.wait_for(".tv-lobby")
        worker.evaluate("self.opened = null")
        # However slow this machine is, the worker waits for the tab's answer.
        worker.evaluate("() => { self.setTimeout = () => {} }")
        worker.evaluate(TOUCH_THE_NOTICE)
        assert (worker.evaluate("self.opened"), page.url) == (at_the_table, f"{address}/#/tv")
        visitor.press("[data-key=home]")
        visitor.wait_for(".front")
        worker.evaluate(TOUCH_THE_NOTICE)
        expect(page).to_have_url(at_the_table)
        assert worker.evaluate("self.focused")

        page.wait_for_selector(".stage")
        visitor.press("[data-key=settings]")
        expect(page.locator(ABOUT)).to_contain_text("Dieses Gerät bekommt")
        visitor.press(SWITCH)
        until(page, "sessionStorage.serverKey", None)
        eventually(lambda: not rows(server, "SELECT * FROM subscriptions WHERE language = 'de'"))


def test_notices_move_over_from_the_service_worker_of_release_d135a90(visit, built_page, tmp_path):
    (built_page / "worker.js").touch()
    scopes = "navigator.serviceWorker.getRegistrations().then(all => all.map(({ scope }) => scope))"
    with PushService(tmp_path) as service, Server(tmp_path, "--push-host", service.host) as server:
        page = visit(url=f"{server.url}/healthz", scripts=DEVICE, stored={"notices": True}, **OFFLINE_PLAY).page
        page.evaluate("navigator.serviceWorker.register('web/worker.js').then(() => {})")
        granted = {"permission": "granted", "offered": json.dumps(service.inbox().subscription)}
        page.evaluate("granted => { Object.assign(sessionStorage, granted) }", granted)
        page.goto(server.url)
        eventually(lambda: rows(server, "SELECT language FROM subscriptions"))
        until(page, scopes, [f"{server.url}/"])


def test_the_page_can_be_installed_under_a_proxys_path(visit, server, tmp_path):
    with nginx(server, tmp_path) as address:
        page = visit(url=f"{address}/").page
        found = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert found["errors"] == []
        assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == f"{address}/"
        icons = {urljoin(found["url"], icon["src"]): icon["sizes"] for icon in json.loads(found["data"])["icons"]}
        assert page.evaluate("document.querySelector('[rel=apple-touch-icon]').href") in icons
        for icon, size in icons.items():
            assert "{}x{}".format(*Image.open(BytesIO(http.get(icon).content)).size) == size


@pytest.mark.parametrize(
    ("host", "script", "agent", "words"),
    [
        ("kitchen.test", "", None, "only over HTTPS"),
        ("127.0.0.1", "delete window.PushManager", None, "This browser offers no notices"),
        ("127.0.0.1", "delete window.PushManager", IPHONE, "Add to Home Screen.* private link"),
    ],
)
def test_the_setting_says_what_rules_notices_out(visit, server, host, script, agent, words):
    visitor = visit(by="touch", url=f"http://{host}:{server.port}", scripts=DEVICE, user_agent=agent)
    visitor.page.evaluate(script or "0")
    visitor.press("[data-key=settings]")
    expect(visitor.page.locator(ABOUT)).to_contain_text(re.compile(words))
    expect(visitor.page.locator(SWITCH)).to_be_disabled()


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("sessionStorage.answer = 'denied'", "blocked for this site"),
        ("sessionStorage.offered = ''", "could not reach its push service"),
        ("sessionStorage.offered = JSON.stringify(unlisted)", "sends nothing to this browser’s push service"),
    ],
)
def test_the_setting_says_why_asking_has_failed(visit, server, script, words):
    visitor = visit(scripts=DEVICE, **OFFLINE_PLAY)
    unlisted = {"endpoint": f"https://127.0.0.1:{server.port}/", "keys": {"p256dh": "A" * 87, "auth": "A" * 22}}
    visitor.page.evaluate(f"unlisted => {script}", unlisted)
    visitor.press("[data-key=settings]")
    visitor.press(SWITCH)
    expect(visitor.page.locator(".notices")).to_contain_text(words)
    expect(visitor.page.locator(SWITCH)).not_to_be_checked()


def test_an_installed_page_takes_a_pasted_link(visit, server):
    visitor = visit(scripts=DEVICE)
    page, link = visitor.page, f"{server.url}/#/table/{Table(server).opened['id']}"
    page.evaluate(f"() => {{ {INSTALLED} }}")
    visitor.press("[data-key=settings]")
    page.fill("[data-key=pasted]", "a word")
    visitor.press("[data-key=open-pasted]")
    expect(page.locator(".link-form")).to_contain_text("not a link to this site")
    assert audit(page) == []
    page.fill("[data-key=pasted]", f"Come and play: {link.replace('#', '?game=help#')} See you!")
    visitor.press("[data-key=open-pasted]")
    page.wait_for_selector(".stage")
