"""One player's games while a window is open: the folder and the account."""

from manni.play.seated_game import SeatedGame
from saves.local.store import Store
from saves.sync.background import BackgroundSync
from saves.sync.news import Done, Failed


class Games:
    """A `spectator`, which is a demo, neither saves nor syncs."""

    def __init__(self, store: Store, spectator: bool = False) -> None:
        self.store, self.spectator = store, spectator
        self.sync = BackgroundSync(store, store.begin)
        self.outcome: Done | Failed | None = None  # of the last thing asked of the account

    @property
    def unfinished(self) -> SeatedGame | None:
        seated = self.store.load_game()
        return seated if seated and not seated.game.over else None

    def save(self, seated: SeatedGame) -> None:
        self.store.save_game(seated)
        self.sync.poke()

    def put_away(self) -> None:
        """The finished game has been seen, and is now only a past game."""
        self.store.close_game()
        self.sync.poke()

    def close(self) -> None:
        if not self.spectator:
            self.sync.close()
        self.store.release()
