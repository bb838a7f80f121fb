// The clubhouse, its map and its calendar.

/** @import * as M from "./messages" */
/** @import { Act } from "./visit.js" */

import { h, svgUrl } from "./dom.js";
import { offerButtons, tile } from "./entries.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const ABOUT_DAILIES =
  "Your first go on the day is the official one, and the day changes at midnight in Singapore (UTC+8). " +
  "Another day’s course plays as practice.";

/** @type {(screen: M.ScreenReply, act: Act) => unknown[]} */
export function homePage({ entries }, act) {
  const [starts, rooms] = [entries.slice(0, -1).flat(), entries.at(-1) ?? []];
  return [
    h("div.tiles.rounds", {}, starts.map((entry, n) => tile(entry, act, n ? "" : ".main"))),
    h("nav.tiles.rooms", {}, rooms.map((entry) => tile(entry, act))),
  ];
}

/** @type {(screen: M.ScreenReply, act: Act) => unknown[]} */
export function coursePage({ entries: [[whole], holes], offers }, act) {
  return [
    h("div.tiles.rounds", {}, tile(whole, act, ".main")),
    holes && h("h2", {}, "Or one hole, for its stars"),
    h("div.tiles.greens", {}, holes?.map((entry) => tile(entry, act))),
    h("div.buttons", {}, offerButtons(offers, act)),
  ];
}

/** @type {(screen: M.ScreenReply, body: M.MapBody, act: Act) => unknown[]} */
export function mapPage({ entries: [courses], offers }, body, act) {
  const stops = body.stops.map((stop, n) => {
    const { action, label, about } = courses[n];
    const parts = [
      h("img", { src: svgUrl(stop.emblem), alt: "" }),
      h("b.number", {}, n + 1),
      stop.medal && h(`b.medal.${stop.medal}`, {}, `${stop.stars}★`),
      h("span", {}, label),
    ];
    const link = h("a", { href: `#/${action.value}`, "aria-label": `${n + 1}. ${label}: ${about}` }, parts);
    return h("li", { "data-open": stop.open }, link);
  });
  const trail = h("ol.trail", {}, stops);
  // The trail turns back at the end of each row, which a grid cannot do by itself.
  new ResizeObserver(() => {
    const across = trail.clientWidth < 560 ? 3 : trail.clientWidth < 860 ? 5 : 6;
    trail.style.setProperty("--across", across);
    stops.forEach((item, n) => {
      const [row, step] = [Math.floor(n / across), n % across];
      item.style.gridArea = `${row + 1} / ${row % 2 ? across - step : step + 1}`;
      item.dataset.way = n === stops.length - 1 ? "end" : step === across - 1 ? "down" : row % 2 ? "left" : "right";
    });
  }).observe(trail);
  return [h("div.buttons", {}, offerButtons(offers, act)), trail];
}

/** @type {(screen: M.ScreenReply, body: M.CalendarBody, act: Act) => unknown[]} */
export function calendarPage({ entries: [days], offers }, body, act) {
  /** @param {M.DayData | null} day */
  function cell(day) {
    if (!day) return h("td");
    const entry = days[day.day - 1]; // A day that is still to come has none.
    const props = {
      type: "button",
      disabled: !entry,
      "aria-label": entry && `${entry.label}: ${entry.about}`,
      "aria-current": day.today && "date",
      onclick: () => act(entry.action),
    };
    return h("td", {}, h(day.result ? "button.played" : "button", props, h("span", {}, day.day), h("b", {}, day.result)));
  }

  /** @type {(label: string, sign: string, day: string | null) => HTMLElement} */
  const turn = (label, sign, day) => h("a.button", { href: day && `#/calendar/${day}`, "aria-label": label }, sign);
  const turner = [turn("Month before", "‹", body.before), h("h2", {}, body.month), turn("Month after", "›", body.after)];
  const names = h("tr", {}, WEEKDAYS.map((name) => h("th", { scope: "col" }, name)));
  const grid = h("table", {}, names, body.weeks.map((week) => h("tr", {}, week.map(cell))));
  return [
    h("section.paper.month", {}, h("div.turner", {}, turner), grid, h("p", {}, ABOUT_DAILIES)),
    h("div.buttons", {}, offerButtons(offers, act)),
  ];
}
