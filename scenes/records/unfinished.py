"""Continue, when there is more than one game to go on with."""

from manni.career.results import Result
from scenes import routes
from scenes.records.game_list import GameList
from scenes.shell import flow
from scenes.widgets.page import Parts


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

    def read_all(self) -> None:
        super().read_all()
        if self.app.games.has_table:
            self.focus_on("lobby.back_to_table")

    def compose(self, parts: Parts) -> None:
        app, body = self.app, parts.body
        if app.games.has_table:
            body.field(
                "menu.together", body.button("lobby.back_to_table", lambda: app.stack.push(routes.ComingBack(app)))
            )
        super().compose(parts)
