"""What no person does: bots, timers, searches and retention."""
