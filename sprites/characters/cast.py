"""How each character is drawn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sprites.characters import fox, puffin
from sprites.characters.figure import Gaze, Mood, Piece
from sprites.theme import GOLD


class Drawing(NamedTuple):
    pieces: Callable[[Mood, Gaze, bool], Sequence[Piece]]  # for a mood, a gaze, and whether it is blinking
    faces: int  # as drawn: 1 to the right, -1 to the left
    colour: str  # of its name


DRAWINGS = {
    "lundi": Drawing(puffin.pieces, 1, "#ffa273"),
    "tofa": Drawing(fox.pieces, -1, "#8cc0ff"),
    "gold": Drawing(puffin.pieces, 1, GOLD),
    "green": Drawing(puffin.pieces, 1, "#a5e887"),
    "violet": Drawing(puffin.pieces, 1, "#dcb0ff"),
}


def drawing(character: str) -> Drawing:
    """A character from a later version has a stand-in."""
    return DRAWINGS.get(character) or DRAWINGS["violet"]
