"""Which addresses notices may go to. These reach the pure function only, never a server."""

import pytest

from spieltisch.server.push_addresses import service_of
from spieltisch.server.settings import CannotStart, Settings

LISTED = Settings.from_flags(push_host=["Push.example.org:8443", "own.example.org:443"]).push_hosts


@pytest.mark.parametrize(
    "address",
    [
        "https://fcm.googleapis.com/fcm/send/a-b_c:APA91",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAA=",
        "https://web.push.apple.com/QGx",
        "https://wns2-par02p.notify.windows.com/w/?token=BQ%2bx%3d",
        "https://push.example.org:8443/a",
        "https://own.example.org/a",
    ],
)
def test_a_known_or_listed_service_is_taken(address):
    assert service_of(address, LISTED) == address.split("/")[2]


def test_nothing_else_is():
    strangers = [
        *["", "fcm.googleapis.com/a", "http://fcm.googleapis.com/a", " https://fcm.googleapis.com/a"],
        *["https://fcm.googleapis.com:8443/a", "https://push.example.org/a", "https://push.example.org:84430/a"],
        *["https://fcm.googleapis.com@example.org/a", "https://user@fcm.googleapis.com/a"],
        *["https://fcm.googleapis.com.example.org/a", "https://xfcm.googleapis.com/a", "https://fcm.googleapis.com./a"],
        *["https://storage.googleapis.com/a", "https://notpush.apple.com/a", "https://.push.apple.com/a"],
        *["https://example.org\\.push.apple.com/a", "https://fcm.googleapis.com\\@example.org/a"],
        *["https://example.org/.push.apple.com/a", "https://example.org#.push.apple.com/a"],
        *["https://example.org?.push.apple.com/a", "https://example.org%2f.push.apple.com/a"],
        *["https://fcm.googleapis.com/a\n", "https://fcm.googleapis.com/a b", "https://fcm\u3002googleapis.com/a"],
        *["https://fcm.googleapis.com/a\\b", "https://127.0.0.1/a", "https://[::1]/a", "https://a.own.example.org/a"],
    ]
    assert [address for address in strangers if service_of(address, LISTED)] == []


@pytest.mark.parametrize(
    ("hosts", "contact", "flag"),
    [(["https://push.example.org"], None, "host"), (["*.example.org"], None, "host"), ([], "me", "contact")],
)
def test_a_flag_that_makes_no_sense_is_named(hosts, contact, flag):
    with pytest.raises(CannotStart, match=f"--push-{flag} takes"):
        Settings.from_flags(push_host=hosts, push_contact=contact)
