"""Speech, through the screen reader or the system's voice."""
