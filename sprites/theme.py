"""The colours and the typeface."""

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


def font_path(bold: bool) -> str:
    return str(files("pygame_gui.data") / f"NotoSans-{'Bold' if bold else 'Regular'}.ttf")


@lru_cache(maxsize=32)
def font(size: int, bold: bool = False) -> Typeface:
    """The typeface at `size` pixels to the em."""
    return Typeface(font_path(bold), size, bold)
