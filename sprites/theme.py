"""The colours and the typefaces."""

import re
from functools import lru_cache
from importlib.resources import files

from sprites.typefaces.typeface import Typeface

BLACK = "#000000"
WHITE = "#ffffff"
NIGHT = "#0b1730"
PANEL = "#0e1f3d"
RAISED = "#1f3a68"
EDGE = "#41639c"
FELT_LIGHT = "#1f9486"
FELT_DARK = "#0c4f57"
PAPER = "#fbf5e6"
MIST = "#c3d2ee"
FADED = "#7c8fb3"
INK = "#17233b"
RED = "#d02f3c"
GOLD = "#ffc53d"
MINT = "#7fe8b8"
CORAL = "#ff9c8a"
SKY = "#8cc0ff"
WOOL = "#2a5cb8"

_DISPLAY_LETTERS = re.compile("[\n -~\xa1-\xac\xae\xb0-\xff–—‘’‚“”„•…€\u2212]*")


def font_path(bold: bool) -> str:
    return str(files("pygame_gui.data") / f"NotoSans-{'Bold' if bold else 'Regular'}.ttf")


@lru_cache(maxsize=32)
def font(size: int, bold: bool = False) -> Typeface:
    """The typeface at `size` pixels to the em."""
    return Typeface(font_path(bold), size, bold)


def font_for(text: str, size: int, bold: bool, display: bool) -> Typeface:
    """A text with a letter that the display typeface lacks is all set in the other: a mixture looks faulty."""
    return _display_font(size) if display and _DISPLAY_LETTERS.fullmatch(text) else font(size, bold or display)


@lru_cache(maxsize=16)
def _display_font(size: int) -> Typeface:
    return Typeface(str(files("sprites") / "typefaces" / "FredokaOne-Regular.ttf"), size, False)
