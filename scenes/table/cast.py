"""How Lundi and Tófa take what happens. They are told only what the whole table can see."""

import random
from itertools import count, takewhile

from manni.engine.events import Exchanged, TrickWon
from manni.engine.scoring import Sheet
from manni.text import Phrase, catalogue
from scenes.shell.app import App
from sounds.cues import Cue
from sprites.characters.avatar import Avatar
from sprites.characters.figure import Mood
from sprites.table.hud import Hud

VOICES = {1: (Cue.LUNDI_GLAD, Cue.LUNDI_SAD), 2: (Cue.TOFA_GLAD, Cue.TOFA_SAD)}
BUBBLE_SECONDS = 2.6
QUIET_SECONDS = 11  # between one remark and the next
FOR_GOOD = float("inf")


class Cast:
    def __init__(self, app: App, hud: Hud) -> None:
        self._app, self._hud = app, hud
        self.avatars = [Avatar("lundi", 1), Avatar("tofa", -1)]
        self._rng = random.Random()
        self._since_remark = float(QUIET_SECONDS)

    @property
    def moving(self) -> bool:
        return self._hud.bubble is not None or any(avatar.moving for avatar in self.avatars)

    def update(self, seconds: float) -> None:
        self._since_remark += seconds
        if self._since_remark > BUBBLE_SECONDS:
            self._hud.bubble = None
        for avatar in self.avatars:
            avatar.update(seconds, self._app.lively)

    def calm(self) -> None:
        self._hud.bubble = None
        for avatar in self.avatars:
            avatar.feel(Mood.CALM, 0)
        self.watch(None)

    def watch(self, seat: int | None) -> None:
        """All eyes on that seat, which thinks; or, for None, on the middle of the table."""
        for avatar in self.avatars:
            avatar.thinking = (1 if avatar.inward > 0 else 2) == seat
            avatar.gaze = (0, 1) if seat in (0, (1 if avatar.inward > 0 else 2)) else (avatar.inward, int(seat is None))

    def exchanged(self, event: Exchanged) -> None:
        if event.count:
            self._remark(event.seat, "swapped", 0.5)

    def trick_won(self, event: TrickWon, nolo: bool) -> None:
        if nolo:
            self._react(event.seat, Mood.GLUM, "stuck", 0.6 if event.past_quota else 0.25)
            return
        if event.trumped is not None:
            self._react(event.trumped, Mood.SHOCKED, "trumped", 0.7)
        occasion = "scored" if event.past_quota else "won" if event.trumped is None else "trumping"
        self._react(event.seat, Mood.PLEASED, occasion, 0.15 if occasion == "won" else 0.45)

    def hand_ended(self, sheet: Sheet) -> None:
        for avatar in self.avatars:
            avatar.thinking, avatar.gaze = False, (avatar.inward, 0)
            points = sheet.rows[-1].points[(1 if avatar.inward > 0 else 2)]
            if sheet.over:
                avatar.feel(
                    Mood.TRIUMPHANT if (1 if avatar.inward > 0 else 2) in sheet.winners else Mood.DEFEATED, FOR_GOOD
                )
            elif points:
                avatar.feel(Mood.PLEASED if points > 0 else Mood.GLUM, 3)

    def _react(self, seat: int, mood: Mood, occasion: str, chance: float) -> None:
        for avatar in self.avatars:
            if (1 if avatar.inward > 0 else 2) == seat:
                avatar.feel(mood)
                if self._remark(seat, occasion, chance):
                    self._app.sound.play(VOICES[seat][mood is not Mood.PLEASED])

    def _remark(self, seat: int, occasion: str, chance: float) -> bool:
        if seat not in VOICES or self._since_remark < QUIET_SECONDS or self._rng.random() > chance:
            return False
        self._since_remark = 0
        if self._app.settings.bubbles:
            keys = (f"banter.{seat}.{occasion}.{number}" for number in count())
            lines = list(takewhile(catalogue(self._app.look.language).__contains__, keys))
            self._hud.bubble = seat, Phrase(self._rng.choice(lines))
        return True
