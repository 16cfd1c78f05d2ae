"""Tófa the arctic fox."""
