"""The rules: cards, hands, games, and what each seat may know of them."""
