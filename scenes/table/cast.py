"""How those across the table take what happens. They are told only what the whole table can see."""

import random
from itertools import count, takewhile

from manni.engine.events import Exchanged, TrickWon
from manni.engine.scoring import Sheet
from manni.play.display import ACROSS, Place
from manni.play.seats import Seating
from manni.text import Phrase, catalogue
from scenes.shell.app import App
from sounds.cues import Cue
from sprites.characters.avatar import Avatar
from sprites.characters.figure import Mood
from sprites.table.layout import SIDES

BUBBLE_SECONDS = 2.6
QUIET_SECONDS = 11  # between one remark and the next
FOR_GOOD = float("inf")


class Cast:
    def __init__(self, app: App) -> None:
        self._app = app
        self.bubble: tuple[Place, Phrase] | None = None
        self._seated: dict[int, Avatar] = {}  # by seat
        self._rng = random.Random()
        self._since_remark = float(QUIET_SECONDS)

    @property
    def avatars(self) -> list[Avatar]:
        """From left to right, and last the near one, where it is drawn."""
        return list(self._seated.values())

    @property
    def moving(self) -> bool:
        return self.bubble is not None or any(avatar.moving for avatar in self.avatars)

    def seat(self, seating: Seating, near: int, near_too: bool) -> None:
        """Everybody takes their place, calmly. One who is there already goes on breathing."""
        there = {(avatar.character, avatar.inward): avatar for avatar in self.avatars}
        places = (*ACROSS, Place.NEAR) if near_too else ACROSS
        wanted = {place.seat(near): (seating[place.seat(near)].character, -SIDES[place] or 1) for place in places}
        self._seated = {seat: there.get(who) or Avatar(*who) for seat, who in wanted.items()}
        self._seating, self._near, self.bubble = seating, near, None
        for avatar in self.avatars:
            avatar.feel(Mood.CALM, 0)
        self.watch(None)

    def update(self, seconds: float) -> None:
        self._since_remark += seconds
        if self._since_remark > BUBBLE_SECONDS:
            self.bubble = None
        for avatar in self.avatars:
            avatar.update(seconds, self._app.lively)

    def watch(self, watched: int | None) -> None:
        """All eyes on that seat, which thinks; or, for None, on the middle of the table."""
        for seat, avatar in self._seated.items():
            avatar.thinking = seat == watched
            avatar.gaze = (0, 1) if watched in (self._near, seat) else (avatar.inward, int(watched is None))

    def speak(self, seat: int, words: Phrase) -> None:
        """What a person has chosen to say."""
        self.bubble, self._since_remark = (Place.of(seat, self._near), words), -1.0
        self._app.sound.play(Cue.MARK)

    def exchanged(self, event: Exchanged) -> None:
        if event.count:
            self._remark(event.seat, "swapped", 0.5)

    def trick_won(self, event: TrickWon) -> None:
        if event.nolo:
            self._react(event.seat, Mood.GLUM, "stuck", 0.6 if event.past_quota else 0.25)
            return
        if event.trumped is not None:
            self._react(event.trumped, Mood.SHOCKED, "trumped", 0.7)
        occasion = "scored" if event.past_quota else "won" if event.trumped is None else "trumping"
        self._react(event.seat, Mood.PLEASED, occasion, 0.15 if occasion == "won" else 0.45)

    def hand_ended(self, sheet: Sheet) -> None:
        for seat, avatar in self._seated.items():
            avatar.thinking, avatar.gaze = False, (avatar.inward, 0)
            if sheet.over:
                avatar.feel(Mood.TRIUMPHANT if seat in sheet.winners else Mood.DEFEATED, FOR_GOOD)
            elif points := sheet.rows[-1].points[seat]:
                avatar.feel(Mood.PLEASED if points > 0 else Mood.GLUM, 3)

    def _react(self, seat: int, mood: Mood, occasion: str, chance: float) -> None:
        if avatar := self._seated.get(seat):
            avatar.feel(mood)
            if self._remark(seat, occasion, chance):
                self._app.sound.voice(avatar.character, mood is Mood.PLEASED, -avatar.inward)

    def _remark(self, seat: int, occasion: str, chance: float) -> bool:
        """People speak for themselves."""
        sitter = self._seating[seat]
        if seat not in self._seated or sitter.level is None or self._since_remark < QUIET_SECONDS:
            return False
        keys = (f"character.{sitter.character}.banter.{occasion}.{number}" for number in count())
        lines = list(takewhile(catalogue(self._app.look.language).__contains__, keys))
        if not lines or self._rng.random() > chance:
            return False
        self._since_remark = 0
        if self._app.settings.bubbles:
            self.bubble = Place.of(seat, self._near), Phrase(self._rng.choice(lines))
        return True
