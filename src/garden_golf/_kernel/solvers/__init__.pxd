# Exact best scores, with every card known.
