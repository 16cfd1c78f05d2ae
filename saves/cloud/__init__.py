"""The game's side of the optional account. Standard library only."""

__all__: list[str] = []
