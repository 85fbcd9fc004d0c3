"""What turns the source into a package: the engine's machine code, and the page."""
