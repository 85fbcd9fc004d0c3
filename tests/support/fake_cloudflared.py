"""A script that stands in for `cloudflared` and for Cloudflare, on loopback. tests/support/tunnel.py installs it.

It logs as a quick tunnel does, and forwards requests and WebSockets with Cloudflare's headers. A test names the guest's
address in the header Test-Guest.
"""

import argparse
import asyncio
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

ADDRESS = "https://four-made-up-words.trycloudflare.com"


def log(level, words):
    print(f"2026-01-01T12:00:00Z {level} {words}", file=sys.stderr, flush=True)


def with_cloudflares_headers(head):
    request, *lines = head.decode("latin-1").strip().split("\r\n")
    headers = {name.lower(): value.strip() for name, _, value in (line.partition(":") for line in lines)}
    guest = headers.pop("test-guest", "192.0.2.1")
    headers["x-forwarded-for"] = ",".join(filter(None, [headers.get("x-forwarded-for"), guest]))
    headers |= {"cf-connecting-ip": guest, "x-forwarded-proto": "https"}
    if "upgrade" not in headers:
        headers["connection"] = "close"  # only a connection's first request gets the headers
    return "\r\n".join([request, *(f"{name}: {value}" for name, value in headers.items()), "", ""]).encode("latin-1")


async def copy(source, target):
    with suppress(ConnectionError):
        while data := await source.read(65536):
            target.write(data)
    target.close()


async def run(origin, behaviour, notes):
    async def forward(from_guest, to_guest):
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            head = await from_guest.readuntil(b"\r\n\r\n")
            from_server, to_server = await asyncio.open_connection(origin.hostname, origin.port)
            to_server.write(with_cloudflares_headers(head))
            await asyncio.gather(copy(from_guest, to_server), copy(from_server, to_guest))
        to_guest.close()

    edge = await asyncio.start_server(forward, "127.0.0.1", 0)
    port = edge.sockets[0].getsockname()[1]
    Path(f"{notes}.part").write_text(json.dumps({"pid": os.getpid(), "port": port, "origin": origin.geturl()}))
    Path(f"{notes}.part").replace(notes)
    log("INF", "Its terms are at https://www.cloudflare.com/website-terms/")
    if behaviour == "offline":
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    if behaviour != "silent":
        for line in (f"+{'-' * 64}+", f"|  {ADDRESS:60}  |", f"+{'-' * 64}+"):
            log("INF", line)
    if behaviour == "blocked":
        log("ERR", "Failed to dial a quic connection")
    if behaviour == "working":
        log("INF", "Registered tunnel connection connIndex=0 location=ams01 protocol=quic")
        for _ in range(2000):  # more than a pipe holds
            log("INF", "routine " * 10)
    await edge.serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("behaviour", choices=["working", "offline", "silent", "blocked"])
    parser.add_argument("notes")
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true", required=True)
    for flag in ("--url", "--config", "--protocol", "--proxy-keepalive-timeout"):
        parser.add_argument(flag, required=True)
    given = parser.parse_args()
    if os.environ.get("TUNNEL_NAME"):
        sys.exit("A named tunnel needs an account.")
    if not Path(given.config).read_text():
        log("ERR", f"Configuration file {given.config} was empty")
    asyncio.run(run(urlsplit(given.url), given.behaviour, given.notes))
