# The solver for columns.
