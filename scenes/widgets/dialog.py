"""A question or a notice. The focus starts on the way out, which changes nothing."""

from collections.abc import Callable, Mapping
from functools import partial

from manni.text import Phrase
from scenes.shell.app import App
from scenes.widgets.page import Page, Parts


class Dialog(Page):
    width = 640
    unasked = True

    def __init__(
        self,
        app: App,
        title: str,
        words: Phrase,
        choices: Mapping[str, Callable[[], object]] | None = None,
        way_out: str = "button.cancel",
        focus: str | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.words, self._choices, self._way_out = title, words, choices or {}, way_out
        self.focus_on(focus or way_out)

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        head.title(self.title)
        body.text(self.words, centred=True)
        choices = [foot.button(key, partial(self._choose, then)) for key, then in self._choices.items()]
        foot.row(*choices, foot.button(self._way_out, self.back))

    def _choose(self, then: Callable[[], object]) -> None:
        self.back()
        then()
