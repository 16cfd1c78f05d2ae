"""Opens another table's play of the player's cards."""

from manni.career.other_tables import to_watch
from manni.play.seated_game import SeatedGame
from scenes import routes
from scenes.shell.app import App


def watch(app: App, seated: SeatedGame, table: int) -> None:
    seat = seated.seating.people[0]
    theirs = to_watch(seated, table)
    app.stack.push(routes.Review(app, SeatedGame(theirs.game, theirs.seating.with_person(seat)).finished_hands(), seat))
