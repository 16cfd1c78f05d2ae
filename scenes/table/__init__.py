"""What the deal, exchange, trick and score sheet scenes share."""
