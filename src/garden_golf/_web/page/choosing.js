// The pages where a round is chosen.

import { button, go, h, heading, svgUrl } from "./dom.js";
import { garden } from "./garden.js";
import { ask } from "./line.js";
import { look } from "./look.js";
import { switchFor } from "./reading.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

export async function start(wish, complaint) {
  const reply = await ask("start", wish);
  if (!reply.error) go("play");
  else if (complaint) complaint.textContent = reply.error;
}

function openDay(day) {
  if (day.done) go(`card/${day.round}`);
  else start(day.round ? { round: day.round } : { date: day.date });
}

const tileWords = (title, about) => [h("b", {}, title), h("span", {}, about)];
const tile = (title, about, route) => h("a.tile", { href: `#/${route}` }, tileWords(title, about));
const startTile = (title, about, onclick, kind = "") => button(tileWords(title, about), onclick, `.tile${kind}`);

export function homePage(data) {
  const green = garden();
  const { course, daily, unfinished } = data;
  heading("Garden Golf", "The clubhouse");
  green.show(data.garden, 0.55);
  return [
    h("div.hero", {}, green.element),
    h("div.tiles", {},
      unfinished.map(({ round, label }, n) => startTile("Carry on", label, () => start({ round }), n ? "" : ".main")),
      startTile(`Course ${course.number}`, course.name, () => start({ course: course.number }), unfinished.length ? "" : ".main"),
      startTile("Daily course", daily.about, () => openDay(daily)),
      tile("Course map", "Thirty gardens and their medals", "map"),
      tile("Calendar", "Your official dailies", "calendar"),
      tile("Quick round", "Four games, any deal, or a friend’s code", "quick"),
      tile("Practice", "Find the best move", "practice"),
      tile("Your record", "Handicap, and holes to review", "record"),
      tile("Guide", "Rules and tips", "guide"),
      tile("Settings", "Rules, colours and help", "settings"),
    ),
  ];
}

export function mapPage(data, [number]) {
  const stop = data.stops[Number(number) - 1];
  if (stop) return coursePage(stop, data.terms);
  heading("Course map", data.terms);
  const stops = data.stops.map((each) =>
    h("li", { "data-open": each.open },
      h("a", { href: `#/map/${each.number}`, "aria-label": `${each.number}. ${each.name}: ${each.about}` },
        h("img", { src: svgUrl(each.emblem), alt: "" }),
        h("b.number", {}, each.number),
        each.medal && h(`b.medal.${each.medal}`, {}, `${each.stars}★`),
        h("span", {}, each.name),
      ),
    ),
  );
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
  return [trail];
}

function coursePage(stop, terms) {
  const green = garden();
  heading(stop.name, `Course ${stop.number} · ${terms}`);
  green.show(stop.garden, 0);
  return [
    h("div.hero", {}, green.element),
    h("div.tiles", {}, startTile("Play the course", stop.about, () => start({ course: stop.number }), ".main")),
    h("h2", {}, "Or one hole, for its stars"),
    h("div.tiles.small", {}, stop.holes.map(([name, stars], n) =>
      startTile(`${n + 1}. ${name}`, stars, () => start({ course: stop.number, hole: n + 1 }), ".starred"),
    )),
  ];
}

export function calendarPage(data) {
  heading("Official dailies", data.rules);
  const cell = (day) => {
    if (!day) return h("td");
    const props = {
      type: "button",
      disabled: day.future,
      "aria-label": `${day.date}: ${day.result ?? "not played"}`,
      "aria-current": day.today && "date",
      onclick: () => openDay(day),
    };
    return h("td", {}, h(day.round ? "button.played" : "button", props, h("span", {}, day.day), h("b", {}, day.result)));
  };
  const turn = (label, sign, month) => h("a.button", { href: month && `#/calendar/${month}`, "aria-label": label }, sign);
  return [
    h("section.paper.month", {},
      h("div.turner", {}, turn("Month before", "‹", data.before), h("h2", {}, data.title), turn("Month after", "›", data.after)),
      h("table", {},
        h("tr", {}, WEEKDAYS.map((name) => h("th", { scope: "col" }, name))),
        data.weeks.map((week) => h("tr", {}, week.map(cell))),
      ),
      h("p", {}, "Your first go on the day is the official one. Another day’s course plays as practice."),
    ),
  ];
}

export function quickPage() {
  const { layouts, rules } = look.settings;
  const options = (names) => Object.entries(names).map(([value, label]) => h("option", { value }, label));
  const layout = h("select", {}, options(layouts));
  const ruleSet = h("select", {}, options({ "": "The usual ones", ...rules }));
  const [mustPlay, bonus] = [h("input", { type: "checkbox" }), h("input", { type: "checkbox", checked: true })];
  const game = () => ({ layout: layout.value, rules: ruleSet.value, must_play: mustPlay.checked, stock_bonus: bonus.checked });

  function entry(label, props, wishFor) {
    const [field, complaint] = [h("input", { required: true, autocomplete: "off", ...props }), h("p.complaint", { role: "alert" })];
    const onsubmit = (event) => (event.preventDefault(), start(wishFor(field.value), complaint));
    return h("form.entry", { onsubmit }, h("label", {}, label, field), h("button", {}, "Play"), complaint);
  }

  const complaint = h("p.complaint", { role: "alert" });
  heading("Quick round");
  return [
    h("section.paper", {},
      h("div.pair", {}, h("label", {}, "Game", layout), h("label", {}, "Rules", ruleSet)),
      h("label.switch", {}, mustPlay, "Must-play: draw only when nothing fits"),
      h("label.switch", {}, bonus, "Stock bonus: a clear scores below zero"),
      switchFor("tour"), switchFor("clearable"),
      button("Play nine fresh deals", () => start({ quick: true, ...game() }, complaint), ".main.wide"), complaint,
      entry("Or one numbered deal", { inputmode: "numeric" }, (deal) => ({ deal, ...game() })),
    ),
    h("section.paper", {}, entry("A friend’s challenge code", { placeholder: "GG1-…" }, (code) => ({ code }))),
  ];
}
