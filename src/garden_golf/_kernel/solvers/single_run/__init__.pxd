# The solver for tables with no stock.
