"""Notes: a game as plain text, with a few headings and then its steps as people write them."""
