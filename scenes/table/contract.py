"""The declarer chooses a contract."""

from functools import partial

from manni.engine.hand import Phase
from manni.engine.moves import Choose, Contract
from manni.play.display import Prompt, Tone
from manni.text import Phrase
from scenes.input.signals import Signal
from scenes.table.buttons import ButtonScene
from scenes.widgets.column import Control
from sprites.table import signs


class ContractScene(ButtonScene):
    phase = Phase.CONTRACT
    _focus: Contract

    def offer(self) -> None:
        self._focus = self.table.view.contracts[0]

    def suggest(self, by_hint: bool) -> None:
        if isinstance(move := self.suggested[0], Choose):
            self._focus = move.contract

    def present(self) -> None:
        self.set_buttons(self.column(), self._focus, *map(self._button, self.table.view.contracts))
        self._explain()

    def _button(self, contract: Contract) -> Control:
        press = partial(self.choose, Choose(contract))
        if contract.trump:
            return Control(contract, "", press, picture=signs.emblem(self.look, contract, self.look.grown(38, 0.4)))
        return Control(contract, self.look.say(f"contract.name.{contract}"), press)

    def _explain(self) -> None:
        view = self.table.view
        words = Phrase(f"contract.offer.{self._focus}", quota=view.quota_under(self._focus))
        shared = any(len(group) > 1 for group in view.sheet.declarations_left(view.forehand))
        self.set_prompt(Prompt(words, tone=Tone.ASKING), Phrase("help.shared_turn") if shared else None)

    def respond(self, signal: Signal) -> None:
        self.ring.handle(signal)
        if self.offered and self.ring.focus and self.ring.focus.name != self._focus:
            self._focus = Contract(self.ring.focus.name)
            self._explain()
