"""Setting up a game."""

import json
from contextlib import suppress
from functools import partial

from manni.ai.levels import LEVELS
from manni.engine.game import Game
from manni.play.company import Company
from manni.play.seated_game import SeatedGame
from manni.play.seats import Seating
from manni.text import Phrase
from scenes import routes
from scenes.shell import flow
from scenes.shell.app import App
from scenes.widgets.column import Column, Control
from scenes.widgets.page import Page, Parts
from scenes.widgets.rules_form import add_target, add_variant, chosen_rules
from sprites.widgets.tiles import seat_tile, seat_tile_height

SECONDS_A_TRICK = 7  # at normal speed, with the deal and the exchange shared out


class NewGame(Page):
    width = 820
    tall = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._seed: int | None = None
        self._seating = _last_seating(app.settings.seats, app.settings.level)
        self.focus_on("new.start")

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        rules = chosen_rules(self.app)
        head.title("menu.new_game")
        add_variant(self.app, body)
        self._add_seats(body)
        add_target(self.app, body)
        chosen = [self.look.say(f"house.{name}.name") for name in sorted(rules.house_rules)]
        chosen += [] if self._seed is None else [self.look.say("caption.deal", number=self._seed)]
        body.field("new.more", body.button("new.change", self._open_more))
        body.remark(Phrase("new.chosen", choices=" · ".join(chosen)) if chosen else "new.nothing_chosen")
        minutes = rules.usual_hands * rules.variant.hand_size * SECONDS_A_TRICK / 60
        length = Phrase("new.length", hands=rules.usual_hands, minutes=max(5, 5 * round(minutes / 5)))
        foot.text(length, colour=self.look.soft_ink, centred=True)
        foot.row(foot.button("new.start", self._start), self.back_button(foot))

    def _add_seats(self, body: Column) -> None:
        look, seating, tiles = self.look, self._seating, []
        for number, seat in enumerate(seating):
            name = look.say(Company.of(seating).name(number))
            detail = look.say(f"level.{seat.level}.name" if seat.level else "seat_page.person")
            paint = partial(seat_tile, look, character=seat.character, name=name, detail=detail)
            tiles.append((Control(f"seat {number}", "", partial(self._open_seat, number)), paint))
        body.space(14)
        body.tiles(seat_tile_height(look), *tiles)
        body.remark("new.seats_shared" if seating.shared else "new.seats_alone")
        if levels := {seat.level for seat in seating if seat.level}:
            control = body.named_chooser("level", tuple(LEVELS), seating.level, self._set_levels)
            control.label = control.label if len(levels) == 1 else look.say("new.mixed_levels")
            body.field("new.level", control)
            body.remark(f"level.{seating.level}.line" if len(levels) == 1 else "new.mixed_line")

    def _open_seat(self, number: int) -> None:
        self.app.stack.push(routes.SeatPage(self.app, self._seating, number, self._seat))

    def _set_levels(self, level: str) -> None:
        self._seat(Seating(seat._replace(level=seat.level and level) for seat in self._seating))
        self.refresh()

    def _seat(self, seating: Seating) -> None:
        self._seating = seating
        level = seating.level if len(seating.people) < len(seating) else self.app.settings.level
        self.app.remember(seats="" if seating.usual else json.dumps(seating.write()), level=level)

    def _open_more(self) -> None:
        self.app.stack.push(routes.MoreRules(self.app, self._seed, self._seating.shared, self._number))

    def _number(self, seed: int | None) -> None:
        self._seed = seed

    def _start(self) -> None:
        seated = SeatedGame(Game.under(chosen_rules(self.app), self._seed), self._seating)
        flow.begin_asking(self.app, seated, numbered=self._seed is not None)


def _last_seating(stored: str, level: str) -> Seating:
    with suppress(ValueError, RecursionError):
        if (seating := Seating.read(json.loads(stored))).people:
            return seating
    return Seating.alone(level)
