"""A font that measures and draws any text."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import pygame

if TYPE_CHECKING:
    from sprites.typefaces.fallback import TextRun

# All that the game's own texts use. Only other text costs a look at the fallbacks.
_PLAIN = re.compile("[ -~\xa0-\u017f\u2010-\u2027\u20ac\u2212]*")


@lru_cache(maxsize=4096)
def _measured(font: pygame.font.Font, text: str) -> tuple[int, int]:
    """Wrapping measures each line word by word, and again for every layout."""
    return pygame.font.Font.size(font, text)


class Typeface(pygame.font.Font):
    def __init__(self, path: str, em: int, bold: bool) -> None:
        super().__init__(path, em)
        self._face = path, em, bold

    def size(self, text: Any, /) -> tuple[int, int]:
        if _PLAIN.fullmatch(text):
            return _measured(self, text)
        return sum(run.width for run in self._runs(text)), self.get_height()

    def render(self, text: Any, antialias: bool, color: Any, *rest: Any, **options: Any) -> pygame.Surface:
        if _PLAIN.fullmatch(text):
            return super().render(text, antialias, color, *rest, **options)
        line, left = pygame.Surface(self.size(text), pygame.SRCALPHA), 0
        for run in self._runs(text):
            run.draw(line, left, self.get_ascent(), color)
            left += run.width
        return line

    def _runs(self, text: str) -> "list[TextRun]":
        from sprites.typefaces.fallback import set_in_runs

        return set_in_runs(text, *self._face)
