"""Every public call, given each argument wrong in turn, raises one of the package's errors."""

import inspect
import math
from pathlib import Path

import pytest
from helpers import play_round
from public import calls

import garden_golf as gg
from garden_golf import env

NONSENSE = object()
# Each of these may be right for some argument, so a call may also take it.
ODD = [None, True, -1, 10**400, math.nan, "", "?\0", b"?", [], [None], [[]], {None: None}]


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    """Good values by an argument's name, or `call.argument`; and for `self` by its class's."""
    layout, folder = gg.Layout.from_columns([2, 2]), tmp_path_factory.mktemp("files")
    position = gg.sure_hole("4x3", stock=5)
    moves, course, golfer = gg.solve(position).moves, gg.course_from("A", [1]), gg.Golfer()
    review, survey, card = gg.review(position, moves), gg.survey([1]), gg.Card(1)
    scorecard, hole = play_round(golfer, deal=1, layout=layout), course.holes[0]
    (folder / "board").write_text(str(position))
    gg.save_layout(layout, folder / "layout")
    values = {
        "Golfer": golfer, "Layout": layout, "Position": position, "Record": golfer.record(),
        "Rules": gg.WRAP, "Study": gg.Study(review), "View": position.view,
        "GardenGolfEnv": env.GardenGolfEnv(), "GardenGolfVectorEnv": env.GardenGolfVectorEnv(),
        "action": 0, "actions": [0], "card": scorecard, "course": course, "covered_by": {1: [2]},
        "data": golfer.export_record(), "deals": [1], "depths": [2], "first": survey,
        "grades": hole.grades, "hole": 1, "holes": course.holes, "index": 0, "layout": layout,
        "move": "d", "moves": moves, "name": "wrap", "number": 1, "par": 0, "path": "new",
        "place": 1, "places": 2, "position": position, "rank": 1, "review": review,
        "rules": gg.WRAP, "score": 0, "second": survey, "source": 1, "terms": scorecard.terms,
        "text": str(position), "top": card, "view": position.view,
        "Card.parse.text": "AS", "Golfer.reveal.card": scorecard, "Golfer.review.hole": 1,
        "Golfer.practice.view": position.view, "Golfer.start.layout": layout,
        "Rules.fits.card": card,
        "Rules.from_table.table": {"A": "2"}, "View.card_of.move": "1", "View.place_of.move": "1",
        "build_course.holes": 1, "build_course.layout": "5x3", "clear_rate.plays": 1,
        "find_deals.best": 0, "load_board.path": folder / "board",
        "load_layout.path": folder / "layout", "sure_hole.layout": "4x3", "sure_hole.stock": 5,
    }  # fmt: skip
    for each in (position, gg.WRAP):
        fields = inspect.signature(type(each)).parameters
        values |= {f"{type(each).__name__}.{name}": getattr(each, name) for name in fields}
    return values


def good_arguments(name, call, good):
    for argument, parameter in inspect.signature(call).parameters.items():
        if parameter.kind is parameter.VAR_KEYWORD:
            yield "tour", False
        elif f"{name}.{argument}" in good:
            yield argument, good[f"{name}.{argument}"]
        elif parameter.default is parameter.empty:
            assert argument in good, "a new call needs a good value for this in `good`"
            yield argument, good[argument]
        else:
            yield argument, parameter.default


@pytest.mark.parametrize(
    "name",
    [name for name, call in calls().items() if {*inspect.signature(call).parameters} - {"self"}],
)
def test_a_wrong_argument_raises_the_packages_error(name, good):
    owner, _, method = name.partition(".")
    call = calls()[name]
    if "self" in inspect.signature(call).parameters:
        call = getattr(good[owner], method)

    def outcome(**changes):
        if owner == "Golfer":
            good["round_id"] = good[owner].start(board=good["position"], new=True).id
        if name == "Golfer.answer":
            good[owner].practice(good["view"])
        if method == "step":
            good[owner].reset()
        Path("new").unlink(missing_ok=True)
        arguments = dict(good_arguments(name, call, good)) | changes
        try:
            result = call(**arguments)
            if inspect.isgenerator(result):
                list(result)
            if isinstance(result, gg.Golfer):
                result.close()
        except Exception as error:
            return error
        return None

    assert outcome() is None
    faults = [
        f"{argument}={value!r:.20}: {repr(error) if error else 'was taken'}"
        for argument, _ in good_arguments(name, call, good)
        for value in [NONSENSE, *ODD]
        if not isinstance(error := outcome(**{argument: value}), gg.GardenGolfError)
        and (error or value is NONSENSE)
    ]
    assert faults == []


@pytest.mark.parametrize("arguments", [(99,), (-1,), (0, ["9"]), (0, ["d"] * 99)])
def test_a_study_stands_somewhere_in_its_hole(arguments, good):
    with pytest.raises(gg.GardenGolfError):
        gg.Study(good["review"], *arguments)
