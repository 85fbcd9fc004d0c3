"""What the coach says about De Uitbrekers."""
