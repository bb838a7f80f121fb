"""A screen, as the page is told of it."""

from dataclasses import asdict

from garden_golf._screens.screen import Screen
from garden_golf._screens.values import Action, Entry, Offer, Shown, Table
from garden_golf._web import messages
from garden_golf._web.bodies import body_of
from garden_golf._words.wording import card_in_full, counted


def screen_reply(
    screen: Screen[object], shown: Shown[object], order: int, stale: bool = False
) -> messages.ScreenReply:
    question, go, keepsake = shown.question, shown.go, shown.keepsake
    return {
        "order": order,
        "turn": screen.turn,
        "stale": stale,
        "job": screen.job.pause if screen.job else None,
        "settings": asdict(screen.golfer.settings),
        "route": shown.route,
        "title": shown.title,
        "detail": " · ".join(filter(None, [*shown.warnings, shown.detail, *shown.notes])),
        "body": body_of(shown),
        "offers": list(map(_offer, shown.offers)),
        "entries": [list(map(_entry, group)) for group in shown.entries],
        "refresh": shown.refresh,
        "said": list(shown.said),
        "is_refusal": shown.is_refusal,
        "waiting": shown.waiting,
        "question": question and {"text": question.text, "yes": question.yes, "no": question.no},
        "spoken": _spoken(shown),
        "go": go and {"route": go.route, "back": go.back},
        "keepsake": keepsake and {"text": keepsake.text, "file_name": keepsake.file_name},
    }


def _action(action: Action) -> messages.ActionData:
    return {"verb": action.verb, "value": action.value}


def _offer(offer: Offer) -> messages.OfferData:
    return {
        "action": _action(offer.action),
        "label": offer.label,
        "key": offer.key,
        "rank": offer.rank,
        "enabled": offer.enabled,
    }


def _entry(entry: Entry) -> messages.EntryData:
    return {
        "action": _action(entry.action),
        "label": entry.label,
        "about": entry.about,
        "kind": entry.kind,
        "tip": entry.tip,
        "icon": entry.icon,
        "is_on": entry.is_on,
        "options": list(entry.options),
    }


def _spoken(shown: Shown[object]) -> str:
    """For a screen reader, which is read what is `said` as well."""
    if shown.news == " ".join(shown.said):
        return ""
    if not (shown.news and isinstance(table := shown.body, Table)):
        return shown.news
    view = table.view
    pile = "" if table.moved else f" Pile: {card_in_full(view.top) if view.top else 'empty'}."
    left = f"{counted(view.cards_left, 'card')} left, {view.stock_left} in the stock"
    return f"{shown.news}{pile} {left}."
