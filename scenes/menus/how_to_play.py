"""The rules in pictures, with tips and a little history."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle

from manni.engine.cards import Card, Suit
from manni.engine.moves import Contract
from manni.engine.notation import read_cards
from manni.engine.rules import VARIANTS, Rules, Variant
from manni.engine.tricks import Trick
from scenes.shell.app import App
from scenes.widgets.column import Column
from scenes.widgets.page import Page, Parts
from sprites.cards.spreads import spread, trick_spread

CARD_WIDTH = 84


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
        if variant.has_nolo:
            body.text("help.nolo")
            self._trick(body, "5D 3D AD", Contract.NOLO, "help.nolo_example")

        body.heading("help.heading.contract")
        body.text(f"help.{self._key}.contract")
        if variant.rotation:
            self._cards(body, list(filter(None, map(variant.marker, variant.rotation))), "help.rotation_example")
        for name, cards in _examples_of_cuts(variant).items():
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
        body.picture(trick_spread(self.look, Trick(0, read_cards(cards)), contract, CARD_WIDTH))
        body.remark(caption, centred=True)

    def _cards(self, body: Column, cards: Sequence[Card], caption: str) -> None:
        body.picture(spread(self.look, cards, CARD_WIDTH, body.width))
        body.remark(caption, centred=True)

    def _choose(self, key: str) -> None:
        self._key = key
        self.refresh(from_top=True)


def _examples_of_cuts(variant: Variant) -> dict[str, list[Card]]:
    """One card of each rank, under what cutting it gives: in one suit where that matters, and in all where not."""
    cuts, examples = variant.cuts(), defaultdict(list)
    for rank, suit in zip(sorted({card.rank for card in cuts}), cycle(Suit), strict=False):
        contract = cuts[Card(rank, suit)]
        examples["trumps" if contract.trump else contract.value].append(
            Card(rank, Suit.HEARTS if contract.trump else suit)
        )
    return dict(reversed(examples.items()))
