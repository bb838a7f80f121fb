// The pages where a round is chosen.

import { button, go, h, heading, svgUrl } from "./dom.js";
import { garden } from "./garden.js";
import { icon } from "./icons.js";
import { ask } from "./line.js";
import { look } from "./look.js";
import { switchFor } from "./reading.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

export async function start(wish, complaint = document.getElementById("detail")) {
  const reply = await ask("start", wish);
  if (!reply.error) go("play");
  else complaint.textContent = reply.error;
}

function openDay(day) {
  if (day.done) go(`card/${day.round}`);
  else start(day.round ? { round: day.round } : { date: day.date });
}

const onTile = (picture, title, about) => [picture && icon(picture), h("span", {}, h("b", {}, title), h("small", {}, about))];
const tile = (route, title, about) => h("a.tile", { href: `#/${route}` }, onTile(route, title, about));
const startTile = (picture, title, about, onclick, kind = "") => button(onTile(picture, title, about), onclick, `.tile${kind}`);

export function homePage(data) {
  const green = garden();
  const { course, daily, unfinished } = data;
  heading("Garden Golf", "The clubhouse");
  green.show(data.garden, 0.55);
  return [
    h("div.hero", {}, green.element),
    h("div.tiles.rounds", {},
      unfinished.map(({ round, label }, n) => startTile("onward", "Carry on", label, () => start({ round }), n ? "" : ".main")),
      startTile("course", `Course ${course.number}`, course.name, () => start({ course: course.number }), unfinished.length ? "" : ".main"),
      startTile("daily", "Daily course", daily.about, () => openDay(daily)),
      tile("quick", "Quick round", "Any game or deal"),
    ),
    h("nav.tiles.rooms", {},
      tile("map", "Map", "Thirty gardens and their medals"),
      tile("calendar", "Calendar", "Your official dailies"),
      tile("practice", "Practice", "Find the best move"),
      tile("record", "Record", "Handicap, and holes to review"),
      tile("guide", "Guide", "Rules and tips"),
      tile("settings", "Settings", "Rules, colours and help"),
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
    h("div.tiles.rounds", {}, startTile("course", "Play the course", stop.about, () => start({ course: stop.number }), ".main")),
    h("h2", {}, "Or one hole, for its stars"),
    h("div.tiles.greens", {}, stop.holes.map(([name, stars], n) =>
      startTile(null, `${n + 1}. ${name}`, stars, () => start({ course: stop.number, hole: n + 1 })),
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
      h("p", {}, "Your first go on the day is the official one, and the day changes at midnight in Singapore (UTC+8). Another day’s course plays as practice."),
    ),
  ];
}

export function quickPage() {
  const { layouts, rules } = look.settings;
  const options = (names) => Object.entries(names).map(([value, label]) => h("option", { value }, label));
  const layout = h("select", {}, options(layouts));
  const ruleSet = h("select", {}, options({ "": "The game's usual", ...rules }));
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
      button("Play nine fresh deals", () => start({ quick: true, ...game() }, complaint), ".main"), complaint,
      entry("Or one numbered deal", { inputmode: "numeric" }, (deal) => ({ deal, ...game() })),
    ),
    h("section.paper", {}, entry("A friend’s challenge code", { placeholder: "GG1-…" }, (code) => ({ code }))),
  ];
}
