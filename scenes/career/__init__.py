"""The championship and the deal of the day."""
