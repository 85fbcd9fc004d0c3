"""De Uitbrekers, a race and betting game by Hajo Bücken. Rule numbers such as U12 refer to docs/play/uitbrekers.md."""
