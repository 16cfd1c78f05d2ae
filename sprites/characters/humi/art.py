from sprites.characters.lundi.art import FACES, WOOL, pieces

__all__ = ["FACES", "WOOL", "pieces"]
