# The solver for columns with free drawing.
