"""Keeping games and settings. Only code lives here; the data is in the player's folder."""

__all__: list[str] = []
