"""A new table with its new group, ready to be stored."""

from typing import NamedTuple

from spieltisch.server.people.credentials import Credential, Device, hash_of, new_secret, secrets_from
from spieltisch.server.people.group import Member
from spieltisch.server.sources import SOURCES
from spieltisch.server.storage.group_rows import Founding
from spieltisch.tables import seating
from spieltisch.tables.table import Table


class Opening(NamedTuple):
    """Only the hashes of the tokens and the invite are stored."""

    table: Table
    founding: Founding
    tokens: list[str | None]
    invite: str | None


def opening_for(
    request: seating.WantedTable, device: Device | None = None, seed: str | None = None, is_finished: bool = False
) -> Opening:
    """The named seats go to the device's person. Without a device, each gets a token of its own.

    The same `seed` gives the same id, tokens and invite. It has no bearing on the game's chance.
    """
    secrets = secrets_from(seed)
    tokens = [next(secrets) if wanted.name and not device else None for wanted in request.seats]
    invite = next(secrets) if any(not wanted.name and wanted.bot is None for wanted in request.seats) else None
    table = seating.new_table(request, next(secrets), new_secret(), SOURCES, is_finished)
    hosts: dict[Member, Credential] = {
        Member.at(seat, seat.member): credential
        for seat, token in zip(table.seats, tokens, strict=False)  # a daily game adds its bots after the person
        if seat.member and (credential := device or token)
    }
    return Opening(table, Founding(table.group, invite and hash_of(invite), hosts), tokens, invite)
