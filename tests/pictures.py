"""Takes the README's pictures from the running game: `python -m tests.pictures`."""

import os
import tempfile
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from manni.engine.hand import Phase
from tests import tour
from tests.driving import Driver
from tests.playing import asks, first

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SIZE, SMALL = (1280, 800), (640, 400)
STOPS = ["menu", "exchange-marked", "finale-won", "review-mistake"]


def shot(driver):
    driver.wait(1.2)
    driver.post(pygame.WINDOWEXPOSED)
    driver.step()
    return driver.app.window.surface.copy()


def shows_off_the_cards(game):
    hand = game.hand
    courts = sum(card.rank > 10 for card in hand.held[0])
    return len(hand.tricks) == 3 and len(hand.trick.cards) == 2 and len(hand.playable) == 3 and courts >= 5


def main():
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MANNI_DATA_DIR"] = folder
        driver, sheet = Driver(SIZE, speed="normal"), pygame.Surface(SIZE)
        for name in (stop for part in (tour.menus, tour.tables, tour.coach) for stop in part(driver)):
            if name in STOPS:
                row, column = divmod(STOPS.index(name), 2)
                sheet.blit(pygame.transform.smoothscale(shot(driver), SMALL), (column * SMALL[0], row * SMALL[1]))
        pygame.image.save(sheet, FOLDER / "screens.png")
        driver.begin(first(asks(Phase.TRICKS, shows_off_the_cards)))
        pygame.image.save(shot(driver), FOLDER / "table.png")
        driver.close()


if __name__ == "__main__":
    main()
