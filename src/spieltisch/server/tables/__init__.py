"""What a table, a seat and a change are. Nothing here does I/O, or knows the rest of the server."""
