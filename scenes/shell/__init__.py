"""The window, the loop and the scene stack."""
