"""The player's folder on this computer."""
