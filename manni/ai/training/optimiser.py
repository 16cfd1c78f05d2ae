"""SOAP (Vyas and others, arXiv 2409.11321): Adam, run in the axes along which each matrix's gradients vary."""

import numpy as np

from manni.ai.neural.bits import Floats
from manni.ai.neural.network import Network, Weights

_MOMENTUM, _MEMORY = 0.9, 0.99
_DECAY = 0.08
_STEPS_BETWEEN_TURNS = 20


class Soap:
    def __init__(self, network: Network) -> None:
        self.matrices = {name: _Matrix(matrix) for name, matrix in network.weights.items()}

    def step(self, gradient: Weights, rate: float) -> None:
        for name, matrix in self.matrices.items():
            matrix.step(gradient[name], rate)


class _Matrix:
    def __init__(self, weights: Floats) -> None:
        self.weights, self.steps = weights, 0
        self.momentum, self.variance = np.zeros_like(weights), np.zeros_like(weights)
        self.spreads: list[Floats] = [np.zeros((size, size), np.float32) for size in weights.shape]
        self.axes: list[Floats] = [np.eye(size, dtype=np.float32) for size in weights.shape]

    def step(self, gradient: Floats, rate: float) -> None:
        self.steps += 1
        rows, columns = self.axes
        self.momentum += (1 - _MOMENTUM) * (gradient - self.momentum)
        self.variance += (1 - _MEMORY) * ((rows.T @ gradient @ columns) ** 2 - self.variance)
        scale = np.sqrt(self.variance / (1 - _MEMORY**self.steps)) + 1e-4
        self.weights *= 1 - rate * _DECAY
        self.weights -= rate * (rows @ (rows.T @ self.momentum @ columns / scale) @ columns.T)
        for spread, side in zip(self.spreads, (gradient, gradient.T), strict=True):
            spread += (1 - _MEMORY) * (side @ side.T - spread)
        if self.steps % _STEPS_BETWEEN_TURNS == 0:
            self._turn()

    def _turn(self) -> None:
        axes = [np.linalg.eigh(spread)[1] for spread in self.spreads]
        rows, columns = ((new.T @ old) ** 2 for new, old in zip(axes, self.axes, strict=True))
        self.axes, self.variance = axes, rows @ self.variance @ columns.T
