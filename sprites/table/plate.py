"""A seat's plate: its name, its tricks against the quota, and its score."""

import pygame

from manni.engine.scoring import Mark
from manni.play.display import Plate
from sprites import shapes, theme
from sprites.characters.cast import drawing
from sprites.characters.names import name_within
from sprites.look import SMALL, STRONG, Look

PIPS = {
    Mark.OWED: ("ring", None),
    Mark.TAKEN: ("disc", theme.PAPER),
    Mark.SCORED: ("star", theme.GOLD),
    Mark.AVOIDED: ("star", theme.MINT),
    Mark.COSTLY: ("cross", theme.CORAL),
}


def plate(look: Look, shown: Plate, size: tuple[int, int]) -> pygame.Surface:
    px, colour, roomy = look.px, drawing(shown.character).colour, look.text_scale < 1.5
    image = look.panel(size, edge=theme.GOLD, line=4) if shown.on_turn else look.panel(size)
    row = pygame.Rect(px(16), px(11), size[0] - px(32), look.line(STRONG))

    score = look.text(shown.score, STRONG, bold=True)
    if shown.score_is_net and roomy:
        score = shapes.beside([look.text(look.say("plate.net"), SMALL, look.soft_ink), score], px(6))
    image.blit(score, score.get_rect(topright=row.topright))
    arrow = [shapes.icon("right", px(18), theme.GOLD)] if shown.on_turn else []
    name = name_within(look, look.say(shown.name), row.width - score.width - px(30), STRONG, colour)
    heading = shapes.beside([*arrow, name], px(4))
    image.blit(heading, heading.get_rect(midleft=row.midleft))

    row = pygame.Rect(row.left, row.bottom, row.width, look.line(SMALL))
    if shown.tricks:
        taken, quota = shown.tricks
        words = look.say("plate.tricks", taken=taken, quota=quota) if roomy else f"{taken}/{quota}"
        count = look.text(words, SMALL, look.soft_ink)
        image.blit(count, count.get_rect(topright=row.topright))
        _draw_pips(look, image, row.move_to(width=row.width - count.get_width() - px(8)), shown.marks)

    row.top = row.bottom
    if shown.race:
        race = look.text(look.say(shown.race.words), SMALL, look.soft_ink)
        image.blit(race, race.get_rect(topright=row.topright))
        bar = pygame.Rect(0, 0, row.width - race.get_width() - px(10), px(9)).move_to(midleft=row.midleft)
        image.blit(look.panel(bar.size, 4, theme.RAISED, theme.RAISED), bar)
        if shown.race.share:
            length = max(bar.height, round(bar.width * shown.race.share))
            image.blit(look.panel((length, bar.height), 4, colour, colour), bar)
    elif shown.role:
        image.blit(look.text(look.say(shown.role), SMALL, look.soft_ink), row)
    return image


def _draw_pips(look: Look, image: pygame.Surface, row: pygame.Rect, marks: tuple[Mark, ...]) -> None:
    size = max(look.px(13), min(look.grown(19, 0.3), row.width // len(marks) - look.px(2)))
    step = min(size + look.px(4), (row.width - size) / (len(marks) - 1))
    for slot, (name, colour) in enumerate(map(PIPS.__getitem__, marks)):
        pip = shapes.icon(name, size + look.px(4), colour or look.soft_ink, theme.PANEL)
        image.blit(pip, pip.get_rect(midleft=(row.left - look.px(2) + round(slot * step), row.centery)))


def tag(look: Look, text: str, fill: str = theme.PAPER) -> pygame.Surface:
    return look.framed(look.text(text, SMALL, theme.INK, bold=True), (9, 2), 12, fill, theme.INK)
