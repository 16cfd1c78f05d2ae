"""Somebody's portrait, as the face of a button."""

import pygame

from sprites import shapes, theme
from sprites.characters.avatar_art import portrait
from sprites.characters.cast import drawing
from sprites.characters.names import name_within
from sprites.look import BODY, SMALL, Look


def seat_tile_height(look: Look) -> int:
    return max(look.px(90), look.line(BODY) + look.line(SMALL) + look.px(22))


def seat_tile(
    look: Look, size: tuple[int, int], character: str, name: str, detail: str, faint: bool = False
) -> pygame.Surface:
    """The portrait, with two lines beside it. A `faint` one is only a shadow, for an empty seat."""
    tile = _ground(look, size)
    face = portrait(character, min(size[1] - look.px(4), look.px(72)))
    if faint:
        face = pygame.mask.from_surface(face).to_surface(setcolor=theme.RAISED, unsetcolor=(0, 0, 0, 0))
    tile.blit(face, face.get_rect(bottomleft=(look.px(4), size[1])))
    left = face.width + look.px(8)
    room = size[0] - left - look.px(6)
    lines = [
        name_within(look, name, room, BODY, drawing(character).colour),
        look.fitted(detail, room, SMALL, look.soft_ink),
    ]
    top = (size[1] - sum(line.height for line in lines)) // 2
    tile.blits([(lines[0], (left, top)), (lines[1], (left, top + lines[0].height))])
    return tile


def choice_tile(look: Look, size: tuple[int, int], character: str, name: str, chosen: bool) -> pygame.Surface:
    """A large portrait over a name, ticked if it is the one chosen."""
    tile, words = (
        _ground(look, size),
        look.fitted(name, size[0] - look.px(12), BODY, drawing(character).colour, bold=True),
    )
    face = portrait(character, size[1] - words.height - look.px(16))
    tile.blit(face, face.get_rect(midtop=(size[0] // 2, look.px(6))))
    tile.blit(words, words.get_rect(midbottom=(size[0] // 2, size[1] - look.px(4))))
    if chosen:
        tick = shapes.on_disc(shapes.icon("tick", look.px(18), theme.INK), look.px(34), theme.MINT)
        tile.blit(tick, tick.get_rect(topright=(size[0] - look.px(8), look.px(8))))
    return tile


def _ground(look: Look, size: tuple[int, int]) -> pygame.Surface:
    fill = theme.BLACK if look.high_contrast else theme.NIGHT
    return look.panel(size, 10, fill, fill)
