"""The games in the tools of reinforcement learning and game research. Each module needs the extra of its name."""
