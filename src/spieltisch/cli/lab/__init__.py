"""The commands for the lab: `arena`, `study` and `dataset`."""
