"""What the championship and the deal of the day look like."""
