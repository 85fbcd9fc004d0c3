"""A friend in another town, through a stand-in for the tunnel."""

from playwright.sync_api import expect

from tests.browser.test_together import arrive, invite, play_together
from tests.browser.visitor import DESKTOP
from tests.support.server import Server
from tests.support.tunnel import PUBLIC, Tunnel


def test_the_hosts_invite_leads_through_the_tunnel_where_only_the_printed_link_opens_tables(
    visit, tmp_path, monkeypatch
):
    tunnel = Tunnel(tmp_path, monkeypatch)
    with Server(tmp_path, "--share") as server:
        host = visit(DESKTOP, url=server.url)
        link = invite(host, "help")
        assert link.startswith(f"{PUBLIC}?game=help#/join/")
        expect(host.page.locator(".caution")).to_have_count(0)
        guests = [arrive(visit, link.replace(PUBLIC, f"{tunnel.url}/"), name) for name in ("Bo", "Cem")]
        play_together(tunnel, [host, *guests])

        phone = visit(url=tunnel.url)
        phone.press("[data-key=start]")
        phone.wait_for("[data-key=server-key]")
        phone = visit(url=f"{tunnel.url}/#/key/{server.services.settings.share_key}")
        phone.page.wait_for_url(f"{tunnel.url}/#/")
        phone.press("[data-key=start]")
        phone.wait_for(".stage")
