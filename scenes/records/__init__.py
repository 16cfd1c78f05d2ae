"""Past games: lists, statistics, high scores and review."""
