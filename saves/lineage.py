"""Whether one state of a game lies on the way to another."""

from manni.match import Match


def leads_to(earlier: Match, later: Match) -> bool:
    """True if `later` holds every deal and move of `earlier`, so that nothing is lost when it takes its place."""
    old, new = earlier.game, later.game
    if (earlier.id, old.rules, old.first_dealer) != (later.id, new.rules, new.first_dealer):
        return False
    return len(old.hands) <= len(new.hands) and all(
        before.deal == after.deal and before.moves == after.moves[: len(before.moves)]
        for before, after in zip(old.hands, new.hands, strict=False)
    )
