"""The network and the search that expert and master think with. Only this package and training use numpy."""

__all__: list[str] = []
