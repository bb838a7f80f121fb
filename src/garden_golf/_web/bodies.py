"""The body of each kind of screen, as the page draws it."""

import calendar
import datetime
from collections.abc import Iterable
from functools import cache

from garden_golf._courses.course import GREENS
from garden_golf._game.records import RoundRecord
from garden_golf._game.scorecard import Scorecard
from garden_golf._game.study import Study
from garden_golf._scenery.gardens import garden_of
from garden_golf._scenery.trail import medal_for
from garden_golf._screens.leaks import example_route
from garden_golf._screens.values import Green, Month, Shown, Standing, Summary, Table, Trail
from garden_golf._svg.charts import review_svg, trend_svg
from garden_golf._svg.garden import emblem_svg
from garden_golf._svg.scorecard import scorecard_svg
from garden_golf._web import messages, tables
from garden_golf._web.pictures import garden_request
from garden_golf._words.guide import SECTIONS
from garden_golf._words.leaks import leak_in_words, theme_title
from garden_golf._words.record import tally_cells, tally_headings
from garden_golf._words.review import review_sum
from garden_golf._words.rounds import handicap_in_words
from garden_golf._words.sure import sure_totals
from garden_golf._words.tips import TIPS_NOTE
from garden_golf._words.wording import against_par, star_row


def body_of(shown: Shown[object]) -> messages.Body:
    match body := shown.body:
        case Table():
            return _table(body)
        case Summary():
            return _card(body)
        case Green():
            return {"kind": "home", "garden": garden_request(*body)}
        case Trail() if shown.route == "map":
            return _map(body)
        case Trail():
            return {"kind": "course", "garden": garden_request(body.chosen.number, GREENS[0], 1)}
        case Month():
            return _calendar(body)
        case Standing():
            return _record(body)
    if shown.route == "guide":
        sections = [(title, list(lines)) for title, lines in SECTIONS.items()]
        return {"kind": "guide", "sections": sections, "note": TIPS_NOTE}
    return {"kind": "list"}


def _table(table: Table) -> messages.TableBody:
    view, panel = table.view, table.panel
    return {
        "kind": "table",
        "table": tables.cards(table),
        "garden": garden_request(*table.green),
        "rolled": table.rolled,
        "sign": [*filter(None, table.sign)],
        "run": len(table.run) if view.layout.stock_size and not view.is_over else 0,
        "banner": table.banner,
        "stars": star_row(table.stars) if table.stars else "",
        "lesson": list(table.lesson),
        "comparison": table.comparison and tables.comparison(table.comparison),
        "cheer": bool(table.moved and table.moved.is_a_moment),
        "scorecard": tables.scorecard(panel) if isinstance(panel, Scorecard) else None,
        "study": _study(panel) if isinstance(panel, Study) else None,
    }


def _study(study: Study) -> messages.StudyData:
    return {
        "index": study.index,
        "last": len(study.review.steps),
        "chart": review_svg(study.review, study.index),
        "sum": _sum(review_sum(study.review)),
    }


def _sum(lines: Iterable[str]) -> list[list[str]]:
    return [line.split(maxsplit=1) for line in lines]


def _card(summary: Summary) -> messages.CardBody:
    return {
        "kind": "card",
        "garden": garden_request(*summary.green),
        "scorecard": tables.scorecard(summary.card),
        "total": summary.total,
        "medal": summary.medal,
        "earned": list(summary.earned),
        "sum": _sum(summary.split),
        "share": summary.share,
        "link": _link(summary.card, summary.code),
        "code": summary.code,
        "svg": scorecard_svg(summary.card),
    }


def _link(card: Scorecard, code: str | None) -> str | None:
    if card.sure:
        return f"sure/{card.sure}"
    return f"daily/{card.date}" if card.date else code and f"code/{code}"


def _map(trail: Trail) -> messages.MapBody:
    stops: list[messages.StopData] = [
        {
            "open": s.is_open,
            "medal": medal_for(s.stars),
            "stars": s.stars,
            "emblem": _emblem(s.number),
        }
        for s in trail.stops
    ]
    return {"kind": "map", "stops": stops}


@cache
def _emblem(course: int) -> str:
    return emblem_svg(garden_of(course))


def _calendar(month: Month) -> messages.CalendarBody:
    first = month.chosen.replace(day=1)
    following = (first + datetime.timedelta(days=31)).replace(day=1)

    def day(number: int) -> messages.DayData:
        date = first.replace(day=number)
        return {
            "day": number,
            "today": date == month.today,
            "result": _short(month.official.get(date)),
        }

    weeks = calendar.monthcalendar(first.year, first.month)
    return {
        "kind": "calendar",
        "month": f"{calendar.month_name[first.month]} {first.year}",
        "weeks": [[day(number) if number else None for number in week] for week in weeks],
        "before": str(first - datetime.timedelta(days=1)),
        "after": str(following) if following <= month.today else None,
    }


def _short(official: RoundRecord | None) -> str:
    if official is None:
        return ""
    done = f"{official.holes_done}/{official.holes}"
    return against_par(official.over_par) if official.finished else done


def _record(standing: Standing) -> messages.RecordBody:
    return {
        "kind": "record",
        "headings": tally_headings(standing.record),
        "sure": sure_totals(standing.record),
        "tallies": [tally_cells(tally) for tally in standing.record.tallies],
        "handicaps": [
            {
                "words": handicap_in_words(each),
                "chart": trend_svg(each.trend) if each.trend[1:] else None,
            }
            for each in standing.handicaps
        ],
        "leaks": [
            {
                "title": theme_title(leak.theme),
                "about": leak_in_words(leak),
                "share": leak.strokes / (standing.leaks[0].strokes or 1),
                "practice": f"practice/{leak.theme}",
                "example": example_route(leak),
            }
            for leak in standing.leaks
        ],
    }
