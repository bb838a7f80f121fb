# The best score of any table, by beams that cut what cannot meet a target.
