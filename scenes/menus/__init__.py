"""The title screen, and the pages that lead to a game."""
