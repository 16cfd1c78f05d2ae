"""Trains the network from nothing. Expert gets its weights from part of the way, and master those at the end."""

import math
from pathlib import Path

import numpy as np

from manni.ai.neural.network import WEIGHTS_FOLDER
from manni.ai.training.course import FROM_NOTHING, Course, newcomers
from manni.ai.training.running import option_parser, read_options, run

_EXPERT_ROUNDS = 200


def main(arguments: list[str] | None = None) -> None:
    parser = option_parser("manni.ai.training", __doc__, FROM_NOTHING)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FOLDER, help="a folder (default: the game's own)")
    options = read_options(parser, arguments)
    luck, plan = np.random.default_rng(options.seed), FROM_NOTHING._replace(rounds=options.rounds)
    for course in run(Course(plan, *newcomers(luck), luck), options.output):
        if course.done == math.ceil(plan.rounds * _EXPERT_ROUNDS / FROM_NOTHING.rounds):
            course.player.save(options.output / "expert.npz")
    course.player.save(options.output / "master.npz")
    print(f"wrote expert.npz and master.npz in {options.output}")


if __name__ == "__main__":
    main()
