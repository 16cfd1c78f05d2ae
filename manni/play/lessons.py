"""The tutorial: short scripts over fixed deals, played through the real engine."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from manni.engine.game import Game
from manni.engine.moves import Move, Swap
from manni.engine.notation import read_move
from manni.engine.rules import SEATS, left_of
from manni.errors import Refusal
from manni.play.client import Guidance
from manni.play.host import Host, Thinker
from manni.play.local_client import LocalClient
from manni.play.seated_game import SeatedGame
from manni.play.seats import Seating
from manni.text import Phrase


@cache
def scripts() -> dict[str, dict[str, Any]]:
    return tomllib.loads((Path(__file__).parent / "lessons.toml").read_text(encoding="utf-8"))


class LessonHost(Host):
    """The script moves for the computer seats, and holds play while there is something to read."""

    def __init__(self, key: str, learner: int, thinker: Thinker) -> None:
        script = scripts()[key]
        cards = [script["cards"][left_of(seat, -learner)] for seat in SEATS]
        hand = script | {"cards": cards, "moves": script.get("played", "").split()}
        dealer = left_of(learner, script["dealer"])
        game = Game.from_record({"rules": {"variant": script["variant"]}, "first_dealer": dealer, "hands": [hand]})
        super().__init__(SeatedGame(game, Seating.alone(seat=learner)), thinker)
        self._key, self._steps, self._done = key, script["steps"], 0

    @property
    def finished(self) -> bool:
        return self._done == len(self._steps)

    @property
    def guidance(self) -> Guidance | None:
        if self.finished or not _is_for_learner(step := self._steps[self._done]):
            return None
        words = Phrase(f"lesson.{self._key}.steps.{sum(map(_is_for_learner, self._steps[: self._done]))}")
        return Guidance(words, () if step == "say" else tuple(map(read_move, step.removeprefix("ask").split("|"))))

    def move(self, seat: int, move: Move, revision: int) -> None:
        if seat in self.seated.seating.people:
            asked = self.guidance.moves if self.guidance else ()
            if not any(move == each or (isinstance(move, Swap) and isinstance(each, Swap)) for each in asked):
                raise Refusal("table.follow_lesson")
        super().move(seat, move, revision)
        self._done += 1

    def ready(self, *seats: int) -> None:
        if self.guidance and not self.guidance.moves:
            self._done += 1

    def advance(self) -> None:
        if not (self.finished or self.guidance) and (seat := self.seated.game.turn) is not None:
            self.move(seat, read_move(self._steps[self._done]), self.revision)


def _is_for_learner(step: str) -> bool:
    return step.startswith(("say", "ask"))


class LessonClient(LocalClient):
    offers_help = False
    lesson: str

    def __init__(self, key: str, thinker: Thinker, seat: int = 0) -> None:
        self.lesson, self._seat, self._script = key, seat, LessonHost(key, seat, thinker)
        self._number = 1 + list(scripts()).index(key)
        super().__init__(self._script, thinker)

    @property
    def caption(self) -> Phrase:
        return Phrase("caption.lesson", number=self._number, total=len(scripts()))

    @property
    def guidance(self) -> Guidance | None:
        return None if self.behind else self._script.guidance

    @property
    def ended(self) -> bool:
        return self._script.finished and not self.behind

    def following(self) -> "LessonClient | None":
        return next((LessonClient(key, self._thinker, self._seat) for key in list(scripts())[self._number :]), None)
