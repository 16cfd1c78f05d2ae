"""Finds the characters. Each is one folder, which lies among the sprites because its art is drawn with their pen.

Only its TOML files are read from here, and nothing in it is imported.
"""

from functools import cache
from pathlib import Path

HOME = Path(__file__).parents[1] / "sprites" / "characters"


@cache
def found() -> dict[str, Path]:
    return {folder.name: folder for folder in HOME.iterdir() if (folder / "character.toml").is_file()}
