"""Lettering, the legend bar and charts."""
