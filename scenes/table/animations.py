"""Shows what a move made happen."""

from manni.engine.events import CardPlayed, ContractChosen, Event, Exchanged, TrickWon
from manni.engine.moves import Move
from manni.play.seated_game import PLAYER
from manni.text import Phrase
from scenes.table.script import Script
from scenes.table.table import Table
from sounds.cues import Cue
from sprites import theme
from sprites.cards.card_images import Finish
from sprites.table.hud import Prompt

TRICK_READING_TIME = 1.15


def perform(table: Table, move: Move) -> Script[None]:
    """Makes the move, which saves it, and only then shows it."""
    events = table.sitting.play(move)
    table.hud.prompt = table.hud.note = None
    table.cast.watch(None)
    for event in events:
        yield from _show(table, event)
    table.hud.view = table.sitting.view


def _show(table: Table, event: Event) -> Script[None]:
    match event:
        case ContractChosen():
            yield from _contract_chosen(table, event)
        case Exchanged():
            yield from _exchanged(table, event)
        case CardPlayed():
            yield from _card_played(table, event)
        case TrickWon():
            yield from _trick_won(table, event)


def _contract_chosen(table: Table, event: ContractChosen) -> Script[None]:
    table.hud.view = table.sitting.view
    table.hud.prompt = Prompt(Phrase(f"table.declares.{event.seat}.{event.contract}"), event.contract)
    table.app.sound.play(Cue.FLIP)
    table.sort_own()
    table.arrange(0.4)
    yield 0.6 if event.seat == PLAYER else 1.6


def _exchanged(table: Table, event: Exchanged) -> Script[None]:
    cards, hand, sound = table.cards, table.cards.hands[event.seat], table.app.sound
    did = "takes_manni" if event.took_manni else "swaps" if event.count else "keeps"
    table.hud.prompt = Prompt(Phrase(f"table.{did}.{event.seat}", count=event.count))
    table.cast.exchanged(event)
    # A rival's cards always leave from the same end, since where they sat in the hand would be a tell.
    for sprite in [cards.own(card) for card in event.given_up] or hand[: event.count]:
        hand.remove(sprite)
        cards.send_off(sprite, table.layout.discarded(event.seat), table.span(0.6))
        sound.play(Cue.FLIP)
        yield 0.05
    table.arrange(0.3)
    yield 0.3
    for number in range(event.count):
        sprite = cards.pile.pop()
        cards.hands[event.seat].append(sprite)
        if event.drawn:
            sprite.card = event.drawn[number]
            table.sort_own()
            if not event.took_manni:
                table.badges[sprite.card] = "spark"
        table.arrange(0.45)
        sound.play(Cue.CARD)
        yield 0.09
    yield 0.3
    if event.drawn and not event.took_manni:
        table.hud.prompt = Prompt(Phrase("table.drawn", count=event.count), edge=theme.MINT)
    yield 1.3 if event.drawn else 0.7 if event.count else 0.25


def _card_played(table: Table, event: CardPlayed) -> Script[None]:
    cards, hand = table.cards, table.cards.hands[event.seat]
    sprite = cards.own(event.card) if event.seat == PLAYER else hand[len(hand) // 2]
    hand.remove(sprite)
    sprite.card, cards.trick[event.seat] = event.card, sprite
    if event.seat == PLAYER:
        table.badges = {}
    table.arrange(0.4)
    yield 0.2
    table.app.sound.play(Cue.CARD)
    yield 0.18


def _trick_won(table: Table, event: TrickWon) -> Script[None]:
    app, cards, nolo = table.app, table.cards, table.view.nolo
    winner = cards.trick[event.seat]
    assert winner.card
    winner.finish, table.badges[winner.card] = Finish.GLOWING, "crown"
    how = "stuck_with" if nolo else "takes" if event.trumped is None else "trumps"
    table.hud.prompt = Prompt(Phrase(f"table.{how}.{event.seat}"), edge=theme.SEAT_COLOURS[event.seat])
    table.hud.trick_winner = event.seat
    table.cast.trick_won(event, nolo)
    yield TRICK_READING_TIME
    del table.badges[winner.card]
    winner.finish = Finish.PLAIN
    for sprite in cards.trick.values():
        cards.send_off(sprite, table.layout.gathered(event.seat)._replace(face=1), table.span(0.45))
    cards.trick = {}
    app.sound.play(Cue.SWEEP)
    yield 0.32
    if event.seat == PLAYER:
        app.rumble(0.5 if event.past_quota else 0.25)
    if event.past_quota and event.seat == PLAYER:
        app.sound.play(Cue.SETBACK if nolo else Cue.BONUS)
    if event.past_quota and not nolo and table.span(1):
        table.particles.burst(table.layout.plates[event.seat].center, app.look.scale)
    table.hud.prompt = table.hud.trick_winner = None
