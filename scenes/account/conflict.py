"""Two devices have both moved on, and the player chooses which game goes on."""

from functools import partial

from manni.play.seated_game import SeatedGame
from manni.text import Phrase
from scenes.shell import flow
from scenes.widgets.column import Column
from scenes.widgets.page import Page, Parts
from scenes.widgets.wording import moment
from sprites.table.plate import number


class ConflictPage(Page):
    width = 760
    unasked = True

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        head.title("conflict.title")
        if conflict := self.app.games.sync.conflict:
            body.text("conflict.text", centred=True)
            self._describe(body, "here", conflict.here)
            self._describe(body, "there", conflict.there)
        foot.row(foot.button("button.later", self.back))
        if self.ring.focus is None:
            self.focus_on("button.later")

    def _describe(self, body: Column, side: str, seated: SeatedGame) -> None:
        game = seated.game
        body.heading(f"conflict.{side}")
        scores = dict(zip(("you", "lundi", "tofa"), map(number, game.sheet.scores), strict=True))
        variant, trick = Phrase(f"variant.{game.rules.variant.key}.name"), len(game.hand.tricks)
        when = moment(seated.last_played)
        body.text(Phrase("conflict.game", variant=variant, hand=len(game.hands), count=trick, when=when, **scores))
        body.row(body.button(f"conflict.keep_{side}", partial(self._keep, side == "here")))

    def _keep(self, here: bool) -> None:
        app = self.app
        was_playing = any(scene.at_table for scene in app.stack)
        app.games.sync.resolve(keep_here=here)
        if was_playing and not here:
            flow.resume(app)
        else:
            self.back()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.app.games.sync.conflict is None:
            self.back()
