"""The window, the loop, input, and the parts that every scene is built from."""
