# The rules of play: positions, moves and numbered deals.
