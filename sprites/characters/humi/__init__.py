"""Humi the langoustine."""
