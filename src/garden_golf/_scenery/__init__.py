"""The gardens as data, for the terminal and for SVG to draw.

A shipped course's garden is in `course_gardens`. A daily's is made up from its date, in that date's
northern season, and any other from its name. `parts` has what can stand in one, as shapes, and as
sprites for when it is about 12 pixels high or less. To look at a change, save what
`garden_svg(garden_of(24), green=2, number=3, width=900, height=400)` returns.
"""
