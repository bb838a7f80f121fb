"""Every screen has a route, such as `play` or `card/ID`. On the page, it ends the address."""

from urllib.parse import unquote

from garden_golf._courses.sure_holes import read_sure_hole
from garden_golf._screens.card import CardScreen
from garden_golf._screens.clubhouse import CalendarScreen, ClubhouseScreen, MapScreen
from garden_golf._screens.finished import find_hole
from garden_golf._screens.free_play import FreePlayScreen
from garden_golf._screens.leaks import ThemesScreen
from garden_golf._screens.play import PlayScreen
from garden_golf._screens.practice import PracticeScreen
from garden_golf._screens.putting_green import PuttingGreenScreen
from garden_golf._screens.review import ReviewScreen
from garden_golf._screens.rooms import (
    GuideScreen,
    RecordScreen,
    SettingsScreen,
    TipsScreen,
    TransferScreen,
)
from garden_golf._screens.rounds import HolesScreen, RoundScreen, RoundsScreen
from garden_golf._screens.screen import Context, Screen, date, number
from garden_golf._screens.show_me import ShowMeScreen
from garden_golf._screens.why import WhyScreen
from garden_golf._support.checks import quoted, read_deal_number, whole_number
from garden_golf._support.errors import ArgumentError, IllegalMoveError
from garden_golf._words.tips import TIPS


def open_screen(context: Context, route: str) -> Screen[object]:
    """Raises one of the package's errors if there is nothing at that route."""
    name, first, second, third, *_ = [*route.split("/"), "", "", ""]
    golfer = context.golfer
    match name:
        case "" | "play":
            return PlayScreen(context)
        case "deal":
            golfer.start(deal=read_deal_number(first))
            return PlayScreen(context)
        case "code":
            golfer.start(code=unquote(first))
            return PlayScreen(context)
        case "daily":
            golfer.start(daily=date(first))
            return PlayScreen(context)
        case "sure":
            golfer.start(sure=read_sure_hole(first))
            return PlayScreen(context)
        case "green":
            return PuttingGreenScreen(context, first)
        case "show" if second == "why":
            return WhyScreen(context, find_hole(golfer, first), second)
        case "review":
            index = number(second) if second else None
            return ReviewScreen(context, find_hole(golfer, first), index, third)
        case "show":
            return ShowMeScreen(context, find_hole(golfer, first), second or "solver")
        case "themes":
            return ThemesScreen(context)
        case "practice" if first[:1].isalpha():
            return PracticeScreen(context, None, second or None, first)
        case "practice":
            tip = TIPS[whole_number(number(first), "a tip", 1, len(TIPS)) - 1] if first else None
            return PracticeScreen(context, tip, second or None, tip and tip.theme)
        case "card":
            if not (card := first and golfer.card(first)):
                raise IllegalMoveError("there is no such round")
            return (CardScreen if card.finished and second != "holes" else RoundScreen)(
                context, card
            )
        case "home":
            return ClubhouseScreen(context)
        case "map":
            return MapScreen(context, first)
        case "calendar":
            return CalendarScreen(context, first)
        case "quick":
            return FreePlayScreen(context)
        case "rounds":
            return RoundsScreen(context, max(number(first or "0"), 0))
        case "holes":
            return HolesScreen(context, max(number(first or "0"), 0))
        case "record":
            return RecordScreen(context)
        case "transfer":
            return TransferScreen(context)
        case "guide":
            return GuideScreen(context)
        case "tips":
            return TipsScreen(context)
        case "settings":
            return SettingsScreen(context)
    raise ArgumentError(f"there is no screen called {quoted(name)}")
