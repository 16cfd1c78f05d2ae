"""Setting up a game."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from manni.ai.levels import LEVELS
from manni.engine.deal import SEED_LIMIT
from manni.engine.game import Game
from manni.engine.rules import TARGETS, VARIANTS, Rules
from manni.play.seated_game import SeatedGame
from manni.play.seats import Seating
from manni.text import Phrase
from scenes import routes
from scenes.shell import flow
from scenes.shell.app import App
from scenes.shell.flow import tell
from scenes.widgets.column import Column
from scenes.widgets.page import Page, Parts

SECONDS_A_TRICK = 7  # at normal speed, with the deal and the exchange shared out


class NewGame(Page):
    width = 820
    tall = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._seed: int | None = None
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
        self._choice(body, "level", tuple(LEVELS))
        if rules.target:
            body.field("new.target", body.chooser("target", TARGETS, rules.target, str, partial(self._set, "target")))
            body.remark("new.target_won" if rules.variant.races_on_points_won else "new.target_score")
        for name in rules.variant.house_rules:
            body.field(f"house.{name}.name", body.switch(name, name in rules.house_rules, partial(self._agree, name)))
            body.remark(f"house.{name}.line")
        number = self.look.say("new.any_deal") if self._seed is None else str(self._seed)
        body.field("new.deal_number", body.entry("seed", number, self._ask_for_seed))
        body.remark("new.deal_number_line")
        minutes = rules.usual_hands * rules.variant.hand_size * SECONDS_A_TRICK / 60
        length = Phrase("new.length", hands=rules.usual_hands, minutes=max(5, 5 * round(minutes / 5)))
        foot.text(length, colour=self.look.soft_ink, centred=True)
        foot.row(foot.button("new.start", self._start), self.back_button(foot))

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
        flow.begin_asking(
            self.app, SeatedGame(Game.under(self._rules, self._seed), Seating.alone(self.app.settings.level))
        )
