"""A game in play: who sits where, the host that holds it, and what each seat is told."""
