"""The solver, the caddie, the review and the club player."""
