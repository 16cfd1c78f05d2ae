"""Drawings: SVG files, and the code for those that are posed or must fit the window."""

__all__: list[str] = []
