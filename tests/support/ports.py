"""Ports of the loopback address."""

import socket
import sys
from contextlib import contextmanager


@contextmanager
def reserved_port():
    """A free port for a server. Linux gives it to nobody else meanwhile, even while that server is down."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        port = holder.getsockname()[1]
        if sys.platform != "linux":  # other systems would keep the server out as well
            holder.close()
        yield port
