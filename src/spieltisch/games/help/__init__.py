"""Help!, a card game by Kim Vandenbroucke. Rule numbers such as H10 refer to docs/play/help.md."""
