"""Learning from finished hands: studying them, going through them, trying again, and practice."""
