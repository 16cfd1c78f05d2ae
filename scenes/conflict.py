"""Two devices have both moved on, and the player chooses which game goes on."""

from functools import partial

from manni.match import Match
from manni.text import Phrase
from scenes.shell.column import Column
from scenes.shell.page import Page, Parts
from scenes.shell.wording import moment
from sprites.plate import number


class Conflict(Page):
    width = 760
    unasked = True

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        head.title("conflict.title")
        if conflict := self.app.games.link.conflict:
            body.text("conflict.text", centred=True)
            self._describe(body, "here", conflict.here)
            self._describe(body, "there", conflict.there)
        foot.row(foot.button("button.later", self.back))
        if self.ring.focus is None:
            self.focus_on("button.later")

    def _describe(self, body: Column, side: str, match: Match) -> None:
        game = match.game
        body.heading(f"conflict.{side}")
        scores = dict(zip(("you", "lundi", "tofa"), map(number, game.sheet.scores), strict=True))
        variant, trick = Phrase(f"variant.{game.rules.variant.key}.name"), len(game.hand.tricks)
        when = moment(match.last_played)
        body.text(Phrase("conflict.game", variant=variant, hand=len(game.hands), count=trick, when=when, **scores))
        body.row(body.button(f"conflict.keep_{side}", partial(self._keep, side == "here")))

    def _keep(self, here: bool) -> None:
        app = self.app
        was_playing = any(scene.at_table for scene in app.stack)
        app.games.link.resolve(keep_here=here)
        if was_playing and not here:
            app.games.resume(app)
        else:
            self.back()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.app.games.link.conflict is None:
            self.back()
