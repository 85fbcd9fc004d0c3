"""The outside of a challenge's text, `GAME/CODE`. It is the same in every format, so any release can check a link.

The code is base 32, because chats take `_` and `-` for markup or for the end of a link. It holds a length, a checksum
and so many bytes. The length tells a cut link from a damaged one, and lets us ignore whatever follows the link.
"""

import base64
import re
import struct
import zlib

from spieltisch.tables.refusals import BadRequest

LONGEST_LINK = 1800
"""In characters. With the page's address before it, a link then fits a chat message of 2,000."""
LONGEST_PASTE = 4 * LONGEST_LINK

_HEAD = struct.Struct(">HI")
_GAME = re.compile(r"[a-z0-9_-]{1,40}")
_NO_CODE = re.compile(r"%[0-9a-f]{2}|[^a-z2-7]")


def sealed(game: str, content: bytes) -> str:
    data = _HEAD.pack(len(content), _checksum(game, content)) + content
    text = f"{game}/{base64.b32encode(data).decode().rstrip('=').lower()}"
    if len(text) > LONGEST_LINK:
        raise too_long()
    return text


def unsealed(text: str) -> tuple[str, bytes]:
    """The game's name and the content. Line breaks, quote marks and capitals that a mail has added do no harm."""
    if len(text) > LONGEST_PASTE:
        raise damaged()
    game, _, code = text.strip().lower().partition("/")
    code = _NO_CODE.sub("", code)[:LONGEST_LINK]
    data = base64.b32decode(code + "a" * (-len(code) % 8), casefold=True)[: len(code) * 5 // 8]
    if len(data) < _HEAD.size:
        raise _cut()
    length, checksum = _HEAD.unpack_from(data)
    content = data[_HEAD.size :][:length]
    if len(content) < length <= LONGEST_LINK * 5 // 8:
        raise _cut()
    if len(content) != length or not _GAME.fullmatch(game) or checksum != _checksum(game, content):
        raise damaged()
    return game, content


def damaged() -> BadRequest:
    return BadRequest("This challenge's link has been changed on its way.", "challenge_damaged")


def too_long() -> BadRequest:
    return BadRequest("This game is too long to fit into a link.", "challenge_too_long")


def _cut() -> BadRequest:
    return BadRequest("A part of this challenge's link is missing.", "challenge_cut")


def _checksum(game: str, content: bytes) -> int:
    return zlib.crc32(f"{game}/".encode() + content)
