"""Reads steps as people write them: in their language, with names for seats, or as sentences of the log."""
