"""The commands for a host: `serve`, and those that look after its database."""
