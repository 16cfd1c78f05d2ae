"""Picture cards to press, as many to a row as their words leave room for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from scenes.widgets.column import GAP, Column, Control
from sprites.widgets.picture_card import SIDE_PICTURE, PictureCard

MOST_LINES = 4  # of small print under a picture; with more, the words go beside it


class Offer(NamedTuple):
    name: str  # of its control
    card: PictureCard
    press: Callable[[], object]
    spoken: str = ""  # in place of the line on the card, where that needs its picture


def add_cards(column: Column, offers: Sequence[Offer], art_height: int, across: int | None = None) -> list[Control]:
    """Each picture is `art_height` pixels high. The cards of the grid are all of one size."""
    look, cards = column.look, [offer.card for offer in offers]
    least = max(card.least_width(look) for card in cards)
    most = across or len(cards)
    across = _most_across(column, least, most, len(cards))
    beside = _width(column, min(3, most)) < least or _wordy(column, cards, across)
    if beside:
        across = _most_across(column, least + look.px(SIDE_PICTURE + 12), 2, len(cards))
    width = _width(column, across if beside or len(cards) > most else most)
    height = max(card.height(look, width, art_height, beside) for card in cards)
    controls = [
        Control(name, "", press, words=card.name, remark=spoken or card.line, chosen=card.chosen)
        for name, card, press, spoken in offers
    ]
    for start in range(0, len(controls), across):
        row = controls[start : start + across]
        column.place(height, row, [width] * len(row))
    for control, card in zip(controls, cards, strict=True):
        control.face, control.fellows = partial(card.face, look, art_height, beside), tuple(controls)
    return controls


def _width(column: Column, across: int) -> int:
    gap = column.look.px(GAP)
    return (column.width + gap) // across - gap


def _most_across(column: Column, least: int, most: int, count: int) -> int:
    """In rows that are as even as may be."""
    fitting = next((each for each in range(most, 1, -1) if _width(column, each) >= least), 1)
    return -(-count // -(-count // fitting))


def _wordy(column: Column, cards: Sequence[PictureCard], across: int) -> bool:
    look, width = column.look, _width(column, across)
    allowed = PictureCard("x", cards[0].art, "\n".join("x" * MOST_LINES)).height(look, width, 0, False)
    return any(card.height(look, width, 0, False) > allowed for card in cards)
