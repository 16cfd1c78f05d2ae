from sprites.characters.lundi.art import pieces

__all__ = ["pieces"]
