"""Random rules, layouts and positions small enough for the oracle."""

import random
from dataclasses import replace
from itertools import islice, pairwise

from hypothesis import strategies as st

import garden_golf as gg

PACK = [gg.Card(rank, suit) for rank in range(1, 14) for suit in "CDHS"]


@st.composite
def rule_sets(draw):
    generator = random.Random(draw(st.integers(0, 10**9)))
    density = draw(st.sampled_from([0.1, 0.2, 0.4]))
    table = {top: [r for r in range(1, 14) if generator.random() < density] for top in range(1, 14)}
    named = [gg.CLASSIC, gg.QUEENS, gg.WRAP, gg.ONE_WAY, gg.Rules.from_table(table)]
    rules = draw(st.sampled_from(named))
    return replace(rules, must_play=draw(st.booleans()), stock_bonus=draw(st.booleans()))


@st.composite
def cover_graphs(draw):
    places = draw(st.integers(1, 51))
    generator = random.Random(draw(st.integers(0, 10**9)))
    order = generator.sample(range(1, places + 1), places)
    covers = {
        place: generator.sample(order[i + 1 :], min(generator.randrange(3), places - i - 1))
        for i, place in enumerate(order)
    }
    return gg.Layout.from_covers(places, covers, starts_pile=draw(st.booleans()))


# Each is by place, the places that lie on it: two on one, one on two, a diamond, a pyramid...
HEAPS = [[[]], [[1], []], [[1, 2], [], []], [[2], [2], []], [[1, 2], [3], [3], []]]
HEAPS += [[[1, 2], [3, 4], [4, 5], [], [], []], [[1, 2, 3], [], [], []], [[2, 3], [2, 3], [], []]]


def heaped(heaps, **options):
    covers = {}
    for heap in heaps:
        first = len(covers) + 1
        covers |= {first + i: [first + other for other in above] for i, above in enumerate(heap)}
    return gg.Layout.from_covers(len(covers), covers, **options)


def heaped_layouts():
    """Too many tables for a table graph."""
    heaps = st.lists(st.sampled_from(HEAPS), min_size=12, max_size=16)
    fitting = heaps.filter(lambda each: 28 <= sum(map(len, each)) <= 48)
    return st.builds(heaped, fitting, starts_pile=st.booleans())


def column_layouts():
    depths = st.lists(st.integers(1, 7), min_size=1, max_size=12).filter(lambda d: sum(d) < 52)
    return st.builds(gg.Layout.from_columns, depths, starts_pile=st.booleans())


def any_layouts():
    named = st.sampled_from([gg.GOLF, gg.TRIPEAKS, gg.BLACK_HOLE, gg.ALL_IN_A_ROW])
    return st.one_of(named, column_layouts(), cover_graphs())


@st.composite
def designed_layouts(draw):
    """With any packs, jokers and stock, and perhaps a drawing."""
    generator = random.Random(draw(st.integers(0, 10**9)))
    packs, jokers = generator.randint(1, 4), generator.choice([0, 0, 1, 2, 16])
    places = generator.randint(1, min(63, 52 * packs - 1))
    most = min(62, 52 * packs + jokers - places - 1)
    options = {"packs": packs, "jokers": jokers, "face_down": draw(st.booleans())}
    options["stock"] = generator.choice([0, most, max(most - 1, 0), generator.randint(0, most)])
    options["starts_pile"] = generator.random() < 0.8
    if draw(st.booleans()):
        count = generator.randint(1, min(places, 12))
        return gg.Layout.from_columns([places // count] * count, **options)
    later = {place: range(place + 1, places + 1) for place in range(1, places + 1)}
    covers = {place: generator.sample(rest, min(2, len(rest))) for place, rest in later.items()}
    poses = [[generator.uniform(-99, 99) for _ in range(generator.choice([2, 3]))] for _ in later]
    return gg.Layout.from_covers(places, covers, poses=poses * draw(st.booleans()), **options)


@st.composite
def positions(draw, layouts, most_cards, most_stock):
    generator = random.Random(draw(st.integers(0, 10**9)))
    layout, rules = draw(layouts), draw(rule_sets())
    # A narrow band of ranks makes long runs likely even on a small table.
    band, lowest = generator.choice([5, 8, 13]), generator.randrange(13)
    pack = sorted(PACK, key=lambda card: ((card.rank - lowest) % 13 >= band, generator.random()))
    left = set(layout.covers)
    size = generator.randint(most_cards // 2, most_cards)
    while len(left) > size:
        left.remove(generator.choice([p for p in left if not left & set(layout.covers[p])]))
    cards = iter(pack)
    table = tuple(next(cards) if place in left else None for place in layout.covers)
    stock = tuple(
        next(cards) for _ in range(generator.randint(0, min(most_stock, layout.stock_size)))
    )
    pile = (next(cards),) if layout.starts_pile or None in table else ()
    return gg.Position(layout, rules, table, stock, pile)


def packed_layout(generator):
    """Of up to 63 places and any cards. Its shape may lead to any solver."""
    packs, jokers = generator.randint(1, 4), generator.choice([0, 0, 1, 2, 5, 16])
    room = min(52 * packs + jokers - 1, 63)
    places = generator.choice([room, generator.randint(1, room), generator.randint(40, room)])
    rest = min(52 * packs + jokers - 1 - places, 62)
    options = {"packs": packs, "jokers": jokers, "starts_pile": generator.random() < 0.7}
    options |= {"stock": generator.choice([rest, generator.randint(0, rest)])}
    options |= {"face_down": generator.random() < 0.3}
    if generator.random() < 0.5:
        columns = min(generator.choice([1, 2, 3, 5, 7, 9, 14, 30]), places)
        ends = [0, *sorted(generator.sample(range(1, places), columns - 1)), places]
        return gg.Layout.from_columns([end - first for first, end in pairwise(ends)], **options)
    order, reach = generator.sample(range(1, places + 1), places), generator.choice([3, 6, 63])
    covers = {}
    for index, place in enumerate(order, 1):
        near = order[index : index + reach]
        covers[place] = generator.sample(near, min(generator.randrange(4), len(near)))
    return gg.Layout.from_covers(places, covers, **options)


def packed_position(seed, most_cards, most_stock, most_aside=0):
    """Part-way through a hole with packs, jokers or a short stock."""
    generator = random.Random(seed)
    layout = packed_layout(generator)
    table = {top: [r for r in range(1, 14) if generator.random() < 0.2] for top in range(1, 14)}
    rules = generator.choice([gg.CLASSIC, gg.QUEENS, gg.WRAP, gg.Rules.from_table(table)])
    rules = replace(rules, must_play=generator.random() < 0.3, stock_bonus=generator.random() < 0.8)
    band, lowest = generator.choice([1, 2, 4, 7, 13, 13]), generator.randrange(13)
    pack = PACK * layout.packs + [gg.Card.parse("**")] * layout.jokers
    pack.sort(
        key=lambda card: (
            (card.rank - lowest) % 13 >= band and not card.is_joker,
            generator.random(),
        )
    )
    left, covers = set(layout.covers), layout.covers
    size = generator.randint(most_cards // 2, most_cards)
    while len(left) > size:
        left.remove(generator.choice([p for p in left if not left & set(covers[p])]))
    stock = min(
        generator.choice([0, most_stock, generator.randint(0, most_stock)]), layout.stock_size
    )
    aside = min(generator.randint(0, most_aside), layout.aside_size)
    has_pile = layout.starts_pile or len(left) < layout.places
    count = len(left) + stock + aside + has_pile
    cards = iter(generator.sample(pack[:count], count))
    table = tuple(next(cards) if place in left else None for place in covers)
    stock, aside = tuple(islice(cards, stock)), tuple(islice(cards, aside))
    return gg.Position(layout, rules, table, stock, tuple(cards), aside=aside)
