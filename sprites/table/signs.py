"""The signs over the table: the contract's banner, prompts, notes and speech bubbles."""

from functools import lru_cache

import pygame

from manni.engine.moves import Contract
from sprites import shapes, svg, theme
from sprites.cards.card_art import suit_colour
from sprites.cards.suits import suit_icon
from sprites.look import BODY, SMALL, STRONG, Look


def emblem(look: Look, contract: Contract, size: int) -> pygame.Surface:
    """The trump suit, a crown for grand or a falling arrow for nóló, on a paper disc."""
    inner = round(size * 0.58)
    if contract.trump:
        sign = suit_icon(contract.trump, inner, suit_colour(contract.trump, look.deck))
    else:
        sign = shapes.icon("fall" if contract.nolo else "crown", inner, theme.INK)
    return shapes.on_disc(sign, size, theme.PAPER)


def banner(look: Look, contract: Contract | None, title: str, detail: str) -> pygame.Surface:
    parts = [look.text(title, STRONG, bold=True)]
    if contract:
        parts.insert(0, emblem(look, contract, look.line(STRONG) + look.px(10)))
    if detail:
        parts += [shapes.clear((look.px(2), 1)), look.text(detail, BODY, look.soft_ink)]
    row = shapes.beside([*parts, shapes.clear((1, look.line(STRONG) + look.px(10)))], look.px(12))
    return look.framed(row, (10 if contract else 22, 6), 40)


def prompt(look: Look, text: str, width: int, sign: Contract | None, edge: str | None) -> pygame.Surface:
    emblems = [emblem(look, sign, look.line(BODY))] if sign else []
    room = width - 2 * look.px(18) - sum(each.get_width() + look.px(10) for each in emblems)
    words = look.text(text, BODY, bold=True, width=room, centred=True)
    return look.framed(shapes.beside([words, *emblems], look.px(10)), edge=edge)


def note(look: Look, text: str, footnote: str = "") -> pygame.Surface:
    """Something longer to read, on paper."""
    width = look.grown(540, 1.2)
    lines = [look.text(text, BODY, theme.INK, width=width, centred=True)]
    if footnote:
        lines.append(look.text(footnote, BODY, theme.RAISED, bold=True, width=width, centred=True))
    return look.framed(shapes.stacked(lines, look.px(4)), (20, 10), 16, theme.PAPER, theme.INK)


def caption(look: Look, text: str, width: int) -> pygame.Surface:
    return look.framed(look.text(text, SMALL, look.soft_ink, width=width), (10, 3), 12, edge=theme.RAISED)


def bubble(look: Look, text: str, points_left: bool) -> pygame.Surface:
    words = look.text(text, BODY, theme.INK, bold=True, width=look.grown(250, 1), centred=True)
    body = look.framed(words, (16, 9), 16, theme.PAPER, theme.INK)
    tail = svg.render(
        f'<path d="M14-1L2 23L40-1" fill="{theme.PAPER}"/>'
        f'<path d="M14 2L2 23L36 2" fill="none" stroke="{theme.INK}" stroke-width="2" stroke-linejoin="round"/>',
        (0, -1, 42, 26),
        look.scale,
    )
    image = shapes.clear((body.get_width(), body.get_height() + look.px(22)))
    image.blit(body, (0, 0))
    left = look.px(10) if points_left else body.get_width() - tail.get_width() - look.px(10)
    image.blit(pygame.transform.flip(tail, not points_left, False), (left, body.get_height() - look.px(4)))
    return image


def typed(look: Look, text: str, size: tuple[int, int], caret: bool = False) -> pygame.Surface:
    """A box with typed text in it: as much of the end as fits."""
    box, margin = look.panel(size, 8, theme.PAPER, theme.PAPER), look.px(12)
    words = look.text(text, BODY, theme.INK, bold=True)
    place = words.get_rect(center=box.get_rect().center)
    place.right = min(place.right, size[0] - margin)
    box.set_clip(box.get_rect().inflate(-margin, 0))
    box.blit(words, place)
    box.set_clip(None)
    if caret:
        box.fill(theme.RED, (place.right + look.px(2), place.top, max(2, look.px(2)), place.height))
    return box


@lru_cache(maxsize=8)
def badge(look: Look, name: str, fill: str) -> pygame.Surface:
    """A mark to pin on a card."""
    return shapes.on_disc(shapes.icon(name, look.px(19), theme.INK), look.px(38), fill, theme.INK)
