"""Who plays: credentials, groups and their members, talk, and whom to notify. Nothing here does I/O."""
