"""Lundi the puffin."""
