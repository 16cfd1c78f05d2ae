"""A seat's plate: its name, its tricks against the quota, and its score."""

import pygame

from manni.engine.view import View
from sprites import shapes, theme
from sprites.look import SMALL, STRONG, Look
from sprites.widgets import lettering


def number(value: float, signed: bool = False) -> str:
    """With a minus that cannot be missed, and with a plus if `signed`."""
    return f"{value:+}".replace("-", lettering.MINUS) if value < 0 or (signed and value) else str(value)


def plate(look: Look, view: View, seat: int, size: tuple[int, int], on_turn: bool, known: bool) -> pygame.Surface:
    """`known` is false while the contract is still to be shown."""
    px, sheet, colour = look.px, view.sheet, theme.SEAT_COLOURS[seat]
    image = look.panel(size, edge=theme.GOLD, line=4) if on_turn else look.panel(size)
    row = pygame.Rect(px(16), px(11), size[0] - px(32), look.line(STRONG))

    name = [look.text(look.say(f"seat.{seat}"), STRONG, colour, bold=True)]
    if on_turn:
        name.insert(0, shapes.icon("right", px(18), theme.GOLD))
    image.blit(shapes.beside(name, px(4)), row)
    score = look.text(number(sheet.scores[seat]), STRONG, bold=True)
    roomy = look.text_scale < 1.5
    if view.rules.variant.races_on_points_won and roomy:
        score = shapes.beside([look.text(look.say("plate.net"), SMALL, look.soft_ink), score], px(6))
    image.blit(score, score.get_rect(topright=row.topright))

    row = pygame.Rect(row.left, row.bottom, row.width, look.line(SMALL))
    if known and view.quotas:
        taken, quota = view.tricks_taken[seat], view.quotas[seat]
        words = look.say("plate.tricks", taken=taken, quota=quota) if roomy else f"{taken}/{quota}"
        count = look.text(words, SMALL, look.soft_ink)
        image.blit(count, count.get_rect(topright=row.topright))
        _draw_pips(look, image, row.move_to(width=row.width - count.get_width() - px(8)), taken, quota, view.nolo)

    row.top = row.bottom
    if target := view.rules.target:
        key = "plate.won" if view.rules.variant.races_on_points_won else "plate.race"
        race = look.text(look.say(key, points=number(sheet.race[seat]), target=target), SMALL, look.soft_ink)
        image.blit(race, race.get_rect(topright=row.topright))
        bar = pygame.Rect(0, 0, row.width - race.get_width() - px(10), px(9)).move_to(midleft=row.midleft)
        image.blit(look.panel(bar.size, 4, theme.RAISED, theme.RAISED), bar)
        if sheet.race[seat] > 0:
            length = max(bar.height, round(bar.width * min(1, sheet.race[seat] / target)))
            image.blit(look.panel((length, bar.height), 4, colour, colour), bar)
    else:
        role = "plate.declarer" if seat == view.forehand else "plate.defender"
        image.blit(look.text(look.say(role), SMALL, look.soft_ink), row)
    return image


def _draw_pips(look: Look, image: pygame.Surface, row: pygame.Rect, taken: int, quota: int, nolo: bool) -> None:
    """Tricks past the quota are stars, or crosses in nóló; there each trick not yet taken is a star still to lose."""
    slots = max(taken, quota)
    size = max(look.px(13), min(look.grown(19, 0.3), row.width // slots - look.px(2)))
    step = min(size + look.px(4), (row.width - size) / (slots - 1))
    for slot in range(slots):
        if slot >= quota:
            name, colour = ("cross", theme.CORAL) if nolo else ("star", theme.GOLD)
        elif slot < taken:
            name, colour = "disc", theme.PAPER
        else:
            name, colour = ("star", theme.MINT) if nolo else ("ring", look.soft_ink)
        pip = shapes.icon(name, size + look.px(4), colour, theme.PANEL)
        image.blit(pip, pip.get_rect(midleft=(row.left - look.px(2) + round(slot * step), row.centery)))


def tag(look: Look, text: str, fill: str = theme.PAPER) -> pygame.Surface:
    return look.framed(look.text(text, SMALL, theme.INK, bold=True), (9, 2), 12, fill, theme.INK)
