"""Cues and music, synthesised by code."""

__all__: list[str] = []
