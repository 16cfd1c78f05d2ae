"""Asks which of the people who share a game something is for."""

from collections.abc import Callable
from functools import partial

from manni.play.company import Company
from scenes.shell.app import App
from scenes.widgets.column import Column, Control
from scenes.widgets.page import Page, Parts
from sprites.widgets.tiles import choice_tile


def add_people(column: Column, company: Company, then: Callable[[int], object]) -> None:
    look, tiles = column.look, []
    for seat in company.seating.people:
        name, character = look.say(company.name(seat)), company.seating[seat].character
        paint = partial(choice_tile, look, character=character, name=name, chosen=False)
        tiles.append((Control(f"seat {seat}", "", partial(then, seat)), paint))
    column.tiles(look.grown(180, 0.15), *tiles)


class WhichPerson(Page):
    """The focus starts on the way out, which changes nothing."""

    width = 700

    def __init__(self, app: App, title: str, text: str, company: Company, then: Callable[[int], object]) -> None:
        super().__init__(app)
        self._title, self._text, self._company, self._then = title, text, company, then
        self.focus_on("button.cancel")

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        head.title(self._title)
        body.text(self._text, centred=True)
        add_people(body, self._company, self._choose)
        foot.row(foot.button("button.cancel", self.back))

    def _choose(self, seat: int) -> None:
        self.back()
        self._then(seat)
