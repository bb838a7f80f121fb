"""Which Textual screen draws each screen of the game."""

from collections.abc import Callable
from typing import Any

from garden_golf._screens import card, clubhouse, practice, review, rooms, show_me, why
from garden_golf._screens.screen import Screen
from garden_golf._tui.base import GolfScreen
from garden_golf._tui.calendar_screen import CalendarScreen
from garden_golf._tui.card_screen import CardScreen
from garden_golf._tui.map_screen import MapScreen
from garden_golf._tui.rooms import ClubhouseMenu, GuidePage, Menu, RecordPage
from garden_golf._tui.table_screen import TableScreen

_DRAWERS: dict[type, Callable[[Screen[Any]], GolfScreen]] = {
    review.ReviewScreen: TableScreen,
    show_me.ShowMeScreen: TableScreen,
    why.WhyScreen: TableScreen,
    practice.PracticeScreen: TableScreen,
    card.CardScreen: CardScreen,
    clubhouse.ClubhouseScreen: ClubhouseMenu,
    clubhouse.MapScreen: MapScreen,
    clubhouse.CalendarScreen: CalendarScreen,
    rooms.RecordScreen: RecordPage,
    rooms.GuideScreen: GuidePage,
}


def drawer_for(screen: Screen[Any]) -> GolfScreen:
    return _DRAWERS.get(type(screen), Menu)(screen)
