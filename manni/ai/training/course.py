"""A course of training: rounds of play, each learnt from once and thrown away."""

import hashlib
from typing import NamedTuple

import numpy as np

from manni.ai.neural.bits import RANKS
from manni.ai.neural.features import SUIT_INPUTS, TABLE_INPUTS
from manni.ai.neural.network import PLACES, Network
from manni.ai.neural.policy import chunks
from manni.ai.training.gradients import Gradient, untrained
from manni.ai.training.hindsight import CRITIC_INPUTS
from manni.ai.training.losses import add_gradients
from manni.ai.training.optimiser import Soap
from manni.ai.training.rivals import Rivals
from manni.ai.training.selfplay import Decisions, fresh_tables, self_play
from manni.engine.rules import SEATS, Rules

_WIDTH, _DEPTH = 96, 4
_CRITIC_WIDTH, _CRITIC_DEPTH = 64, 3
_CRITIC_RATE = 4e-3

_CLASSIC = Rules.read({"variant": "classic"}).variant
_HORNAFJORDUR = Rules.read({"variant": "hornafjordur"}).variant
_SIXTEEN_CARDS = Rules.read({"variant": "laugarvatn"}).variant  # a hand of Trjámann is played the same way
_HOUSE_RULES = [
    Rules.read({"variant": "classic", "partial_exchange": partial, "penalty": penalty}).variant
    for partial, penalty in ((True, False), (False, True), (True, True))
]


class Plan(NamedTuple):
    rounds: int
    hands: int  # in a round
    rate: float  # at its highest. It falls to nothing by the end
    warming: float  # the share of the rounds over which the rate first rises, while the critic learns
    curiosity: tuple[float, float]  # first and last
    batch: int
    sifting: bool


FROM_NOTHING = Plan(1300, 1280, 4e-3, 0, (0.025, 0.004), 3072, sifting=False)
BEST_RESPONSE = Plan(145, 3840, 5e-4, 0.08, (0.004, 0.004), 1024, sifting=True)


def newcomers(luck: np.random.Generator) -> tuple[Network, Network]:
    """The player and its critic, knowing nothing."""
    values = {"values": len(SEATS)}
    heads = values | {"cards": RANKS, "calls": 2, "beliefs": len(PLACES) * RANKS}
    player = untrained(SUIT_INPUTS, TABLE_INPUTS, _WIDTH, _DEPTH, heads, luck)
    return player, untrained(CRITIC_INPUTS + _WIDTH, TABLE_INPUTS, _CRITIC_WIDTH, _CRITIC_DEPTH, values, luck)


class Course:
    """Changes the player and the critic in place. With a rival, the player has one seat against two copies of it."""

    def __init__(
        self, plan: Plan, player: Network, critic: Network, luck: np.random.Generator, rival: Network | None = None
    ) -> None:
        self.plan, self.player, self.critic, self.luck, self.rival = plan, player, critic, luck, rival
        self.player_steps, self.critic_steps = Soap(player), Soap(critic)
        self.done = 0

    def fingerprint(self) -> str:
        """The same for two courses that will turn out the same."""
        digest = hashlib.sha256(f"{self.plan} {self.done} {self.luck.bit_generator.state}".encode())
        for network in filter(None, (self.player, self.critic, self.rival)):
            digest.update(b"".join(matrix.tobytes() for matrix in network.weights.values()))
        return digest.hexdigest()[:12]

    def advance(self) -> None:
        """One round."""
        plan, (first, last) = self.plan, self.plan.curiosity
        left, warmth = 1 - self.done / plan.rounds, min(1, (self.done + 1) / max(1, plan.warming * plan.rounds)) ** 2
        decisions = self._play().sifted(self.luck) if plan.sifting else self._play()
        order = self.luck.permutation(len(decisions.choices))
        for rows in np.array_split(order, max(1, len(order) // plan.batch)):
            player, critic = Gradient(self.player), Gradient(self.critic)
            for chunk in chunks(len(rows)):
                add_gradients(player, critic, decisions.at(rows[chunk]), last * (first / last) ** left)
            self.player_steps.step(player.sums, plan.rate * warmth * left)
            self.critic_steps.step(critic.sums, _CRITIC_RATE * left)
        self.done += 1

    def _play(self) -> Decisions:
        house = _HOUSE_RULES[self.done % len(_HOUSE_RULES)]
        parts = []
        for variant, share in ((_CLASSIC, 0.45), (_HORNAFJORDUR, 0.35), (_SIXTEEN_CARDS, 0.125), (house, 0.075)):
            tables = fresh_tables(self.player, variant, round(share * self.plan.hands), self.luck)
            rivals = Rivals.around(self.rival, tables.rows % len(SEATS)) if self.rival else None
            made = self_play(self.player, self.critic, tables, self.luck, rivals)
            # Where nobody loses points the stakes are smaller, but the play deserves as much attention.
            parts.append(made if variant.loses_points else made._replace(advantages=1.6 * made.advantages))
        return Decisions.joined(parts)
