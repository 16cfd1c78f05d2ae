"""The five places of the championship, one to a file. None is imported until it is visited.

The origin is the middle of the table's far edge. Landmarks stand where nothing hides them: within 320 units of the
middle, between the two characters, and at most 150 units up, under the banner. Wide windows show 1,600 to a side.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sprites.scenery.places.painting import Vista


def vista(place: str) -> "Vista":
    drawn: Vista = import_module(f"{__name__}.{place}").vista()
    return drawn
