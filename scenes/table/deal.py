"""The deal, which is also the way in to the table: a hand already begun is simply laid out as it stands."""

import random

from manni.engine.cards import Card
from manni.engine.rules import SEATS, left_of
from manni.play.seated_game import PLAYER
from manni.play.sitting import Sitting
from manni.text import Phrase
from scenes.shell.app import App
from scenes.table.phase import PhaseScene
from scenes.table.script import Script
from scenes.table.table import Table
from sounds.cues import Cue
from sprites.cards.card import CardSprite
from sprites.table.hud import Note, Prompt

BUNDLE = 4


class DealScene(PhaseScene):
    def __init__(self, app: App, sitting: Sitting, table: Table | None = None) -> None:
        super().__init__(app, table or Table(app, sitting))
        self._fresh = not sitting.seated.game.hand.moves
        if self._fresh:
            self._gather()
        else:
            self.table.rebuild()

    def _gather(self) -> None:
        table = self.table
        table.clear()
        table.hurried, table.hud.dealing, table.hud.contract_known = False, True, table.view.cut is None
        table.cards.pile = [CardSprite(table.layout.piled(0)) for _ in table.view.rules.variant.deck]
        table.cards.arrange(0)

    def script(self) -> Script[None]:
        table = self.table
        if self._fresh:
            table.hud.prompt = Prompt(Phrase(f"table.deals.{table.view.dealer}"))
            yield from self._shuffle()
            if table.view.cut:
                yield from self._cut(table.view.cut)
            yield from self._hand_out()
            if table.view.marker:
                yield from self._show_marker(table.view.marker)
            table.hud.dealing, table.hud.prompt, table.hud.note = False, None, None
        self.move_on()

    def _shuffle(self) -> Script[None]:
        table = self.table
        yield 0.25
        self.app.sound.play(Cue.SHUFFLE)
        for split in (True, False, True, False):
            table.cards.split = split
            table.arrange(0.2)
            yield 0.22

    def _cut(self, card: Card) -> Script[None]:
        table, cards, view = self.table, self.table.cards, self.table.view
        assert view.contract
        sprite = cards.shown = cards.pile.pop()
        sprite.card = card
        table.arrange(0.45)
        self.app.sound.play(Cue.FLIP)
        yield 0.45
        table.hud.contract_known = True
        table.hud.note = Note(Phrase(f"table.cut.{view.contract}"))
        table.hud.prompt = Prompt(Phrase(f"table.cut_goes.{view.dealer}"))
        yield 2.2
        cards.shown = None
        cards.hands[view.dealer].append(sprite)
        table.arrange(0.5)
        yield 0.5
        table.hud.prompt = Prompt(Phrase(f"table.deals.{view.dealer}"))

    def _hand_out(self) -> Script[None]:
        table, cards, view = self.table, self.table.cards, self.table.view
        own = [card for card in view.held if card != view.cut]
        random.shuffle(own)  # the view has them sorted, which no deal would
        for due in range(BUNDLE, view.rules.variant.hand_size + 1, BUNDLE):
            for seat in (left_of(view.forehand, place) for place in SEATS):
                self.app.sound.play(Cue.DEAL)
                while len(cards.hands[seat]) < due:
                    sprite = cards.pile.pop()
                    cards.hands[seat].append(sprite)
                    if seat == PLAYER:
                        sprite.card = own.pop()
                        table.sort_own()
                    table.arrange(0.42)
                    yield 0.035
                yield 0.12
        yield 0.3

    def _show_marker(self, marker: Card) -> Script[None]:
        table = self.table
        table.cards.shown = CardSprite(table.layout.piled(0), marker)
        table.hud.prompt = Prompt(Phrase(f"banner.{table.view.contract}"), table.view.contract)
        table.arrange(0.45)
        self.app.sound.play(Cue.FLIP)
        yield 0.9
