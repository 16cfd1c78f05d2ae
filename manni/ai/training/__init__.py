"""Trains the network by self-play: `python -m manni.ai.training`. The game itself never imports this package."""

__all__: list[str] = []
