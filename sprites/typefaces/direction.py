"""Finds what is written from right to left in a line that goes from left to right.

The game's languages both go from left to right, so such a stretch is a name. Unlike in Unicode's general algorithm
it is kept apart from the sentence: a score after it stays after it, and a list of names keeps its order.
"""

import re
import unicodedata
from collections.abc import Iterator

# Over a line's kinds of letter: Right to left, Mark, Digit, what may lie Within a name, and an Ellipsis.
_STRETCH = re.compile("(R(?:[RMDW]*R)?[MD]*E?)|[^R]+")
_KINDS = {"R": "R", "AL": "R", "NSM": "M", "BN": "M", "EN": "D", "AN": "D", "WS": "W"}
_PUNCTUATION = dict.fromkeys("-.'’\"_،", "W") | {"…": "E"}


def pieces(line: str) -> Iterator[tuple[str, bool]]:
    """The line's pieces from left to right on the screen, each with whether it is read from the right."""
    kinds = "".join(_PUNCTUATION.get(each) or _KINDS.get(unicodedata.bidirectional(each), "L") for each in line)
    for stretch in _STRETCH.finditer(kinds):
        if not stretch[1]:
            yield line[stretch.start() : stretch.end()], False
            continue
        for part in reversed(list(re.compile("(D+)|[^D]+").finditer(kinds, *stretch.span()))):
            yield line[part.start() : part.end()], not part[1]  # a number is read from the left in any script
