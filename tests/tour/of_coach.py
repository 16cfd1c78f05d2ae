"""Hints and the review."""

import pygame

from manni import Game
from manni.ai import player
from manni.play.seated_game import SeatedGame
from scenes import routes
from tests.playing import turned


def coach(driver):
    game = Game.new("hornafjordur", seed=3)
    while game.turn is not None:
        view = game.view(game.turn)
        careless = view.playable and game.turn == 0
        game = game.play(str(view.playable[-1]) if careless else player("regular").choose(view))
    driver.begin(next(each for count in range(9, 20) if (each := game.rewound(0, count)).turn == 0))
    driver.key(pygame.K_h)
    driver.until(lambda: driver.scene.suggested)
    yield "hint"
    driver.app.stack.restart(routes.Review(driver.app, turned(SeatedGame(game), driver.seat).finished_hands()))
    yield "review-start"
    driver.until(lambda: driver.scene.ring.named("review.next_mistake"))
    driver.press("review.next_mistake")
    yield "review-mistake"
    driver.app.stack.reset(routes.Menu(driver.app))
