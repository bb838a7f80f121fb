"""The golfer and their rounds, with no screen in it."""
