"""The scenes at the table. They know a game only through a `TableClient`."""
