"""A game as a JSON record."""
