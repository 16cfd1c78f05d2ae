"""The night, the table and the logo."""
