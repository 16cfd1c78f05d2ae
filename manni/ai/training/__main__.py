"""The command that trains the network from nothing and writes its weights."""

import argparse
import time
from pathlib import Path

from manni.ai.neural.network import WEIGHTS_FILE
from manni.ai.training.course import train

_ROUNDS = 1300
_ROUNDS_BETWEEN_SAVES = 25


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m manni.ai.training", description=__doc__)
    parser.add_argument("--rounds", type=int, default=_ROUNDS, help="of 1,280 hands each (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE, help="default: the weights that the game uses")
    options = parser.parse_args(arguments)
    if options.rounds < 1 or options.seed < 0:
        parser.error("--rounds must be at least 1, and --seed at least 0")
    if options.output.is_dir() or not options.output.parent.is_dir():
        parser.error(f"--output must name a file in a folder that exists, not {options.output}")
    # The old weights stay in place until the new ones are finished.
    unfinished, start = options.output.with_name(options.output.name + ".part"), time.monotonic()
    for done, player in enumerate(train(options.rounds, options.seed), 1):
        if done % _ROUNDS_BETWEEN_SAVES == 0 or done == options.rounds:
            player.save(unfinished)
            print(f"round {done} of {options.rounds}, after {(time.monotonic() - start) / 60:.1f} min", flush=True)
    unfinished.replace(options.output)


if __name__ == "__main__":
    main()
