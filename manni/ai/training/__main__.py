"""Trains the network from nothing. Expert gets its weights from part of the way, and master those at the end."""

import argparse
import copy
import math
import time
from pathlib import Path

from manni.ai.neural.network import WEIGHTS_FOLDER
from manni.ai.training.course import train

_ROUNDS, _EXPERT_ROUNDS = 1300, 200
_ROUNDS_BETWEEN_REPORTS = 25


def main(arguments: list[str] | None = None) -> None:
    options, start = _read_options(arguments), time.monotonic()
    for done, player in enumerate(train(options.rounds, options.seed), 1):
        if done == math.ceil(options.rounds * _EXPERT_ROUNDS / _ROUNDS):
            expert = copy.deepcopy(player)
        if done % _ROUNDS_BETWEEN_REPORTS == 0:
            print(f"round {done} of {options.rounds}, after {(time.monotonic() - start) / 60:.1f} min", flush=True)
    expert.save(options.output / "expert.npz")
    player.save(options.output / "master.npz")
    print(f"wrote expert.npz and master.npz in {options.output}")


def _read_options(arguments: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m manni.ai.training", description=__doc__)
    parser.add_argument("--rounds", type=int, default=_ROUNDS, help="of 1,280 hands each (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FOLDER, help="a folder (default: the game's own)")
    options = parser.parse_args(arguments)
    if options.rounds < 1 or options.seed < 0:
        parser.error("--rounds must be at least 1, and --seed at least 0")
    try:
        options.output.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"cannot make the folder {options.output}: {error.strerror}")
    return options


if __name__ == "__main__":
    main()
