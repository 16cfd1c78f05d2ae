"""A small bar chart."""

import pygame

from manni.career.statistics import Tally
from manni.text import number
from sprites import theme
from sprites.look import SMALL, Look

BARS = 30


def margin_chart(look: Look, width: int, tally: Tally) -> pygame.Surface:
    """The latest games, oldest first: wins stand above the line and losses hang below it. Helped ones are hollow."""
    chart, latest = look.panel((width, look.grown(150, 0.5)), 12, theme.NIGHT, theme.RAISED), tally.margins[-BARS:]
    most = max(1, *map(abs, latest))
    top, bottom = (look.text(number(value, signed=True), SMALL, look.soft_ink) for value in (most, -most))
    plot = chart.get_rect().inflate(-look.px(24), -look.px(20))
    chart.blit(top, plot)
    chart.blit(bottom, bottom.get_rect(bottomleft=plot.bottomleft))
    plot.left, plot.width = plot.left + top.get_width() + look.px(10), plot.width - top.get_width() - look.px(10)
    step = plot.width / max(BARS // 2, len(latest))
    for place, (margin, won, helped) in enumerate(zip(latest, tally.won[-BARS:], tally.helped[-BARS:], strict=True)):
        bar = pygame.Rect(
            plot.left + place * step, 0, step * 0.72, max(look.px(4), abs(margin) / most * plot.height / 2)
        )
        bar.top = plot.centery - (bar.height if won else 0)
        edge = max(1, look.px(2)) * helped
        pygame.draw.rect(chart, theme.MINT if won else theme.CORAL, bar, edge)
    chart.fill(theme.MIST, (plot.left, plot.centery, plot.width, max(1, look.px(1))))
    return chart
