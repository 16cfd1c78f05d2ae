"""How each character is drawn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sprites.characters import fox, puffin
from sprites.characters.figure import Gaze, Mood, Piece, Wool
from sprites.theme import GOLD


class Drawing(NamedTuple):
    pieces: Callable[[Mood, Gaze, bool], Sequence[Piece]]  # for a mood, a gaze, and whether it is blinking
    faces: int  # as drawn: 1 to the right, -1 to the left
    colour: str  # of its name
    wool: Wool


def _snow_person(character: str, colour: str, wool: Wool) -> Drawing:
    def pieces(mood: Mood, gaze: Gaze, blinking: bool) -> Sequence[Piece]:
        from sprites.characters import snowfolk  # The title screen has no need of them.

        return snowfolk.pieces(character, wool, mood, gaze, blinking)

    return Drawing(pieces, 1, colour, wool)


DRAWINGS = {
    "lundi": Drawing(puffin.pieces, 1, "#ffa273", puffin.WOOL),
    "tofa": Drawing(fox.pieces, -1, "#8cc0ff", fox.WOOL),
    "gold": _snow_person("gold", GOLD, Wool("#f2b226", "#b9791a", "#4a2c1a")),
    "green": _snow_person("green", "#a5e887", Wool("#58b24c", "#337d3a", "#16382a")),
    "violet": _snow_person("violet", "#dcb0ff", Wool("#9a62dc", "#683ca6", "#2c1a55")),
}


def drawing(character: str) -> Drawing:
    """A character from a later version has a stand-in."""
    return DRAWINGS.get(character) or DRAWINGS["violet"]
