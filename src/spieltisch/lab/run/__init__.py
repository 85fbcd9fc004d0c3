"""Plans games, plays them in worker processes or on a cluster, and adds up what they count."""
