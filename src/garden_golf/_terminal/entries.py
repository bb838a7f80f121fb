"""A list's entries, a line each."""

from garden_golf._screens.values import Action, Entry


def entry_line(entry: Entry) -> str:
    if entry.kind == "switch":
        return f"{'on ' if entry.is_on else 'off'}  {entry.label}"
    if entry.kind == "choice":
        return f"{entry.label}: {dict(entry.options)[entry.action.value]}"
    if entry.kind != "button":
        return f"{entry.label}…"
    return f"{entry.label}: {entry.about}" if entry.about else entry.label


def chosen(entry: Entry) -> Action:
    """Choosing a choice takes its next option."""
    if entry.kind != "choice":
        return entry.action
    values = [value for value, _ in entry.options]
    return entry.action._replace(value=values[(values.index(entry.action.value) + 1) % len(values)])


def prompt_for(entry: Entry) -> str:
    what = f"{entry.label}. Its path" if entry.kind == "file" else f"{entry.label} ({entry.tip})"
    return f"{what}:"
