"""What things look like and where they lie."""

__all__: list[str] = []
