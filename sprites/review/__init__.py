"""The coach's pictures: marks on moves, meters and the note at the table."""
