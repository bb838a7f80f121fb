"""A course's card."""

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from garden_golf._courses.candidates import mean_difficulty
from garden_golf._courses.course import Course, layout_of, rules_of
from garden_golf._game.terms import MIXED
from garden_golf._model.layout import GOLF
from garden_golf._model.score import par_for
from garden_golf._terminal.charts import bar_chart


def course_card(course: Course) -> Group:
    rule_sets = [n for n in course.holes[0].grades if all(n in h.grades for h in course.holes)]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column("\n#", justify="right")
    table.add_column("\nGreen", overflow="fold")
    table.add_column("\nDeal", justify="right", overflow="fold")
    for rules in rule_sets:
        for heading in (f"{rules.capitalize()}\nbest", "\npar", "\ndifficulty"):
            table.add_column(heading, justify="right", no_wrap=True)
    for number, hole in enumerate(course.holes, 1):
        figures = [
            figure
            for grade in map(hole.grades.__getitem__, rule_sets)
            for figure in (str(grade.best), str(par_for(grade.best)), f"{grade.difficulty:.1f}")
        ]
        table.add_row(str(number), Text(hole.name), str(hole.deal or ""), *figures)
    heights = {str(n): mean_difficulty(hole) for n, hole in enumerate(course.holes, 1)}
    caption = "Difficulty: strokes that the club player, a program, finishes behind best"
    if len(rule_sets) > 1:
        caption += "\n(the mean under both rule sets)"
    title = Text(course.name, "bold")
    layout, played = layout_of(course), rules_of(course)
    if (layout, played) != (GOLF, GOLF.rules):
        title.append(f" ({layout.title if layout else MIXED}, {played})", "not bold")
    return Group(title, table, Text(caption), bar_chart(heights, ".1f"))
