"""The optional account."""
