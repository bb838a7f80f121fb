import pytest
from helpers import DATA, play_round, run, run_json
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import designed_layouts, rule_sets

import garden_golf as gg
from garden_golf._game.challenge import code_for, read_code
from garden_golf._model.layout import LAYOUTS

SENT = "GG1-2C29W3CN-SXHKWVHG-33RE08KM-NNV25R86-NFKVQTK9-QR88NDXR-WT9XW2KP-1G7CF2AW-2A84VBEW-6M2Y"
SENT_2 = (
    "GG2-BWG36044-TVVCCNM6-JV3C01DB-CD38Z93X-1PD301Y8-81AVQ8JS-2B159404-31WGC059-1MPRV3K0-RJH80"
)


def test_a_code_of_version_1_still_opens(golfer):
    card = golfer.start(code=SENT)
    assert str(card.terms) == "Wrap, Tour"
    assert (card.title, card.holes[0].deal, card.holes[1].deal) == (
        "Challenge",
        851045479,
        476066273,
    )
    assert [hole.rival for hole in card.holes] == [hole.best for hole in card.holes]
    assert len(SENT) < 100


@pytest.mark.parametrize("layout", ["golf", "tripeaks", "black-hole", "8x4", "6,5,5", "1x9"])
@pytest.mark.parametrize("number", [1, 10**20])
def test_a_code_holds_the_deals_the_rules_and_the_scores(golfer, layout, number):
    rules = gg.Rules.named("one-way", must_play=True, stock_bonus=False)
    sent = play_round(golfer, deal=number, layout=layout, rules=rules)
    received = gg.Golfer().start(code=golfer.code(sent))
    assert golfer.code(sent).startswith("GG1-")
    assert (received.terms, received.hole.deal) == (sent.terms, number)
    assert received.hole.rival == sent.hole.score


@pytest.mark.parametrize(
    "typed",
    [
        SENT.lower(),
        SENT.replace("-", ""),
        f"  “{SENT[:20]}\r\n{SENT[20:]}”. ",
        " ".join(SENT),
        f"Challenge a friend: garden-golf play --code {SENT}",
        SENT.replace("0", "O").replace("1", "l").replace("-", "\u2013"),
    ],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert read_code(typed) == read_code(SENT)


def test_every_slip_and_every_cut_is_caught():
    plain = SENT.replace("-", "")
    wrong = [plain[:end] for end in range(len(plain))]
    for at in range(len(plain)):
        wrong += [plain[:at] + char + plain[at + 1 :] for char in "07AUZé"]
        wrong.append(plain[:at] + plain[at + 1 :])
        wrong.append(plain[:at] + plain[at : at + 2][::-1] + plain[at + 2 :])
    for text in set(wrong) - {plain}:
        with pytest.raises(gg.ArgumentError, match="code"):
            read_code(text)
    with pytest.raises(gg.ArgumentError, match="newer"):
        read_code(SENT.replace("GG1", "GG3"))


def test_a_code_of_version_2_still_opens():
    challenge = read_code(SENT_2)
    assert challenge.terms.layout == gg.load_layout(DATA / "layout-format-1.toml")
    assert (str(challenge.terms), *challenge[1:4]) == ("Molehill, Wrap", (4,), (2,), "Hills")


@settings(max_examples=60)
@given(designed_layouts() | st.sampled_from([*LAYOUTS.values()]), rule_sets())
def test_a_code_holds_any_layout_and_rules(layout, rules):
    lowest = -layout.stock_size
    got = read_code(code_for([(7, gg.deal(7, rules, layout=layout))], True, [lowest]))
    assert (got.terms, got.deals, got.scores) == (gg.Terms(layout, rules, True), (7,), (lowest,))


def test_only_numbered_deals_have_a_code(golfer):
    assert golfer.code(golfer.start(board=gg.deal(1))) is None
    assert code_for([(2, gg.deal(1))], False, None) is None
    assert read_code(golfer.code(golfer.start(deal=1))).scores is None


def test_a_code_is_played_under_its_own_rules(golfer):
    golfer.change_settings(tour=False)
    assert golfer.start(code=SENT).terms.tour
    with pytest.raises(gg.ArgumentError, match="its own rules"):
        golfer.start(code=SENT, rules="classic")


@pytest.mark.parametrize(
    "name", ["Back Garden", "庭 🌷 <b>", "Daily 2027-01-04", "Daily 2027-13-01"]
)
def test_a_code_holds_a_courses_name(golfer, name):
    code = golfer.code(golfer.start(course=gg.course_from(name, [1, 2])))
    friend = gg.Golfer()
    assert friend.start(code=code).title == name
    assert friend.code(friend.scorecard) == code


def test_course_show_prints_the_code():
    code = run_json("course", "show", 3)[0]["code"]
    assert code in run("course", "show", 3).stdout
    card = gg.Golfer().start(code=code)
    assert [hole.deal for hole in card.holes] == [hole.deal for hole in gg.load_course(3).holes]
    assert (card.title, card.course) == ("Herb Spiral", None)
