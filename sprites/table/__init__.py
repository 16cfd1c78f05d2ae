"""What lies on the table and hangs over it."""
