"""What to work on: the themes to practise, the player's leaks first, and an example of each."""

from garden_golf._game.golfer import slow_work_of
from garden_golf._game.leaks import Leak
from garden_golf._game.practice import PRACTICE_THEMES
from garden_golf._screens.screen import B, Context, Screen, go
from garden_golf._screens.values import Entry, Shown
from garden_golf._words.leaks import example_in_words, leak_in_words, theme_title


def example_route(leak: Leak) -> str:
    return f"review/{leak.hole}/{leak.move - 1}" if leak.move else ""


class LeaksScreen(Screen[B]):
    """One that shows leaks, and so has the holes rated first."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        coach = slow_work_of(self.golfer).coach
        self.begin(coach.catch_up(for_leaks=True), "The caddie is rating your holes…")


class ThemesScreen(LeaksScreen[None]):
    def compose(self) -> Shown[None]:
        leaks = self.golfer.leaks(catch_up=False)
        about = {leak.theme: leak_in_words(leak) for leak in leaks}
        themes = [
            Entry(go(f"practice/{theme}"), theme_title(theme), about.get(theme, ""))
            for theme in dict.fromkeys([*about, *PRACTICE_THEMES])
        ]
        examples = [
            Entry(go(route), f"Review {example_in_words(leak)}", theme_title(leak.theme))
            for leak in leaks
            if (route := example_route(leak))
        ]
        return Shown("themes", "Practise a theme", None, entries=[themes, examples])
