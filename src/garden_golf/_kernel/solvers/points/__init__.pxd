# The solver for points.
