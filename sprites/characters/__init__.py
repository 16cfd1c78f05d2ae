"""Whoever sits across the table."""
