"""The seeing solver's clear rate by columns and depth: `python benchmarks/clear_rates.py`."""

import garden_golf as gg

DEALS = range(1, 10_001)
COLUMNS, DEPTHS = range(5, 10), range(3, 8)
MOST_CARDS = 42  # Hardly any larger table clears.


def clear_rate(columns: int, depth: int) -> str:
    if columns * depth > MOST_CARDS:
        return ""
    return f"{gg.survey(DEALS, layout=f'{columns}x{depth}', verdict_only=True).clear_rate:.1%}"


if __name__ == "__main__":
    print("| Columns |", " | ".join(f"{depth} deep" for depth in DEPTHS), "|")
    print("|---" * (len(DEPTHS) + 1) + "|")
    for columns in COLUMNS:
        print(f"| {columns} |", " | ".join(clear_rate(columns, depth) for depth in DEPTHS), "|")
