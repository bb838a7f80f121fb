"""The gardens as data, for the terminal and for SVG to draw."""
