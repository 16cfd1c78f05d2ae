"""Móra the sheep."""
