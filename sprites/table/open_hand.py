"""A rival's hand turned face up, for a review."""

import math
from collections.abc import Sequence
from dataclasses import replace

import pygame

from manni.engine.cards import Card
from manni.play.display import Place
from sprites import shapes
from sprites.cards import card_images
from sprites.cards.card_art import index_boxes
from sprites.table.layout import TableLayout

LEAST_WIDTH = 58


def open_hand(layout: TableLayout, place: Place, cards: Sequence[Card]) -> tuple[pygame.Surface, pygame.Rect]:
    """By its plate, in as many lines as it takes to show each rank and suit as large as the text."""
    look, plate, deck = layout.look, layout.plates[place], replace(layout.look.deck, large_index=True)
    width = max(look.px(LEAST_WIDTH), math.ceil(100 * look.capital_height / index_boxes(100, deck).suit.height))
    suit = index_boxes(width, deck).suit
    step, line = suit.right + look.px(2), suit.bottom + look.px(4)
    room = 2 * min(plate.centerx - layout.left, layout.right - plate.centerx) + look.px(24)
    lines = math.ceil(len(cards) / (1 + (room - width) // step))
    across = math.ceil(len(cards) / lines)
    image = shapes.clear((width + step * (across - 1), line * lines + look.px(18) * (lines == 1)))
    for index, card in enumerate(cards):
        image.blit(card_images.bare(card, width, deck), (index % across * step, index // across * line))
    above = lines == 1 and not layout.plates_high
    return image, image.get_rect(midbottom=plate.midtop) if above else image.get_rect(midtop=plate.midbottom)
