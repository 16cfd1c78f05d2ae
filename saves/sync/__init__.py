"""The game's side of the optional account."""
