"""The whole course of training: rounds of self-play, each learnt from once and thrown away."""

from collections.abc import Iterator

import numpy as np

from manni.ai.neural.bits import RANKS
from manni.ai.neural.features import SUIT_INPUTS, TABLE_INPUTS
from manni.ai.neural.network import PLACES, Network
from manni.ai.neural.policy import chunks
from manni.ai.training.gradients import Gradient, untrained
from manni.ai.training.hindsight import CRITIC_INPUTS
from manni.ai.training.losses import add_gradients
from manni.ai.training.optimiser import Soap
from manni.ai.training.selfplay import Decisions, fresh_tables, self_play
from manni.engine.rules import SEATS, Rules

_WIDTH, _DEPTH = 96, 4
_CRITIC_WIDTH, _CRITIC_DEPTH = 64, 3
_BATCH = 3072
_RATE = 4e-3
_FIRST_CURIOSITY, _LAST_CURIOSITY = 0.025, 0.004

_CLASSIC = Rules.read({"variant": "classic"}).variant
_HORNAFJORDUR = Rules.read({"variant": "hornafjordur"}).variant
_SIXTEEN_CARDS = Rules.read({"variant": "laugarvatn"}).variant  # a hand of Trjámann is played the same way
_HOUSE_RULES = [
    Rules.read({"variant": "classic", "partial_exchange": partial, "penalty": penalty}).variant
    for partial, penalty in ((True, False), (False, True), (True, True))
]


def newcomers(luck: np.random.Generator) -> tuple[Network, Network]:
    """The player and its critic, knowing nothing."""
    values = {"values": len(SEATS)}
    heads = values | {"cards": RANKS, "calls": 2, "beliefs": len(PLACES) * RANKS}
    player = untrained(SUIT_INPUTS, TABLE_INPUTS, _WIDTH, _DEPTH, heads, luck)
    return player, untrained(CRITIC_INPUTS + _WIDTH, TABLE_INPUTS, _CRITIC_WIDTH, _CRITIC_DEPTH, values, luck)


def train(rounds: int, seed: int) -> Iterator[Network]:
    """The player after each round of 1,280 hands."""
    luck = np.random.default_rng(seed)
    player, critic = newcomers(luck)
    player_steps, critic_steps = Soap(player), Soap(critic)
    for done in range(rounds):
        left = 1 - done / rounds
        curiosity = _LAST_CURIOSITY * (_FIRST_CURIOSITY / _LAST_CURIOSITY) ** left
        decisions = _play_round(player, critic, done, luck)
        order = luck.permutation(len(decisions.choices))
        for rows in np.array_split(order, len(order) // _BATCH):
            player_gradient, critic_gradient = Gradient(player), Gradient(critic)
            for chunk in chunks(len(rows)):
                add_gradients(player_gradient, critic_gradient, decisions.at(rows[chunk]), curiosity)
            player_steps.step(player_gradient.sums, _RATE * left)
            critic_steps.step(critic_gradient.sums, _RATE * left)
        yield player


def _play_round(player: Network, critic: Network, done: int, luck: np.random.Generator) -> Decisions:
    house = _HOUSE_RULES[done % len(_HOUSE_RULES)]
    parts = []
    for variant, hands in ((_CLASSIC, 576), (_HORNAFJORDUR, 448), (_SIXTEEN_CARDS, 160), (house, 96)):
        made = self_play(player, critic, fresh_tables(player, variant, hands, luck), luck)
        # Where nobody loses points the stakes are smaller, but the play deserves as much attention.
        parts.append(made if variant.loses_points else made._replace(advantages=1.6 * made.advantages))
    return Decisions.joined(parts)
