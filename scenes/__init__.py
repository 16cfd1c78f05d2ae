"""The screens, one to a file."""

__all__: list[str] = []
