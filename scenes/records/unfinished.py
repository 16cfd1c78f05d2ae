"""Continue, when there is more than one game to go on with."""

from manni.career.results import Result
from scenes.records.game_list import GameList
from scenes.shell import flow


class Unfinished(GameList):
    title = "past.which"

    def listed(self) -> list[Result]:
        current = self.app.games.current
        others = [
            result for result in super().listed() if not result.over and not (current and result.id == current.id)
        ]
        return [Result.of(current), *others] if current else others

    def open(self, result: Result) -> None:
        flow.resume(self.app, result.id)
