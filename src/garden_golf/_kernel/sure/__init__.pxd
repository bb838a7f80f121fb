# Holes that can be won: proofs of sure play, the maker of sure holes, and the panel.
