"""The clubhouse's quieter rooms: the record, moving it, the guide and the settings."""

from garden_golf._courses import daily
from garden_golf._game.golfer import slow_work_of
from garden_golf._screens.leaks import LeaksScreen
from garden_golf._screens.screen import Screen, go
from garden_golf._screens.values import Action, Entry, Keepsake, Offer, Shown, Standing
from garden_golf._support.checks import printable
from garden_golf._support.errors import ArgumentError
from garden_golf._words.guide import SETTING_LABELS
from garden_golf._words.record import imported_in_words
from garden_golf._words.tips import TIPS


class RecordScreen(LeaksScreen[Standing]):
    def compose(self) -> Shown[Standing]:
        coach = slow_work_of(self.golfer).coach
        standing = Standing(self.golfer.record(), coach.handicaps(), coach.leaks())
        offers = [Offer(go("themes"), "Work on a leak", "w", "main")] if standing.leaks else []
        offers.append(Offer(go("transfer"), "Export or import", "e"))
        return Shown("record", "Your record", standing, offers=offers)


class TransferScreen(Screen[None]):
    parent = "record"

    def compose(self) -> Shown[None]:
        entries = [
            Entry(Action("export"), "Export your record", tip="As one file, for another machine"),
            Entry(Action("import"), "Import a record", kind="file", tip="It is merged with yours"),
        ]
        return Shown("transfer", "Export or import", None, entries=[entries])

    def do(self, action: Action) -> None:
        if action.verb == "export":
            name = f"garden-golf-{daily.today()}.jsonl"
            self.keepsake = Keepsake(self.golfer.export_record().decode(), name)
        elif action.verb == "import":
            try:
                self.say(imported_in_words(self.golfer.import_record(action.data)))
            except ArgumentError as error:
                name = printable(action.value)
                raise ArgumentError(f"nothing was imported from {name}: {error}") from None
        else:
            super().do(action)


class TipsScreen(Screen[None]):
    def compose(self) -> Shown[None]:
        tips = [Entry(go(f"practice/{n}"), str(tip)) for n, tip in enumerate(TIPS, 1)]
        return Shown("tips", "Try a tip", None, entries=[tips])


class GuideScreen(TipsScreen):
    """The guide's words are the same for all, so this has only the tips to try."""

    def compose(self) -> Shown[None]:
        return super().compose()._replace(route="guide", title="Guide")


class SettingsScreen(Screen[None]):
    def compose(self) -> Shown[None]:
        switches = [self.switch(name) for name in SETTING_LABELS if name not in self.context.lacks]
        return Shown("settings", "Settings", None, entries=[switches])
