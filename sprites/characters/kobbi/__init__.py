"""Kobbi the seal."""
