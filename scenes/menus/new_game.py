"""Setting up a game."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from manni.ai.levels import LEVELS
from manni.engine.deal import SEED_LIMIT
from manni.engine.game import Game
from manni.engine.rules import TARGETS, VARIANTS, Rules
from manni.play.company import Company
from manni.play.seated_game import SeatedGame
from manni.play.seats import Seating
from manni.text import Phrase
from scenes import routes
from scenes.shell import flow
from scenes.shell.app import App
from scenes.shell.notices import tell
from scenes.widgets.column import Column, Control
from scenes.widgets.page import Page, Parts
from sprites.look import BODY, SMALL
from sprites.widgets.tiles import seat_tile

SECONDS_A_TRICK = 7  # at normal speed, with the deal and the exchange shared out


class NewGame(Page):
    width = 820
    tall = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._seed: int | None = None
        self._seating = _last_seating(app.settings.seats, app.settings.level)
        self.focus_on("new.start")

    @property
    def _rules(self) -> Rules:
        settings = self.app.settings
        agreed = {name: getattr(settings, name) for name in VARIANTS[settings.variant].house_rules}
        return Rules.read({"variant": settings.variant, "target": settings.target, **agreed})

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        rules = self._rules
        head.title("menu.new_game")
        self._choice(body, "variant", tuple(VARIANTS))
        self._add_seats(body)
        if rules.target:
            body.field("new.target", body.chooser("target", TARGETS, rules.target, str, partial(self._set, "target")))
            body.remark("new.target_won" if rules.variant.races_on_points_won else "new.target_score")
        for name in rules.variant.house_rules:
            body.field(f"house.{name}.name", body.switch(name, name in rules.house_rules, partial(self._agree, name)))
            body.remark(f"house.{name}.line")
        number = self.look.say("new.any_deal") if self._seed is None else str(self._seed)
        body.field("new.deal_number", body.entry("seed", number, self._ask_for_seed))
        body.remark("new.deal_number_shared" if self._seating.shared else "new.deal_number_line")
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
        body.tiles(max(look.px(86), look.line(BODY) + look.line(SMALL) + look.px(18)), *tiles)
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

    def _choice(self, body: Column, name: str, options: Sequence[str]) -> None:
        current = getattr(self.app.settings, name)
        body.field(f"new.{name}", body.named_chooser(name, options, current, partial(self._set, name)))
        body.remark(f"{name}.{current}.line")

    def _set(self, name: str, value: Any) -> None:
        self.app.change(**{name: value})

    def _agree(self, name: str, on: bool) -> None:
        """A house rule that makes games much longer brings the shortest target with it, as a suggestion."""
        before = self._rules.usual_hands
        self._set(name, on)
        if self._rules.usual_hands >= 2 * before:
            self._set("target", TARGETS[0])

    def _ask_for_seed(self) -> None:
        text = "" if self._seed is None else str(self._seed)
        self.app.stack.push(
            routes.Keyboard(self.app, title="new.deal_number", kind="digits", text=text, done=self._take_seed)
        )

    def _take_seed(self, digits: str) -> None:
        if digits and int(digits) >= SEED_LIMIT:
            tell(self.app, "new.deal_number", Phrase("malformed.seed", seed=digits, most=SEED_LIMIT - 1))
            return
        self._seed = int(digits) if digits else None
        self.refresh()

    def _start(self) -> None:
        seated = SeatedGame(Game.under(self._rules, self._seed), self._seating)
        flow.begin_asking(self.app, seated, numbered=self._seed is not None)


def _last_seating(stored: str, level: str) -> Seating:
    with suppress(ValueError, RecursionError):
        if (seating := Seating.read(json.loads(stored))).people:
            return seating
    return Seating.alone(level)
