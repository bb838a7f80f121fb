"""Small charts in text."""

from collections.abc import Mapping, Sequence

from rich.bar import Bar
from rich.table import Table
from rich.text import Text

EIGHTHS = " ▁▂▃▄▅▆▇█"


def bar_chart(values: Mapping[str, float], figure: str, width: int = 44) -> Table:
    """A row for each label. `figure` is the format of the number beside each bar."""
    chart = Table.grid(padding=(0, 1))
    chart.add_column(justify="right")
    chart.add_column(justify="right")
    chart.add_column(max_width=width)
    most = max(values.values(), default=0) or 1
    for label, value in values.items():
        bar = Bar(most, 0, max(value, most / width / 7 if value else 0), width=width, color="green")
        chart.add_row(Text(label), format(value, figure), bar)
    return chart


def column_chart(values: Sequence[float], height: int = 6, width: int = 64) -> Text:
    """A column for each value, with the scale on the left."""
    low, high = min(values), max(values)
    span = max(high - low, 1.0)
    repeat = max(min(width // len(values), 3), 1)
    chart = Text(no_wrap=True)
    for row in reversed(range(height)):
        label = low + span if row == height - 1 else low if row == 0 else None
        chart.append(f"{'' if label is None else f'{label:.1f}':>6} │")
        eighths = (1 + round((value - low) / span * (8 * height - 1)) - 8 * row for value in values)
        chart.append("".join(EIGHTHS[min(max(n, 0), 8)] * repeat for n in eighths), "green")
        if row:
            chart.append("\n")
    return chart


def par_chart(over_par: Sequence[int], aim: str = "par", rows_above: int = 5) -> Text:
    """A column for each hole: above the line if over par, below it if under."""
    step = max(-(-max(over_par) // rows_above), 1)
    levels = [*range(-(-max(over_par) // step) * step, 0, -step), 0, -1, -2]
    chart = Text(no_wrap=True)
    for level in levels:
        chart.append(f"{f'{level:+}' if level else aim:>6} ")
        if level > 0:
            chart.append("".join("█" if over > level - step else " " for over in over_par), "red")
        elif level < 0:
            chart.append("".join("█" if over <= level else " " for over in over_par), "green")
        else:
            chart.append("".join("─" if over else "●" for over in over_par))
        if level != levels[-1]:
            chart.append("\n")
    return chart
