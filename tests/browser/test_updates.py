"""An update never mixes two releases, strands a tab or loses a game, wherever its download stops."""

import pytest
from playwright.sync_api import expect

from tests.browser import on_device
from tests.browser.on_device import OFFLINE_PLAY, READY
from tests.browser.test_offline import with_the_engine
from tests.browser.test_releases import LOOK_AT_THE_TAB
from tests.browser.test_static_site import MY_TURN, at_my_turn, make_a_move, my_steps
from tests.browser.visitor import RESULT, SHORT
from tests.support.static_host import become_next_release
from tests.support.waiting import eventually

UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state))
        await new Promise((changed) => { installing.onstatechange = changed });
}"""


def release_of(page):
    return page.locator("html").get_attribute("data-release")


@pytest.mark.slow
def test_a_first_download_that_is_cut_off_keeps_nothing_broken_and_is_finished_later(visit, host):
    host.cut_off_halfway("numpy-")
    visitor = visit(url=host.url, **OFFLINE_PLAY)
    page = visitor.page
    expect(page.locator(".offline [role=alert]")).to_contain_text("has not finished")
    assert not visitor.sees(READY)
    assert sorted(name.split("-")[0] for name in on_device.kept_files(page) if ".pack" in name) == ["game", "python"]
    host.mend()
    visitor.wait_for(READY)
    assert sum("python-" in path for path in host.requests) == 1


@pytest.mark.slow
def test_a_pack_that_has_arrived_damaged_is_not_kept(visit, host):
    [pack] = host.folder.rglob("solver-*.pack")
    whole = pack.read_bytes()
    pack.write_bytes(whole[: len(whole) // 2])  # as while it is being uploaded
    visitor = visit(url=host.url, **OFFLINE_PLAY)
    expect(visitor.page.locator(".offline [role=alert]")).to_contain_text("has not finished")
    assert pack.name not in on_device.kept_files(visitor.page)
    pack.write_bytes(whole)
    visitor.wait_for(READY)


def test_an_upgrade_in_mid_game_counts_only_once_it_has_arrived_whole(visit, host):
    visitor = at_my_turn(visit, host)
    page, old = visitor.page, release_of(visitor.page)
    visitor.wait_for(READY)
    make_a_move(visitor)

    new = become_next_release(host.folder)
    host.cut_off_halfway("game-")
    page.evaluate(UPDATE)
    assert host.is_halfway.is_set()
    host.is_up = False
    page.reload()
    assert release_of(page) == old
    visitor.play_until(MY_TURN)
    make_a_move(visitor)
    steps = my_steps(visitor)

    host.mend()
    host.is_up = True
    page.evaluate(LOOK_AT_THE_TAB)
    expect(page.locator("html")).to_have_attribute("data-release", new)
    eventually(lambda: [name for name in on_device.kept_files(page) if old in name] == [f"?release={new}"])
    assert {"-next" in name for name in on_device.kept_files(page) if name.endswith(".js")} == {True}
    assert sum("python-" in path for path in host.requests) == 1
    host.stop()
    page.reload()
    assert my_steps(visitor) == steps
    visitor.play_until(RESULT)


@pytest.mark.slow
def test_a_tab_that_must_not_reload_yet_keeps_its_own_release_whole(visit, host):
    visitor = at_my_turn(visit, host)
    page, old = visitor.page, release_of(visitor.page)
    visitor.wait_for(READY)
    visitor.press("[data-key=fill]")  # a bet in the making holds a reload off

    new = become_next_release(host.folder)
    page.evaluate(UPDATE)
    page.evaluate(LOOK_AT_THE_TAB)
    other = visitor.open_tab(host.url)
    other.wait_for(READY)
    other.settle()
    assert (release_of(page), release_of(other.page)) == (old, new)

    host.stop()
    [worker] = page.workers
    with worker.expect_event("close"):
        worker.evaluate("() => { setTimeout(close) }")
    assert on_device.run_python(page, "1 + 1") == 2
    assert "-next" not in page.workers[0].url
    visitor.press("[data-key=bet]")
    expect(page.locator("html")).to_have_attribute("data-release", new)
    visitor.play_until("[data-key=my-bet]")


@pytest.mark.slow
def test_a_servers_new_release_brings_its_engine_along(visit, built_page, server):
    server.restart()
    visitor = with_the_engine(visit)
    page = visitor.page
    server.kill()
    visitor.start("uitbrekers", **SHORT["uitbrekers"])
    visitor.play_until("[data-key=my-bet]")
    visitor.play_until(MY_TURN)

    new = become_next_release(built_page)
    server.start()
    page.evaluate(LOOK_AT_THE_TAB)
    expect(page.locator("html")).to_have_attribute("data-release", new)
    server.kill()
    page.reload()
    assert release_of(page) == new
    visitor.play_until(RESULT)
