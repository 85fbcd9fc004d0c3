"""A PostgreSQL host that falls silent is given up for the next one in the list."""

import ctypes
import socket
import struct
import threading
from contextlib import ExitStack, suppress

import pytest

from spieltisch.server.storage.database import open_database
from tests.support.waiting import eventually

SO_ATTACH_FILTER = 26
KEEP_NOTHING = ctypes.create_string_buffer(struct.pack("HBBI", 0x06, 0, 0, 0))
"""A packet filter of Linux with one instruction: return 0."""


class Relay(ExitStack):
    """A second way to the database, which can drop every packet as a machine without power does."""

    def __init__(self, port):
        super().__init__()
        self._sockets = [self.enter_context(socket.create_server(("127.0.0.1", 0)))]
        self.port = self._sockets[0].getsockname()[1]
        threading.Thread(target=self._accept, args=[port], daemon=True).start()

    def fall_silent(self):
        assert len(self._sockets) > 1
        for each in self._sockets:
            each.setsockopt(socket.SOL_SOCKET, SO_ATTACH_FILTER, struct.pack("HP", 1, ctypes.addressof(KEEP_NOTHING)))

    def _accept(self, port):
        with suppress(OSError):
            while True:
                near = self.enter_context(self._sockets[0].accept()[0])
                far = self.enter_context(socket.create_connection(("127.0.0.1", port)))
                self._sockets.append(near)
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                target.sendall(data)


@pytest.mark.slow
def test_a_query_reaches_the_second_host_when_the_first_drops_all_packets(postgresql):
    postgresql.new_database("failover")
    with Relay(postgresql.port) as first:
        engine = open_database(f"postgresql://host@127.0.0.1:{first.port},127.0.0.1:{postgresql.port}/failover")
        ports = []

        def ask():
            with engine.connect() as connection:
                ports.append(connection.connection.driver_connection.info.port)

        ask()
        first.fall_silent()
        threading.Thread(target=ask, daemon=True).start()
        eventually(lambda: len(ports) == 2)
        assert ports == [first.port, postgresql.port]
        engine.dispose()
