"""Playing, in a real browser."""

import json
from urllib.parse import urlsplit

import pytest
from browser import (
    DESK,
    PHONE,
    centre_of,
    post,
    tap_all,
    touch,
    turn_of,
    wait_for_turn,
    web_command,
)
from helpers import play_all, play_round
from odd_tables import ODD_TABLES

import garden_golf as gg
from garden_golf._words.keys import keys_of


def press(page, name):
    page.get_by_role("button", name=name).tap()


def shortest_line(position):
    """Draws while it can."""
    while moves := position.legal_moves():
        move = "d" if "d" in moves else moves[0]
        position = position.play(move)
        yield move


def test_a_whole_round_by_touch(golfer, quick_caddie, visit, address):
    page = visit(f"{address}#/home")
    press(page, "Course 1")
    first, *rest = (hole.position for hole in gg.load_course(1).holes)
    lines = [gg.solve(first).moves, *(tuple(shortest_line(position)) for position in rest)]
    for number, line in enumerate(lines, 1):
        page.get_by_text(f"Hole {number} of 9").wait_for()
        tap_all(page, line)
        press(page, "Next hole" if number < 9 else "See your card")
    page.get_by_text("Challenge a friend").wait_for()
    card = golfer.card()
    assert [hole.moves for hole in card.holes] == lines
    scores = page.locator("td.score > span").all_inner_texts()
    assert scores == [str(hole.score) for hole in card.holes]
    assert page.get_by_alt_text("under par").count() == 1


def test_a_hole_by_keyboard_alone(golfer, quick_caddie, visit, address):
    golfer.start(course=1)
    line = gg.solve(gg.load_course(1).holes[0].position).moves
    page = visit(address, DESK)
    keys, turn = page.keyboard, turn_of(page)
    while page.evaluate("document.activeElement.dataset.move") != line[0]:
        keys.press("Tab")
    keys.press("Enter")
    wait_for_turn(page, turn + 1)
    assert "left" in page.text_content("#spoken")
    assert page.evaluate("document.activeElement.dataset.move") == line[0]
    keys.type("ur" + "".join(line[1:]))
    score = page.get_attribute("[data-score]", "data-score")
    assert score == str(golfer.scorecard.hole.score)
    assert golfer.scorecard.hole.moves == line
    keys.press("n")
    page.get_by_text("Hole 2 of 9").wait_for()


def test_fast_taps_wait_for_a_slow_server(golfer, visit, address):
    """No reply comes until the last tap, and the cards glide."""
    golfer.start(deal=1)
    page = visit(address, reduced_motion="no-preference")
    turn, stock, held = turn_of(page), centre_of(page, "d"), []
    page.route("**/ask?*", lambda route: held.append(route))
    for _ in range(8):
        touch(page, stock)
    page.keyboard.type("uur")
    assert golfer.scorecard.hole.moves == ()
    page.route("**/ask?*", lambda route: route.continue_())
    for route in held:
        route.continue_()
    wait_for_turn(page, turn + 11)
    assert golfer.scorecard.hole.moves == ("d",) * 7


def test_a_gliding_card_does_not_take_the_tap_meant_for_the_one_behind(golfer, visit, address):
    golfer.start(board=gg.parse_board("Talon: 9C\nFoundations: 4H\nKS 6D 5S\n:\n:\n:\n:\n:\n:"))
    page = visit(address, reduced_motion="no-preference")
    page.evaluate("""() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...how) {
        const animation = animate.apply(this, how);
        animation.pause();
        return animation;
      };
    }""")
    tap_all(page, "11")
    assert golfer.scorecard.hole.moves == ("1", "1")


def test_space_draws_after_a_click(golfer, visit, address):
    golfer.start(deal=1)
    play_all(golfer, "d")
    page = visit(address, DESK)
    turn = turn_of(page)
    page.get_by_role("button", name="Undo").click()
    page.keyboard.press("Space")
    wait_for_turn(page, turn + 2)
    assert golfer.scorecard.hole.moves == ("d",)


def test_a_move_that_is_overtaken_by_leaving_is_still_played(golfer, visit, address):
    golfer.start(deal=1)
    page, held = visit(address), []

    def hold_moves(route):
        return held.append(route) if "verb" in route.request.post_data_json else route.continue_()

    page.route("**/ask?*", hold_moves)
    with page.expect_request(lambda request: "move" in (request.post_data or "")):
        touch(page, centre_of(page, "d"))
    with page.expect_request(lambda request: "open" in (request.post_data or "")) as leaving:
        page.evaluate("location.hash = '#/settings'")
    page.wait_for_selector(".switch")
    [move] = held
    assert leaving.value.post_data_json["left"] == move.request.post_data_json["visit"]
    move.continue_()
    assert move.request.response().ok
    assert golfer.scorecard.hole.moves == ("d",)


@pytest.mark.parametrize(("route", "button"), [("transfer", "Export your"), ("home", "Settings")])
def test_a_reply_that_is_overtaken_still_downloads_or_leads_on(visit, address, route, button):
    page = visit(f"{address}#/{route}")

    def make_oldest(asked):
        reply = post(address, "", **asked.request.post_data_json)
        asked.fulfill(json=json.loads(reply.text) | {"order": 0})

    page.route("**/ask?*", make_oldest)
    with page.expect_download() if route == "transfer" else page.expect_navigation():
        press(page, button)


def test_a_reply_that_is_lost_does_not_play_twice(golfer, visit, address):
    golfer.start(deal=1)
    page, lost = visit(address), []

    def lose_the_first(route):
        if lost or route.request.post_data_json["ask"] != "act":
            return route.continue_()
        lost.append(post(address, "act", **route.request.post_data_json))
        return route.abort()

    page.route("**/ask?*", lose_the_first)
    tap_all(page, "d")
    assert (lost[0].status, golfer.scorecard.hole.moves) == (200, ("d",))
    assert "another window" not in page.inner_text(".said")


def test_a_second_tab_catches_up_and_plays_nothing_stale(golfer, visit, address):
    golfer.start(deal=1)
    first, second = visit(address), visit(address)
    second.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    tap_all(first, "dd")
    touch(second, centre_of(second, "d"))
    second.get_by_text("moved on in another window").wait_for()
    assert golfer.scorecard.hole.moves == ("d", "d")
    tap_all(second, "d")
    first.get_by_role("button", name="Draw from the stock, 13 cards").wait_for()


def test_it_carries_on_when_a_killed_server_is_back(golfer, visit):
    golfer.start(deal=1)
    with web_command() as server:
        page = visit(server.address)
        tap_all(page, "dd")
    page.get_by_role("alert").get_by_text("The server has stopped").wait_for()
    with web_command(port=urlsplit(server.address).port):
        page.wait_for_selector("#trouble", state="hidden")
        tap_all(page, "d")
        assert page.inner_text(".count") == "13"


def test_back_and_reload_behind_a_token(golfer, visit, serving):
    page = visit(f"{serving('127.0.0.1').address}#/home")
    press(page, "Quick round")
    page.get_by_label("numbered deal").fill("nought")
    page.keyboard.press("Enter")
    page.get_by_text("a deal number must be").wait_for()
    page.get_by_label("numbered deal").fill("617")
    page.keyboard.press("Enter")
    tap_all(page, "d")
    page.reload()
    assert (page.inner_text(".count"), page.inner_text("h1")) == ("15", "Deal 617")
    page.go_back()
    page.get_by_label("numbered deal").wait_for()
    page.go_forward()
    assert page.inner_text(".count") == "15"
    assert golfer.scorecard.hole.moves == ("d",)


def test_a_bookmark_of_the_bare_address_opens_the_game(visit, address):
    page = visit(address)
    assert "token" not in page.url
    page.goto(address.partition("?")[0])
    tap_all(page, "2")


def test_a_reply_that_comes_just_after_the_address_changes_leaves_it(visit, address):
    late_reply = """async () => {
      const { keepAddress } = await import("./address.js");
      location.hash = "#/settings";
      keepAddress("play");
      return location.hash;
    }"""
    assert visit(address).evaluate(late_reply) == "#/settings"


def test_links_start_or_resume_a_game(golfer, visit, address):
    with gg.Golfer() as friend:
        code = friend.code(friend.start(deal=5))
    page = visit(f"{address}#/deal/617")
    tap_all(page, "d")
    for link, title in {f"code/{code}": "Challenge", "daily": "Daily", "deal/617": "617"}.items():
        page.evaluate("link => { location.hash = link }", f"#/{link}")
        page.get_by_role("heading", name=title).wait_for()
    assert (page.inner_text(".count"), page.url.partition("#")[2]) == ("15", "/play")
    page.evaluate("location.hash = '#/sure/12'")
    page.wait_for_selector(".to-come b")
    page.evaluate("location.hash = '#/code/GG1-NO'")
    page.wait_for_selector(".waiting")


def test_sharing_uses_the_systems_sheet_and_gives_no_address(golfer, quick_caddie, visit, address):
    card = play_round(golfer, deal=2)
    page = visit(f"{address}#/settings")
    page.evaluate("window.shared = []; navigator.share = async (what) => shared.push(what); 0")
    page.evaluate("link => { location.hash = link }", f"#/card/{card.id}")
    page.get_by_text("Challenge a friend").wait_for()
    for button in page.get_by_role("button", name="Share").all():
        button.press("Enter")
    text, code = page.evaluate("shared")
    assert (list(text), code) == (["text"], {"text": golfer.code(card)})
    assert "127.0.0.1" not in text["text"]


def test_it_is_shown_how_and_tried_again(golfer, quick_caddie, visit, address):
    golfer.start(deal=2)
    play_all(golfer, line := tuple(shortest_line(gg.deal(2))))
    page = visit(address)
    press(page, "Show me how")
    page.get_by_text("It went wrong at move").wait_for()
    page.get_by_text("The solver goes on").wait_for()
    press(page, "Try again")
    page.get_by_text("Back at move").wait_for()
    assert len(golfer.scorecard.hole.moves) < len(line)


def test_a_board_is_typed_and_a_course_file_opened(golfer, visit, address, tmp_path):
    page = visit(f"{address}#/quick")
    page.get_by_label("A typed board").fill(str(gg.deal(1, "wrap")).replace("4S", "4X"))
    page.get_by_label("Must-play").tap()
    page.locator("form:has(textarea) button").tap()
    page.get_by_text("`4X` is not a card").wait_for()
    page.get_by_label("A typed board").fill(str(gg.deal(1, "wrap")))
    page.locator("form:has(textarea) button").press("Enter")
    page.get_by_text("Wrap, must-play").wait_for()
    (tmp_path / "c.toml").write_text('name = "Golf®"\ndeals = [5, 6]', encoding="utf-16")
    page.go_back()
    page.get_by_label("A course file").set_input_files(tmp_path / "c.toml")
    page.get_by_role("heading", name="Golf®").wait_for()


def test_the_record_is_exported_and_imported(golfer, quick_caddie, visit, address, tmp_path):
    with gg.Golfer() as other:
        play_round(other, deal=2)
        (tmp_path / "other").write_bytes(other.export_record())
        page = visit(f"{address}#/record")
        press(page, "Export or import")
        page.get_by_label("Import a record").set_input_files(tmp_path / "other")
        page.get_by_text("Added 1 round").wait_for()
        play_round(golfer, deal=3)
        with page.expect_download() as saving:
            press(page, "Export your record")
        other.import_record(saving.value.path().read_bytes())
        assert other.holes() == golfer.holes()


def test_a_tour_restart_asks_first(golfer, visit, address):
    golfer.start(deal=1, tour=True)
    play_all(golfer, "d d")
    page = visit(address)
    press(page, "Restart")
    press(page, "Play on")
    assert golfer.scorecard.hole.penalty == 0
    page.wait_for_selector("dialog", state="hidden")
    page.keyboard.press("x")
    press(page.get_by_role("dialog"), "Restart")
    page.get_by_text("Tour +2").wait_for()


GARDEN_FITS = """() => {
  const picture = document.querySelector(".garden img");
  const drawn = picture.naturalWidth / picture.naturalHeight;
  return Math.abs(drawn / (picture.clientWidth / picture.clientHeight) - 1) < 0.05;
}"""


@pytest.mark.parametrize("size", [PHONE, (820, 860), (1000, 990)])
def test_the_garden_fills_its_place_hole_after_hole(golfer, quick_caddie, visit, address, size):
    golfer.start(course=1)
    page = visit(address, size)
    page.wait_for_function(GARDEN_FITS)
    tap_all(page, shortest_line(gg.load_course(1).holes[0].position))
    before = page.get_attribute(".garden img", "src")
    press(page, "Next hole")
    page.wait_for_function("old => document.querySelector('.garden img').src != old", arg=before)
    page.wait_for_function(GARDEN_FITS)


def test_a_turned_card_takes_a_touch_where_it_is_seen(golfer, quick_caddie, visit, address):
    golfer.start(deal=1, layout=gg.Layout.from_covers(2, {}, poses=[(0, 0, 90), (2, 0)]))
    page = visit(address)
    box, (x, y) = page.locator('[data-move="1"]').bounding_box(), centre_of(page, "1")
    reach = 0.65 * box["width"]
    move_at = "([x, y]) => document.elementFromPoint(x, y).dataset.move ?? null"
    assert page.evaluate(move_at, [x, y + reach]) is None
    assert page.evaluate(move_at, [x + reach, y]) == "1"


def test_capitals_and_punctuation_play_cards_of_their_own(golfer, quick_caddie, visit, address):
    anything = gg.Rules.from_table({rank: range(1, 14) for rank in range(1, 14)})
    golfer.start(deal=7, layout=ODD_TABLES["all free"], rules=anything)
    places = {key: place for place, key in keys_of(ODD_TABLES["all free"]).items()}
    page = visit(address, DESK)
    turn = turn_of(page)
    page.keyboard.type("aAD;#")
    wait_for_turn(page, turn + 5)
    assert golfer.scorecard.hole.moves == tuple(str(places[key]) for key in "aAD;#")
