"""The rules in pictures, with tips and a little history."""

from manni.engine.moves import Contract
from manni.engine.notation import read_cards
from manni.engine.rules import VARIANTS, Rules, Source
from manni.engine.tricks import Trick
from scenes.shell.app import App
from scenes.widgets.column import Column
from scenes.widgets.page import Page, Parts
from sprites.cards.spreads import spread, trick_spread

CARD_WIDTH = 84
CUTS = {"grand": "TS JH QC KD AS", "trumps": "6H 7H 8H 9H", "nolo": "2C 3D 4S 5H"}


class HowToPlay(Page):
    width = 860
    tall = True

    def __init__(self, app: App, rules: Rules | None = None) -> None:
        super().__init__(app)
        self._key = rules.variant.key if rules else app.settings.variant

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        variant, source = VARIANTS[self._key], VARIANTS[self._key].source.name.lower()
        head.title("menu.how_to_play")
        head.row(head.named_chooser("variant", tuple(VARIANTS), self._key, self._choose))

        body.heading("help.heading.goal")
        body.text(f"help.{self._key}.goal")
        body.heading("help.heading.tricks")
        body.text("help.follow")
        self._trick(body, "9S KS 4S", Contract.HEARTS, "help.follow_example")
        body.text("help.trumps")
        self._trick(body, "AC 3H KC", Contract.HEARTS, "help.trumps_example")
        if variant.source is not Source.ROTATION:
            body.text("help.nolo")
            self._trick(body, "5D 3D AD", Contract.NOLO, "help.nolo_example")

        body.heading("help.heading.contract")
        body.text(f"help.{self._key}.contract")
        if variant.rotation:
            self._cards(body, " ".join(f"2{contract}" for contract in variant.rotation), "help.rotation_example")
        for name, cards in CUTS.items() if variant.source is Source.CUT else ():
            self._cards(body, cards, f"help.cut.{name}")
        body.heading("help.heading.manni")
        body.picture(spread(self.look, [None] * variant.manni_size, CARD_WIDTH, self.look.px(300)))
        body.text(f"help.{source}.exchange")
        body.heading("help.heading.points")
        body.text(f"help.{source}.points")
        for name in variant.house_rules:
            body.heading(f"house.{name}.name")
            body.text(f"help.house.{name}")

        body.heading("help.heading.tips")
        body.text("help.tip.count")
        body.text("help.tip.short_suit")
        body.text("help.tip.weak_hand" if variant.may_take else "help.tip.nolo_swap")
        for topic in ("origin", "fair"):
            body.heading(f"help.heading.{topic}")
            body.text(f"help.{topic}")
        foot.row(self.back_button(foot))

    def _trick(self, body: Column, cards: str, contract: Contract, caption: str) -> None:
        body.picture(trick_spread(self.look, Trick(0, read_cards(cards)), contract, CARD_WIDTH, named=False))
        body.remark(caption, centred=True)

    def _cards(self, body: Column, cards: str, caption: str) -> None:
        body.picture(spread(self.look, read_cards(cards), CARD_WIDTH, body.width))
        body.remark(caption, centred=True)

    def _choose(self, key: str) -> None:
        self._key = key
        self.refresh(from_top=True)
