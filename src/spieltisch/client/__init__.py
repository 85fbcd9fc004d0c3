"""Seats a bot at a server's table, through the HTTP API."""

from spieltisch.client.errors import CannotPlay
from spieltisch.client.guest import join

__all__ = ["CannotPlay", "join"]
