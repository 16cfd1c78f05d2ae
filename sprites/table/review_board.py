"""A position with every hand face up, and a line of the hand's moves."""

from collections.abc import Collection

import pygame

from manni.engine.cards import Card, in_deck_order
from manni.engine.hand import Hand
from manni.engine.moves import Choose, Move, Play, Swap
from manni.engine.rules import SEATS
from manni.engine.sorting import sort_hand
from manni.play.company import Company
from sprites import shapes, theme
from sprites.cards.card_images import Finish
from sprites.cards.spreads import spread, trick_spread
from sprites.characters.names import name_label
from sprites.look import BODY, SMALL, Look
from sprites.table import signs

CARD_WIDTH, TRICK_WIDTH = 66, 78
MOVE_HEIGHT = 77


def _cards_of(move: Move | None) -> tuple[Card, ...]:
    return (move.card,) if isinstance(move, Play) else move.cards if isinstance(move, Swap) else ()


def board(
    look: Look, width: int, hand: Hand, company: Company, order: str, coming: Move | None, better: Move | None
) -> pygame.Surface:
    """The hands, with the `coming` move and any `better` one picked out, beside the trick or the manni."""
    row_height, names, side = look.px(CARD_WIDTH * 1.56), look.grown(96, 0.6), look.px(3 * TRICK_WIDTH * 1.2 + 20)
    image = look.panel((width, len(SEATS) * row_height + look.px(16)), 14, theme.FELT_DARK, theme.FELT_DARK)
    # The others are shaded, for a gold edge alone is lost among so many cards.
    meant = {*_cards_of(coming), *_cards_of(better)}
    shaded = hand.held[hand.turn] if meant and hand.turn is not None else ()
    glowing = dict.fromkeys(shaded, Finish.SHADED) | dict.fromkeys(meant, Finish.GLOWING)
    for row, seat in enumerate(company.in_order):
        top = look.px(8) + row * row_height
        name = name_label(look, company, seat, SMALL + 2, names - look.px(4))
        taken = look.text(str(hand.winners.count(seat)), SMALL)
        tricks = shapes.beside([shapes.icon("crown", look.em(SMALL), theme.PAPER), taken], look.px(4))
        label = shapes.stacked([name, tricks], 0)
        image.blit(label, label.get_rect(center=(names // 2 + look.px(4), top + row_height // 2)))
        cards = sort_hand(hand.held[seat], order, hand.contract, hand.deal.cards[seat])
        if cards:
            image.blit(spread(look, cards, CARD_WIDTH, width - names - side, glowing), (names, top))

    parts = [signs.emblem(look, hand.contract, look.px(44))] if hand.contract else []
    trick = hand.trick if hand.trick.cards or not hand.tricks else hand.tricks[-1]
    if trick.cards and hand.contract:
        parts.append(trick_spread(look, trick, hand.contract, TRICK_WIDTH, company))
    elif hand.manni:
        rows = [hand.manni[start : start + 8] for start in range(0, len(hand.manni), 8)]
        parts += [spread(look, row, CARD_WIDTH - 14, side - look.px(20)) for row in rows]
        parts.append(look.text(look.say("table.manni"), SMALL, bold=True))
    aside = shapes.stacked(parts, look.px(2))
    image.blit(aside, aside.get_rect(center=(width - side // 2, image.get_height() // 2)))
    return image


def timeline(
    look: Look, width: int, moves: int, at: int, own: Collection[int], costly: Collection[int]
) -> pygame.Surface:
    """A dot for each move: larger for the player's decisions, a cross for a costly one, an arrow over the one shown."""
    image, margin = shapes.clear((width, look.px(40))), look.px(12)
    for index in range(moves + 1):
        x = margin + index * (width - 2 * margin) // moves
        if index in costly:
            mark = shapes.icon("cross", look.px(20), theme.CORAL)
        else:
            mark = shapes.icon("disc", look.px(13 if index in own else 7), theme.PAPER if index in own else theme.FADED)
        image.blit(mark, mark.get_rect(center=(x, look.px(29))))
        if index == at:
            arrow = shapes.icon("down", look.px(20), theme.GOLD)
            image.blit(arrow, arrow.get_rect(midtop=(x, 0)))
    return image


def move_picture(look: Look, label: str, move: Move, other: Move, room: int, colour: str) -> pygame.Surface:
    """The cards that it shares with the `other` are shaded, so that the difference stands out."""
    words = look.text(label, BODY, colour, bold=True)
    if cards := _cards_of(move):
        shared = dict.fromkeys(_cards_of(other), Finish.SHADED)
        shown = spread(look, in_deck_order(cards), 48, room - words.get_width() - look.px(10), shared)
    elif isinstance(move, Choose):
        shown = signs.emblem(look, move.contract, look.px(48))
    else:
        shown = look.text(look.say(f"exchange.{move}"), BODY)
    return shapes.beside([words, shown], look.px(8))
