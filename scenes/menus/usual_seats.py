"""Who sat where in the last game that was set up, and so in the next."""

import json
from contextlib import suppress

from manni.play.seats import Seating
from scenes.shell.app import App


def last_seating(app: App) -> Seating:
    with suppress(ValueError, RecursionError):
        if (seating := Seating.read(json.loads(app.settings.seats))).people:
            return seating
    return Seating.alone(app.settings.level)


def remember_seating(app: App, seating: Seating) -> None:
    level = seating.level if len(seating.people) < len(seating) else app.settings.level
    app.remember(seats="" if seating.usual else json.dumps(seating.write()), level=level)


def at_level(seating: Seating, level: str) -> Seating:
    return Seating(seat._replace(level=seat.level and level) for seat in seating)
