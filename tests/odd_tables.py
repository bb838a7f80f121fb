"""Layouts that are hard to draw."""

import math
import random

import garden_golf as gg
from garden_golf._model.poses import lying_on

CARDS = {"packs": 2, "jokers": 16, "stock": 50}


def drawn(points, **options):
    poses = [gg.Pose(*point) for point in points]
    covers = {place: lying_on(poses, place) for place in range(1, len(poses) + 1)}
    return gg.Layout.from_covers(len(poses), covers, poses=poses, **CARDS | options)


def scattered(seed, count, width, height, **options):
    spread = random.Random(seed).uniform
    points = [(spread(0, width), spread(0, height), spread(-180, 180)) for _ in range(count)]
    return drawn(points, **options)


def tangled(seed, count, **options):
    chance, places = random.Random(seed), range(1, count + 1)
    covers = {
        p: chance.sample(places[p:][:12], min(count - p, chance.randrange(3))) for p in places
    }
    return gg.Layout.from_covers(count, covers, **CARDS | options)


def _peak(left, rows, way=1):
    return [(left + n - row / 2, way * row / 2) for row in range(rows) for n in range(row + 1)]


def _fan(left):
    turns = [math.radians(turn) for turn in range(-60, 61, 15)]
    return [(left + 1.5 * math.sin(t), -math.cos(t), math.degrees(t)) for t in turns]


ODD_TABLES = {
    "all free": gg.Layout.from_covers(63, {}, **CARDS),
    "one column": gg.Layout.from_columns([63], **CARDS),
    "many columns": gg.Layout.from_columns([3] * 21, **CARDS),
    "wide": drawn([point for n in range(7) for point in _peak(4 * n, 3)], face_down=True),
    "tall": drawn([(n % 3 + n // 3 % 2 / 2, n // 3 / 2) for n in range(57)]),
    "upside down": drawn(_peak(0, 6, way=-1)),
    "stacks": drawn([(2 * (n % 4), 0) for n in range(24)]),
    "fans": drawn([*_fan(0), *_fan(5)]),
    "scattered": scattered(1, 36, 9, 4, face_down=True),
    "scattered face up": scattered(2, 40, 9, 4),
    "far apart": scattered(3, 20, 90, 90),
    "heaped": scattered(4, 40, 1, 1),
    "tangled": tangled(1, 30),
    "very tangled": tangled(2, 63, face_down=True),
}
