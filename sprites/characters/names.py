"""Somebody's name, in their character's colour."""

import pygame

from manni.play.company import Company
from sprites.characters.cast import drawing
from sprites.look import Look


def colour_of(company: Company, seat: int) -> str:
    return drawing(company.seating[seat].character).colour


def name_label(look: Look, company: Company, seat: int, size: int, width: int) -> pygame.Surface:
    return look.fitted(look.say(company.name(seat)), width, size, colour_of(company, seat), bold=True)
