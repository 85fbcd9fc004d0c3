"""Tables in memory, the sockets that follow them, and the news between processes."""
