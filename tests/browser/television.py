"""A television, and what the people on the sofa can read on it."""

import json

from tests.browser.visitor import Visitor
from tests.server.client import body

HD = {"width": 1280, "height": 720}
CODE = ".tv-code b"


def on_the_network(server):
    """The server under a name that is not "localhost", as phones would reach it."""
    return server.url.replace("127.0.0.1", "kitchen.test")


def code_on(television: Visitor):
    television.wait_for(CODE)
    return television.page.locator(CODE).inner_text()


def attach(television, evening):
    """The evening's first person enters the television's code."""
    body(evening.people[0].ask("POST", f"{evening.path}/screens", code=code_on(television)))


def link_on(television):
    """What its QR code holds."""
    television.wait_for(".qr path")
    return television.page.locator(".qr").get_attribute("data-link")


def invite_on(television):
    """The table's id and its invite, which the QR code in the lobby holds."""
    television.wait_for(".tv-without-scanning")
    kept = television.stored("screenInvite")
    return kept["table"], kept["invite"]


class Wire:
    """All that a page sends and gets about tables, groups and screens. Pass `listen` to `visit` as `before`."""

    def __init__(self):
        self.sent, self.received = [], []

    def listen(self, page):
        page.on("websocket", self._listen_to_socket)
        page.on("request", self._note)

    def _listen_to_socket(self, socket):
        socket.on("framesent", lambda frame: self.sent.append(frame))
        socket.on("framereceived", lambda frame: self.received.append(json.loads(frame)))

    def _note(self, request):
        route = request.url.partition("/api/")[2]
        if route.startswith(("tables", "groups", "screen", "me/")):
            self.sent.append(f"{route} {request.headers} {request.post_data}")
