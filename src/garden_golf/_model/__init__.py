"""Cards, rules, layouts, positions and views: the values that everything else works on."""
