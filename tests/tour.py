"""Visits every screen, in the states that strain its layout most. Each stop is yielded by name."""

import json
import random
from dataclasses import replace
from unittest import mock

import pygame

from manni import Game
from manni.ai import player
from manni.engine.hand import Phase
from manni.engine.rules import VARIANTS
from manni.play.lessons import LessonClient, scripts
from manni.play.seated_game import SeatedGame
from manni.play.seats import Seating
from manni.text import Phrase
from manni.together.addresses import LocalAddress
from saves.local.profiles import Profiles
from saves.sync import news
from saves.sync.background import BackgroundSync
from scenes import routes
from scenes.shell import flow
from scenes.shell.notices import tell
from tests.guests import Friend, host, play_until
from tests.playing import asks, finished, first, turned

FAMILY = Seating.read(
    [{"player": "person", "name": "Sóley"}, {"player": "person", "name": "Þórður Ægir Mjöllson"}, "regular"]
)


def keep_games(store, count):
    rng = random.Random(1)
    games = [finished(seed) for seed in range(count)]
    for number, game in enumerate(games):
        level, initials = rng.choice(["beginner", "regular", "master"]), rng.choice(["ÞÆW", "ANA", ""])
        store.keep(
            SeatedGame(game, Seating.alone(level), last_played=1_790_000_000 + 90_000 * number, initials=initials)
        )
    return games


def menus(driver):
    stack, store = driver.app.stack, driver.app.games.store
    games = keep_games(store, 24)
    store.keep(SeatedGame(games[2].rewound(1, 5), FAMILY))
    store.begin(SeatedGame(Game.new(seed=5)))
    Profiles(store.folder).add(FAMILY[1].name)
    driver.step(2)
    yield "menu"
    pages = [
        *((route, {}) for route in ("NewGame", "SettingsPage", "Tutorial", "Daily", "Records", "AccountPage")),
        *((route, {}) for route in ("Statistics", "HighScores", "PastGames")),
        *((route, {}) for route in ("ProfilesPage", "Unfinished")),
        ("MoreRules", {"seed": 2**64 - 1, "shared": True, "numbered": print}),
        *(("SeatPage", {"seating": FAMILY, "number": number, "changed": print}) for number in (0, 2)),
        ("PastGame", {"seated": turned(SeatedGame(games[0], helped=True), driver.seat)}),
        ("PastGame", {"seated": SeatedGame(games[0].rewound(1, 9), FAMILY)}),
        ("AccountForm", {"action": news.AccountAction.RESET_PASSWORD}),
        *(("HowToPlay", {"rules": Game.new(key).rules}) for key in VARIANTS),
        *(
            ("Keyboard", {"title": "account.field.code", "kind": kind, "text": text, "done": print})
            for kind, text in (("digits", "123456789"), ("initials", "ÞÆ"), ("text", "Þórður Ægis"))
        ),
    ]
    for number, (route, arguments) in enumerate(pages):
        stack.push(getattr(routes, route)(driver.app, **arguments))
        driver.step(4)
        yield f"{route}-{number}"
        stack.reset(routes.Menu(driver.app))
    flow.begin_asking(driver.app, SeatedGame(Game.new()))
    yield "dialog-replace"
    stack.reset(routes.Menu(driver.app))
    driver.app.remember(tutorial_offered=False)
    with mock.patch.object(routes.Menu, "_to_continue", []):
        driver.until(lambda: driver.route == "dialog")
    yield "dialog-welcome"
    stack.reset(routes.Menu(driver.app))
    tell(driver.app, "notice.import", Phrase("illegal.manni_not_whole"))
    yield "dialog-notice"
    stack.reset(routes.Menu(driver.app))
    conflict = news.Conflict(SeatedGame(games[1].rewound(1, 20)), SeatedGame(games[1].rewound(2, 9)))
    with mock.patch.multiple(
        BackgroundSync, account=("https://manni.example.org", "Þórður"), state=news.SyncState.SYNCED
    ):
        stack.push(routes.AccountPage(driver.app))
        yield "account-signed-in"
        stack.reset(routes.Menu(driver.app))
        with mock.patch.object(BackgroundSync, "conflict", conflict):
            stack.push(routes.ConflictPage(driver.app))
            yield "conflict"
            stack.reset(routes.Menu(driver.app))


def tables(driver):
    driver.begin(first(asks(Phase.EXCHANGE)))
    yield "exchange-classic"
    driver.begin(first(asks(Phase.EXCHANGE, lambda game: game.hand.may_take), partial_exchange=True))
    driver.key(pygame.K_TAB, pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN, pygame.K_RIGHT)
    yield "exchange-marked"
    driver.begin(first(asks(Phase.CONTRACT), variant="laugarvatn"))
    yield "contract"
    driver.begin(first(asks(Phase.TRICKS, lambda game: len(game.hand.trick.cards) == 2), variant="trjamann"))
    yield "trick-sixteen"

    def late_in_nolo(game):
        hand = game.hand
        return len(game.hands) > 2 and hand.contract.nolo and hand.winners.count(1) > 5 and len(hand.playable) > 1

    driver.app.change(tracker=True)
    driver.begin(first(asks(Phase.TRICKS, late_in_nolo), variant="hornafjordur"))
    yield "trick-nolo-tracker"
    driver.app.change(tracker=False)
    for key, name in ((pygame.K_l, "last_trick"), (pygame.K_s, "scores_so_far"), (pygame.K_ESCAPE, "pause")):
        driver.key(key)
        yield name
        driver.key(pygame.K_ESCAPE)
    driver.begin(first(lambda game: game.turn is None and len(game.hands) == 14, variant="laugarvatn"))
    yield "after_hand-long"
    driver.begin(first(lambda game: game.turn is None and len(game.hands) == 4, variant="trjamann"))
    yield "after_hand-trjamann"
    upset = first(lambda game: set(game.sheet.reached_target) - set(game.sheet.winners), variant="hornafjordur")
    driver.begin(upset)
    yield "after_hand-upset"
    driver.begin(
        replace(
            SeatedGame(first(lambda game: game.sheet.winners == (0,)), Seating.alone("master")),
            daily="2027-01-31",
            par=2,
        )
    )
    driver.step(5)
    yield "after_hand-won"
    for key in scripts():
        driver.app.stack.restart(routes.DealScene(driver.app, LessonClient(key, driver.app.thinker, driver.seat)))
        driver.until_asked()
        yield f"lesson-{key}"
    driver.app.stack.reset(routes.Menu(driver.app))


def family(driver):
    """Two people at one screen."""
    driver.app.remember(seats=json.dumps(FAMILY.write()))
    driver.app.stack.restart(routes.NewGame(driver.app))
    yield "new_game-family"
    game = first(
        lambda game: game.turn == 1 and len(game.hand.tricks) == 2 and game.hand.trick.cards, variant="hornafjordur"
    )
    driver.begin(SeatedGame(game, FAMILY))
    yield "curtain"
    driver.key(pygame.K_RETURN)
    driver.until_asked()
    yield "trick-family"
    driver.key(pygame.K_ESCAPE)
    driver.press("pause.resign")
    yield "which_person"
    driver.press(f"seat {(driver.seat + 1) % 3}")
    driver.press("pause.resign")
    driver.until(lambda: driver.route == "after_hand")
    yield "after_hand-resigned"
    driver.begin(SeatedGame(first(lambda game: game.sheet.winners == (0, 1), variant="hornafjordur"), FAMILY))
    yield "after_hand-family"
    driver.press("button.review")
    yield "review-whose"
    driver.app.stack.reset(routes.Menu(driver.app))


def together(driver):
    """A table over the network, with the same cards on every tour."""
    with mock.patch.object(Game, "by_chance", lambda rules: replace(Game.under(rules, 7 + driver.seat), seed=None)):
        yield from _together(driver)


def _together(driver):
    app = driver.app
    app.stack.restart(routes.Together(app))
    yield "together"
    known = [LocalAddress("192.168.100.200", "Wi-Fi (wlp3s0)"), LocalAddress("10.0.0.2", "Ethernet (eth0)")]
    for far in (False, True):
        with mock.patch("scenes.together.open_table.addresses", lambda: known):
            app.stack.restart(routes.OpenTable(app, far))
        yield f"open_table-{far}"
    link = host(driver, name="Sóley", rules=Game.new(penalty=True, partial_exchange=True).rules, timer=120)
    driver.scene._waited = 99
    driver.step(2)
    yield "lobby-empty"
    driver.press("seat 2")
    yield "seat_actions-free"
    driver.press("beginner")
    friend = Friend(driver, link, FAMILY[1].name)
    driver.until(lambda: app.games.shared.visit.gathering.presence[1].here)
    driver.step(2)
    yield "lobby-full"
    play_until(driver, [friend], lambda: driver.route == "trick" and driver.scene.listening)
    yield "trick-together"
    for key, name in ((pygame.K_h, "say"), (pygame.K_ESCAPE, "pause-together")):
        driver.key(key)
        yield name
        driver.key(pygame.K_ESCAPE)
    friend.visit.hang_up()
    play_until(driver, [], lambda: driver.scene.client.hold_up and driver.scene.expecting)
    yield "trick-away"
    driver.key(pygame.K_u)
    yield "people"
    driver.press("seat 1")
    yield "seat_actions-away"
    app.stack.push(routes.LeaveTable(app, next(scene for scene in app.stack if scene.client)))
    yield "leave_table"
    driver.press("leave.host.for_good")
    friend = Friend(driver, host(driver, ["person", "beginner", "beginner"], name=None), "Ari")
    play_until(driver, [friend], lambda: driver.route == "trick" and len(driver.scene.table.view.tricks) > 1)
    driver.until(lambda: driver.scene.expecting)
    yield "table-only"
    play_until(driver, [friend], lambda: driver.route == "after_hand")
    yield "after_hand-table-only"
    friend.visit.hang_up()
    app.games.leave_shared(for_good=True)
    app.stack.reset(routes.Menu(app))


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


PARTS = (menus, tables, family, together, coach)
