"""Keyboard, pointer and gamepad, turned into a few signals."""
