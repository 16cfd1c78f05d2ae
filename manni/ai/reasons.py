"""Why a move is a good one. Each function gives the first reason, most telling first, that is true of the view."""

from manni.ai.appraisal import suit_length
from manni.ai.reading import Reading
from manni.engine.cards import ACE, KING, QUEEN, TEN, Card, Suit
from manni.engine.foregone import is_forced
from manni.engine.moves import Choose, Contract, Keep, Move, Play, Swap, Take
from manni.engine.view import View
from manni.text import Phrase

_LOW = 5  # in nóló, the ace up to this


def reason_for(view: View, move: Move) -> Phrase:
    match move:
        case Choose(contract):
            return _contract(view, contract)
        case Keep():
            return _keep(view)
        case Take():
            return _take(view)
        case Swap(cards):
            return _say(_swap(view, cards))
        case Play(card):
            return _say(_card(Reading(view), card))


def _say(name: str, **values: int) -> Phrase:
    return Phrase(f"coach.{name}", **values)


def _first(**reasons: object) -> str:
    return next((name for name, true in reasons.items() if true), "promising")


def _card(reading: Reading, card: Card) -> str:
    view = reading.view
    if is_forced(view):
        return "forced"
    if all(reading.equal(card, other) for other in view.playable):
        return "all_alike"
    if not view.trick.cards:
        return (_lead_in_nolo if view.nolo else _lead)(reading, card)
    if card in reading.taking_over():
        return (_overtake_in_nolo if view.nolo else _overtake)(reading, card)
    return (_lose_in_nolo if view.nolo else _lose)(reading, card)


def _cannot_be_beaten(reading: Reading, card: Card) -> bool:
    later = reading.yet_to_play
    overtaken = reading.above(card) and reading.holders(card.suit, later)
    return not overtaken and (card.suit == reading.trump or not reading.with_trumps(later))


def _lead(reading: Reading, card: Card) -> str:
    trump, armed = card.suit == reading.trump, reading.with_trumps(reading.rivals)
    length, above = reading.length(card.suit), reading.above(card)
    return _first(
        last_trump=trump and not armed and length == 1,
        only_trumps=trump and not armed,
        top_trump=trump and not above,
        draws_trumps=trump,
        suit_is_yours=not armed and not reading.out[card.suit],
        sure_winner=_cannot_be_beaten(reading, card),
        forces_trump=reading.may_be_trumped(card.suit),
        top_of_suit=not above,
        empties_suit=length == 1 and reading.length(reading.trump),
        one_above=above == 1,
        long_suit=length >= 3 and length == max(map(reading.length, Suit)),
        keeps_higher=card != reading.mine[card.suit][-1],
        spares_others=length == 1,
    )


def _overtake(reading: Reading, card: Card) -> str:
    trick, sure = reading.view.trick, _cannot_be_beaten(reading, card)
    ruff, cheapest = card.suit != trick.led, reading.equal(card, reading.taking_over()[0])
    return _first(
        overtrumps=ruff and trick.best(reading.contract).suit == reading.trump,
        trumps_and_wins=ruff and sure,
        trumps=ruff,
        cheapest_winner=cheapest and not reading.yet_to_play,
        sure_winner=sure,
        top_of_suit=not reading.above(card),
        one_above=reading.above(card) == 1,
        cheapest_cover=cheapest,
        forces_high=True,
    )


def _lose(reading: Reading, card: Card) -> str:
    follows, could_win = card.suit == reading.view.trick.led, reading.taking_over()
    plain = card.suit != reading.trump
    return _first(
        cannot_beat=follows and not could_win and card == reading.mine[card.suit][0],
        holds_back=follows and could_win,
        saves_trumps=could_win,
        empties_suit=plain and reading.length(card.suit) == 1 and reading.length(reading.trump),
        throws_loser=not follows and reading.above(card),
        cannot_win=True,
    )


def _lead_in_nolo(reading: Reading, card: Card) -> str:
    above, below = reading.above(card), reading.below(card)
    return _first(
        nothing_lower=above and not below,
        empties_for_discards=reading.length(card.suit) == 1,
        mostly_higher=above > below,
        sheds_early=card == reading.mine[card.suit][-1],
        keeps_lower=card != reading.mine[card.suit][0],
        may_be_overtaken=above,
    )


def _overtake_in_nolo(reading: Reading, card: Card) -> str:
    highest, stuck = card == reading.mine[card.suit][-1], len(reading.taking_over()) == len(reading.view.playable)
    return _first(
        stuck_with_it=stuck and highest and not reading.yet_to_play,
        may_be_overtaken=not _cannot_be_beaten(reading, card) and not highest,
        sheds_early=highest,
        keeps_lower=card != reading.mine[card.suit][0],
    )


def _lose_in_nolo(reading: Reading, card: Card) -> str:
    follows, highest = card.suit == reading.view.trick.led, card == reading.mine[card.suit][-1]
    ducks = [other for other in reading.mine[card.suit] if other not in reading.taking_over()]
    return _first(
        highest_duck=follows and card == ducks[-1],
        sheds_top=not follows and not reading.above(card) and reading.below(card),
        empties_for_discards=not follows and reading.length(card.suit) == 1,
        free_discard=not follows and highest,
    )


def _swap(view: View, cards: tuple[Card, ...]) -> str:
    kept = tuple(card for card in view.held if card not in cards)
    emptied = {card.suit for card in cards} - {card.suit for card in kept}
    if view.nolo:
        return _first(
            swap_for_discards=emptied,
            swap_high=all(Contract.NOLO.power(card) >= 8 for card in cards),
            swap_keeps_low=_low_cards(kept) and not _low_cards(cards),
        )
    keeps_trumps = suit_length(kept, view.trump) and not suit_length(cards, view.trump)
    longest = max(suit_length(view.held, suit) for suit in Suit)
    return _first(
        swap_for_trumping=emptied and keeps_trumps,
        swap_keeps_trumps=keeps_trumps,
        swap_keeps_long=any(suit_length(kept, suit) == longest >= 4 for suit in Suit),
        swap_low=all(card.rank <= TEN for card in cards),
        swap_keeps_high=all(card.rank <= QUEEN for card in cards) and _top_cards(view.held),
    )


def _keep(view: View) -> Phrase:
    trumps, tops, lows = suit_length(view.held, view.trump), _top_cards(view.held), _low_cards(view.held)
    if view.nolo:
        return _say("low_cards", count=lows) if lows >= 4 else _say("keep")
    if trumps >= 4:
        return _say("keep_trumps", count=trumps)
    return _say("top_cards", count=tops) if tops >= 2 else _say("keep")


def _take(view: View) -> Phrase:
    trumps, aces = suit_length(view.held, view.trump), any(card.rank == ACE for card in view.held)
    if 0 < trumps <= 2:
        return _say("take_few_trumps", count=trumps)
    return _say(_first(take_no_trumps=not trumps, take_no_aces=not aces, take=True))


def _contract(view: View, contract: Contract) -> Phrase:
    trumps, tops, lows = suit_length(view.held, contract.trump), _top_cards(view.held), _low_cards(view.held)
    if len(view.contracts) == 1:
        return _say("last_contract")
    if trumps >= 5:
        return _say("many_trumps", count=trumps)
    if contract.nolo and lows >= 6:
        return _say("low_cards", count=lows)
    return _say("top_cards", count=tops) if tops >= 3 and not contract.nolo else _say("saves_contracts")


def _top_cards(cards: tuple[Card, ...]) -> int:
    return sum(card.rank >= KING for card in cards)


def _low_cards(cards: tuple[Card, ...]) -> int:
    return sum(Contract.NOLO.power(card) <= _LOW for card in cards)
