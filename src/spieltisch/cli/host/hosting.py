"""Starts the server, and tells its host where it is."""

import logging
import re
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Mapping, Sequence
from dataclasses import replace
from ipaddress import IPv4Address

import psutil
import segno
import typer

from spieltisch.core.build import COMPILED
from spieltisch.server import serving
from spieltisch.server.settings import Settings
from spieltisch.server.tunnel import cloudflared

VIRTUAL_ADAPTER = re.compile(
    "^(docker|br-|bridge|veth|virbr|vbox|tun|utun|wg|zt)|vmnet|vmware|virtual|vpn|tailscale|wireguard|zerotier|hamachi",
    re.IGNORECASE,
)


def serve(settings: Settings, open_browser: bool) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    # uvicorn raises it again once it has stopped. Dying of it would skip the workers' clean-up.
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    host = settings.host
    for_phones = open_browser and host == "0.0.0.0"
    own = best_first(_adapters()) if for_phones else []
    if settings.share_key is not None:
        cloudflared.find_program()
        typer.echo("Opening a tunnel through Cloudflare ...", err=True)

    def on_ready(address: str, public: str | None) -> None:
        here = address.replace(host, "127.0.0.1") if for_phones else address
        typer.echo(f"Spieltisch is at {here} (Ctrl-C stops it; every game is saved).")
        if not COMPILED:
            typer.echo("The engine runs interpreted. It plays the same, but its bots think less than compiled ones.")
        if for_phones:
            _show_the_way([address.replace(host, each) for each in own])
        if public:
            _show_the_tunnel(public, f"{public}#/key/{settings.share_key}")
        if open_browser:
            threading.Thread(target=_open, args=[here], daemon=True).start()  # some browsers do not return

    serving.serve(replace(settings, shared_as=own[0] if own else None), on_ready)


def best_first(adapters: Mapping[str, Sequence[str]]) -> list[str]:
    """Of each adapter's addresses, those that a phone might reach. A home network's come before a container's.

    Windows may call a virtual adapter just "Ethernet 2". On those, this computer has the address that ends in 1.
    """
    ranked = [
        (bool(VIRTUAL_ADAPTER.search(name)), address.endswith(".1"), not address.startswith("192.168."), address)
        for name, addresses in adapters.items()
        for address in addresses
        if not (IPv4Address(address).is_loopback or IPv4Address(address).is_link_local)
    ]
    return [address for *_, address in sorted(ranked)]


def _adapters() -> dict[str, list[str]]:
    running = [name for name, facts in psutil.net_if_stats().items() if facts.isup]
    return {
        name: [each.address for each in addresses if each.family == socket.AF_INET]
        for name, addresses in psutil.net_if_addrs().items()
        if name in running
    }


def _show_the_way(addresses: list[str]) -> None:
    if not addresses:
        typer.echo("This computer seems to be on no network, so phones cannot reach it.")
        return
    typer.echo(f"Phones on this network can open {addresses[0]}")
    _show_code(addresses[0])
    others = f"try {' or '.join(addresses[1:])}, and " if addresses[1:] else ""
    typer.echo(f"If they cannot, {others}let the port through this computer's firewall.")


def _show_the_tunnel(address: str, with_key: str) -> None:
    typer.echo(f"On the internet it is at {address} until you stop it. Each start gets a new address.")
    typer.echo("To invite a friend, open a table and send its invite link.")
    typer.echo(f"Your own phone can open {with_key}")
    _show_code(with_key)
    typer.echo("Keep this link and its QR code to yourself: whoever has them can open tables here.")


def _show_code(address: str) -> None:
    segno.make_qr(address).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)


def _open(address: str) -> None:
    if not webbrowser.open(address):
        typer.echo("No browser could be opened: go to that address yourself.")
