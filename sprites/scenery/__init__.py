"""The places and their tables, the map, the prizes and the logo."""
