"""What the fuzzer feeds. Each takes any bytes, and may raise only if something is wrong."""

import json
from array import array
from contextlib import suppress
from itertools import cycle, islice

import garden_golf as gg
from garden_golf import _core
from garden_golf._boards.layout_file import layout_file_text, parse_layout
from garden_golf._boards.reading import read_board
from garden_golf._courses.course_file import course_text, parse_course
from garden_golf._game.challenge import code_for, read_code
from garden_golf._model.rules import RuleChoice
from garden_golf._web.fields import BadMessageError
from garden_golf._web.session import Session


def board(data):
    try:
        position = read_board(data, "", RuleChoice(), None).position
    except gg.BoardError:
        return
    assert str(gg.parse_board(str(position))) == str(position)


def course(data):
    try:
        loaded = parse_course(data, "fuzz")
    except gg.CourseError:
        return
    assert parse_course(course_text(loaded), "fuzz") == loaded


def layout(data):
    try:
        loaded = parse_layout(data, "fuzz")
    except gg.LayoutError:
        return
    assert parse_layout(layout_file_text(loaded), "fuzz") == loaded
    start = gg.deal(1, layout=loaded)
    assert gg.parse_board(str(start)) == start
    assert read_code(code_for([(1, start)], False, None)).terms.layout == loaded


def code(data):
    try:
        challenge = read_code(data.decode(errors="replace"))
    except gg.ArgumentError:
        return
    layout, rules = challenge.terms.layout, challenge.terms.rules
    if layout is None:
        holes = [(hole.deal, hole.position) for hole in gg.load_course("topiary").holes]
    else:
        holes = [(number, gg.deal(number, rules, layout=layout)) for number in challenge.deals]
    assert read_code(code_for(holes, challenge.terms.tour, *challenge[2:])) == challenge


def message(data):
    """What the browser's page might send, to a round in play."""
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError):
        return
    with gg.Golfer() as golfer, suppress(BadMessageError):
        golfer.start(board="Talon: 9C 2D\nFoundations: 4H\n5S 3C\n6D 5H" + "\n:" * 5)
        session = Session(golfer)
        if isinstance(fields, dict) and fields.get("turn") == "now":
            fields["turn"] = f"{golfer.scorecard.id}/0" if fields.get("route") == "play" else ""
        json.dumps(session.answer(fields), allow_nan=False, ensure_ascii=False).encode()


def core(data):
    stream = cycle(data or b"\0")
    switches, places, width = next(stream), 1 + next(stream) % 64, 1 + next(stream) % 17
    above = [1 << p + width if p + width < places else 0 for p in range(places)]
    for _ in range(next(stream) % 4):
        above[next(stream) % places] |= 1 << next(stream) % 64
    takes = [1 << (rank + 1) % 13 | 1 << (rank - 1) % 13 for rank in range(13)]
    for _ in range(next(stream) % 6):
        takes[next(stream) % 13] = next(stream) * 32
    flags = [bool(switches >> bit & 1) for bit in range(4)]
    flags += [next(stream) % 3, bool(switches & 16)]
    packs, jokers = 1 + next(stream) % 4, next(stream) % 18
    extras = (packs, jokers, next(stream) % 64) if next(stream) % 2 else ()
    with suppress(ValueError):
        game = _core.Game(tuple(above), tuple(takes), *flags, *extras)
        pack = bytes(card // 4 for card in game.deal(int.from_bytes(bytes(islice(stream, 8))) + 1))
        kept = min(next(stream), places)
        cards = bytearray(pack[:kept] + b"\xff" * (places - kept) + pack[places + 1 :])
        if switches & 32:
            cards[next(stream) % len(cards)] = next(stream)
        stock = bytes(cards[places:][: next(stream) % 64])
        top = next(stream) % 15 if switches & 64 or places == len(pack) else pack[places]
        _use_every_door(game, (bytes(cards[:places]), stock, top), switches & 128)


def _use_every_door(game, state, blind):
    floor, best, line, _ = game.solve(state, True, 20_000, 50_000)
    plain_floor, plain_best, _, _ = game.solve(state, False, 20_000, 50_000, plain=True)
    assert max(floor, plain_floor) <= min(best, plain_best)
    scores = array("b", [0]) * 9
    game.club_scores(state, 15, 1, scores)
    assert min(scores) >= floor
    points, ceiling, _, _ = game.most_points(state, line, 5000, 50_000)
    assert points <= ceiling
    assert list(_core.guessed_scores(game, state, 2, 2000, 50_000)) == game.moves(state)
    game.solve_deals([1], scores[:1], array("Q", [0]), True, 2000, 50_000)
    assert all(floor <= score <= best for score in game.solve_states((state,) * 7, 2000, 50_000))
    game.perft(state, 2)
    if blind:
        assert list(_core.playout_values(game, state, 20, False)) == game.moves(state)
        if len(state[1]) < 9 and _core.suits_blind_solver(game, state):
            solver = _core.BlindSolver(game, state, (line, b""), False)
            if solver.planning_memory < 10**8 and solver.plan(10**7, 1):
                solver.start(False)
                solver.work()
                assert solver.values()[0] == {}


TARGETS = {
    "board": board,
    "layout": layout,
    "course": course,
    "code": code,
    "core": core,
    "message": message,
}
