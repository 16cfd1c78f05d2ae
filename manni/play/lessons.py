"""The tutorial: short scripts over fixed deals, played through the real engine."""

import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from manni.engine.events import Event
from manni.engine.game import Game
from manni.engine.moves import Move, Swap
from manni.engine.notation import read_move
from manni.play.seated_game import SeatedGame
from manni.play.sitting import Guidance, Sitting
from manni.text import Phrase


@cache
def scripts() -> dict[str, dict[str, Any]]:
    return tomllib.loads((Path(__file__).parent / "lessons.toml").read_text(encoding="utf-8"))


class Lesson(Sitting):
    offers_help = False

    def __init__(self, key: str) -> None:
        script = scripts()[key]
        hand = script | {"moves": script.get("played", "").split()}
        record = {"rules": {"variant": script["variant"]}, "first_dealer": script["dealer"], "hands": [hand]}
        super().__init__(SeatedGame(Game.from_record(record)))
        self.key, self._steps, self._done = key, script["steps"], 0

    @property
    def finished(self) -> bool:
        return self._done == len(self._steps)

    @property
    def caption(self) -> Phrase:
        return Phrase("caption.lesson", number=1 + list(scripts()).index(self.key), total=len(scripts()))

    def following(self) -> "Lesson | None":
        keys = list(scripts())
        return next((Lesson(key) for key in keys[keys.index(self.key) + 1 :]), None)

    def play(self, move: Move) -> list[Event]:
        self._done += 1
        return super().play(move)

    def computer_move(self) -> Callable[[], Move]:
        return lambda: read_move(self._steps[self._done])

    def narration(self) -> Phrase | None:
        if self.finished or self._steps[self._done] != "say":
            return None
        words = self._words()
        self._done += 1
        return words

    def guidance(self) -> Guidance:
        return Guidance(self._words(), tuple(map(read_move, self._steps[self._done].removeprefix("ask").split("|"))))

    def accepts(self, move: Move) -> bool:
        asked = self.guidance().moves
        return move in asked or (isinstance(move, Swap) and isinstance(asked[0], Swap))

    def _words(self) -> Phrase:
        said = sum(step.startswith(("say", "ask")) for step in self._steps[: self._done])
        return Phrase(f"lesson.{self.key}.steps.{said}")
