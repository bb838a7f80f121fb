"""The settings, as switches."""

from garden_golf._game.golfer import Golfer
from garden_golf._tui.pages import Entry, Menu
from garden_golf._words.guide import SETTING_LABELS


def switch_label(label: str, is_on: bool) -> str:
    return f"{'on ' if is_on else 'off'}  {label}"


def flip(golfer: Golfer, setting: str) -> None:
    golfer.change_settings(**{setting: not getattr(golfer.settings, setting)})


def setting_entry(golfer: Golfer, setting: str) -> Entry:
    label = switch_label(SETTING_LABELS[setting], getattr(golfer.settings, setting))
    return Entry(label, lambda: flip(golfer, setting))


class SettingsMenu(Menu):
    def __init__(self) -> None:
        super().__init__("Settings")

    def entries(self) -> list[Entry | None]:
        return [setting_entry(self.golfer, setting) for setting in SETTING_LABELS]
