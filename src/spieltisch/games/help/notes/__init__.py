"""Help! as it is written down at a real table."""
