"""Building a course: roll one, change it, try it, and keep it or send it."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from garden_golf._courses import drafting
from garden_golf._courses.builder import build_course
from garden_golf._courses.course import Course
from garden_golf._courses.course_file import load_course, save_course
from garden_golf._game.challenge import course_code
from garden_golf._support.errors import CourseError
from garden_golf._support.reporting import Reporter
from garden_golf._support.textfile import name_of
from garden_golf._terminal.canvas import Canvas
from garden_golf._terminal.draft import draw_draft
from garden_golf._terminal.typed_files import typed_path
from garden_golf._tui.base import CanvasView, Draft
from garden_golf._tui.keys import BACK, Key, bindings
from garden_golf._tui.pages import Framed, Prompt

_NAME = "My Garden"
_LEVELS = list(drafting.DIFFICULTIES)
_HINTS = (
    "←→ gentler or tougher · ↑↓ choose a hole · + - move it · n name it · t title · a all new"
    " · p play all"
)


class BuilderScreen(Framed):
    """The draft is the app's, so it is still there after a hole has been tried."""

    KEYS = (
        Key("r", "reroll", "reroll", short="roll"),
        Key("enter", "try_it(True)", "try hole", short="try"),
        Key("p", "try_it(False)", "play all", spare=True),
        Key("c", "code", "code"),
        Key("s", "save", "save"),
        BACK,
    )
    BINDINGS: ClassVar[list[BindingType]] = bindings(
        *KEYS,
        Key("left", "level(-1)"),
        Key("right", "level(1)"),
        Key("a", "level(0)"),
        Key("y", "agree"),
        Key("up", "choose(-1)"),
        Key("down", "choose(1)"),
        Key("minus,shift+up", "swap(-1)"),
        Key("plus,equals_sign,shift+down", "swap(1)"),
        Key("n", "rename(False)"),
        Key("t", "rename(True)"),
    )

    def __init__(self) -> None:
        super().__init__("Build a course")
        self._step_asked: int | None = None

    @property
    def _draft(self) -> Draft:
        return self.host.draft

    @property
    def _file(self) -> Path | None:
        """Where changes made by hand wait, until the course is saved."""
        return self.golfer.folder and self.golfer.folder / "draft.toml"

    def body(self) -> ComposeResult:
        yield CanvasView(self._draw, id="draft")

    def note(self) -> str:
        return self.golfer.settings.course_rules.name.capitalize()

    def on_mount(self) -> None:
        if self._draft.course is None and self._file and self._file.exists():
            self.attempt(self._take_up_draft)
        elif self._draft.course is None:
            self.action_level(0)

    def on_screen_resume(self) -> None:
        self.redraw()

    async def clicked(self, target: str) -> None:
        if target.isdigit():
            self.action_choose(int(target) - self._draft.chosen)
        else:
            await super().clicked(target)

    def say(self, text: str) -> None:
        self._step_asked = None  # The question is no longer on the screen.
        super().say(text)

    def action_level(self, step: int) -> None:
        if not 0 <= _LEVELS.index(self._draft.level) + step < len(_LEVELS):
            return
        if self._draft.has_changes:
            self.stop_work()
            self.say("That deals all new holes, and your changes are lost. Press y to do it.")
            self._step_asked = step
        else:
            self._deal_afresh(step)

    def action_agree(self) -> None:
        if self._step_asked is not None:
            self._deal_afresh(self._step_asked)

    def action_choose(self, step: int) -> None:
        if course := self._draft.course:
            self._draft.chosen = (self._draft.chosen + step) % len(course.holes)
            if self._step_asked is not None:
                self.say("")
            self.redraw()

    def action_reroll(self) -> None:
        course, index = self._draft.course, self._draft.chosen
        if course:
            self._work(lambda report: drafting.rerolled(course, index, report), self._keep)

    def action_swap(self, step: int) -> None:
        course = self._draft.course
        if course and 0 <= self._draft.chosen + step < len(course.holes):
            self.stop_work()
            self._keep(drafting.swapped(course, self._draft.chosen, self._draft.chosen + step))
            self.action_choose(step)

    def action_rename(self, whole: bool) -> None:
        if course := self._draft.course:
            index, old = (
                (None, course.name)
                if whole
                else (self._draft.chosen, course.holes[self._draft.chosen].name)
            )
            self._ask(
                "A new name:", old, lambda name: self._keep(drafting.renamed(course, index, name))
            )

    def action_try_it(self, one_hole: bool) -> None:
        if course := self._draft.course:
            hole = self._draft.chosen + 1 if one_hole else None

            def start() -> None:
                self._draft.trial = self.golfer.start(course=course, hole=hole).id
                self.host.open("play")

            self.attempt(start)

    def action_code(self) -> None:
        course, settings = self._draft.course, self.golfer.settings
        if code := course and course_code(course, settings.course_rules, settings.tour):
            self.say(self.copy(code))

    def action_save(self) -> None:
        course = self._draft.course

        def save(text: str) -> None:
            assert course is not None
            path = typed_path(text).absolute()
            try:
                save_course(course, path)
            except FileExistsError:
                raise CourseError(f"{name_of(path)}: it exists; choose another name") from None
            except OSError as error:
                raise CourseError(f"{name_of(path)}: {error.strerror}") from None
            self._draft.has_changes = False
            self._store(None)
            self.say(f"Saved as {name_of(path)}")

        if course:
            self._ask("Save it as:", drafting.file_name_for(course.name), save)

    def _ask(self, question: str, value: str, use: Callable[[str], object]) -> None:
        self.stop_work()
        self.say("")
        self.app.push_screen(Prompt(self.heading, question, use, value))

    def _deal_afresh(self, step: int) -> None:
        draft, seed = self._draft, drafting.fresh_seed()
        draft.level = _LEVELS[_LEVELS.index(draft.level) + step]
        name = draft.course.name if draft.course else _NAME
        wish = drafting.DIFFICULTIES[draft.level]

        def done(course: Course) -> None:
            draft.course, draft.seed, draft.has_changes = course, seed, False
            self._keep(course)

        self._work(
            lambda report: build_course(name, seed=seed, difficulty=wish, progress=report), done
        )

    def _work(self, build: Callable[[Reporter], Course], done: Callable[[Course], None]) -> None:
        self.say("Looking for good holes…")
        self.redraw()
        self.start_work(build, done, self.say)

    def _keep(self, course: Course) -> None:
        before = self._draft.course
        if before and before.holes != course.holes:  # A title outlasts new holes.
            self._draft.has_changes = True
        self._draft.course = course
        self.say("")
        self._store(course if self._draft.has_changes or course.name != _NAME else None)
        self.redraw()

    def _store(self, course: Course | None) -> None:
        try:
            if self._file and course:
                save_course(course, self._file, overwrite=True)
            elif self._file:
                self._file.unlink(missing_ok=True)
        except OSError as error:
            self.say(f"Your draft cannot be kept ({error.strerror}), so save it before you quit.")

    def _take_up_draft(self) -> None:
        assert self._file is not None
        self._draft.course, self._draft.has_changes = load_course(self._file), True
        self.say("This is the draft that you left unsaved.")

    def _draw(self, width: int, height: int) -> Canvas:
        canvas, draft = Canvas(width, height, self.host.palette), self._draft
        rules = self.golfer.settings.course_rules.name
        draw_draft(canvas, draft.course, rules, draft.level, draft.seed, self._draft.chosen, _HINTS)
        return canvas
