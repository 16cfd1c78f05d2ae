"""Krummi the raven."""
