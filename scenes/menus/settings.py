"""The settings."""

from functools import partial
from typing import Any

from manni.text import LANGUAGES
from saves.local.settings import CHOICES
from scenes.widgets.page import Page, Parts
from sounds.cues import Cue

GROUPS = {
    "seeing": ("language", "text_size", "high_contrast", "four_colour", "reduced_motion", "full_screen"),
    "playing": ("speed", "hand_order", "tap_twice", "tracker", "play_forced", "finish_hand"),
    "hearing": ("effects", "voices", "music", "bubbles", "phrases", "rumble"),
}
EXPLAINED = ("tap_twice", "tracker", "finish_hand")


class SettingsPage(Page):
    width = 820
    tall = True

    def compose(self, parts: Parts) -> None:
        head, body, foot = parts
        head.title("menu.settings")
        for group, names in GROUPS.items():
            body.heading(f"settings.group.{group}")
            for name in names:
                value, choose = getattr(self.app.settings, name), partial(self._set, name)
                if isinstance(value, bool):
                    control = body.switch(name, value, choose)
                else:
                    control = body.chooser(name, CHOICES[name], value, partial(self._spell, name), choose)
                body.field(f"settings.{name}", control)
                if name in EXPLAINED:
                    body.remark(f"settings.about.{name}")
        foot.row(self.back_button(foot))

    def _spell(self, name: str, value: Any) -> str:
        if isinstance(value, int):
            return f"{value}%"
        return LANGUAGES[value] if value in LANGUAGES else self.look.say(f"settings.option.{name}.{value}")

    def _set(self, name: str, value: Any) -> None:
        self.app.change(**{name: value})
        if name == "effects":
            self.app.sound.play(Cue.CARD)
        elif name == "voices":
            self.app.sound.voice("lundi", True, 0)
