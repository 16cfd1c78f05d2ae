"""How two states of a game are related. Records here are in the plain form that `Match.to_record` gives."""

import hashlib
import json
from dataclasses import replace

from manni.match import Match
from manni.record import Record


def compact(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def digest(data: object) -> str:
    return hashlib.sha256(compact(data).encode()).hexdigest()[:32]


def leads_to(earlier: Record, later: Record) -> bool:
    """True if `later` holds every deal and move of `earlier`, so that nothing is lost when it takes its place."""
    if any(earlier[key] != later[key] for key in ("id", "rules", "first_dealer")):
        return False
    return len(earlier["hands"]) <= len(later["hands"]) and all(
        before == after | {"moves": after["moves"][: len(before["moves"])]}
        for before, after in zip(earlier["hands"], later["hands"], strict=False)
    )


def forked(match: Match) -> Match:
    """The game under a second id, to be kept beside another with its first.

    The same moves give the same id on every device, so doing this twice never makes two copies.
    """
    return replace(match, id=digest([match.id, match.game.to_record()["hands"]]))
