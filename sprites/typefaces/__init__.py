"""The game's typeface, and those that stand in for it where a name has letters that it lacks."""
