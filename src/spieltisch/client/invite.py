"""An invite link, as people paste it."""

import re
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

from spieltisch.client.errors import CannotPlay

EXAMPLE = "http://HOST/#/join/TABLE/INVITE"
SITE = re.compile(r"(https?://(?:(?!%23)[!$-;=@-~])+)(?:\?[^\s#]*)?(?:#|%23)/", re.IGNORECASE)
"""Up to the page's own address. A query is what a tracker has added."""
INVITE = re.compile(r"join/([\w-]+)/([\w-]+)", re.ASCII)
"""No id has any other character, so whatever follows is a chat's punctuation."""


@dataclass(frozen=True)
class Invite:
    site: str
    table: str
    secret: str

    @classmethod
    def read(cls, text: str) -> Self:
        """A refusal does not repeat the text, which may be a private link."""
        site = SITE.search(text)
        if not site or not _has_host(site[1]):
            raise CannotPlay(f"That is no invite link. Give the whole of it, in quotes: '{EXAMPLE}'", "bad_link")
        if found := INVITE.match(text, site.end()):
            return cls(urlsplit(site[1]).geturl().removesuffix("index.html").rstrip("/"), found[1], found[2])
        if text.startswith("join", site.end()):
            raise CannotPlay(f"That link is cut short. An invite reads {EXAMPLE}", "bad_link")
        cure = "Open a table with friends, and copy the link in its lobby."
        raise CannotPlay(f"That link is no invite to a table. {cure}", "bad_link")


def _has_host(site: str) -> bool:
    try:
        parts = urlsplit(site)
        return bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
