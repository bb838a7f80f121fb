// The pages to read: the record and the guide.

/** @import * as M from "./messages" */
/** @import { Act } from "./visit.js" */

import { h, paragraphs, svgUrl } from "./dom.js";
import { offerButtons } from "./entries.js";

const KEYS =
  "With a keyboard: the key on a card plays it, and D or Space draws. U undoes, R redoes, X restarts, " +
  "H asks the caddie and P peeks. After a hole, N walks on, V reviews, and S or W shows you how. " +
  "Tab and Enter reach everything.";

/** @param {M.LeakData} leak */
function leakRow({ title, about, share, practice, example }) {
  /** @type {(route: string, label: string) => HTMLElement} */
  const link = (route, label) => h("a.button", { href: `#/${route}`, "aria-label": `${label}: ${title}` }, label);
  const bar = h("meter", { value: share, "aria-hidden": "true" });
  const links = h("div.buttons", {}, example && link(example, "Example"), link(practice, "Practise"));
  return h("li", {}, h("b", {}, title), h("div", {}, bar, h("small", {}, about)), links);
}

/** @type {(screen: M.ScreenReply, body: M.RecordBody, act: Act) => unknown[]} */
export function recordPage(screen, body, act) {
  const buttons = h("div.buttons", {}, offerButtons(screen.offers, act));
  const sure = h("section.paper", {}, h("p", {}, body.sure));
  if (!body.tallies.length) return [sure, buttons];
  const handicaps = body.handicaps.map(({ words, chart }) => [
    h("p", {}, words),
    chart && h("img.trend", { src: svgUrl(chart), alt: "Its trend, hole by hole" }),
  ]);
  const note = screen.waiting || (handicaps.length ? "" : "Play nine holes of Golf without help to earn one.");
  /** @type {(figure: string, n: number) => HTMLElement} */
  const figureOf = (figure, n) => h("div", {}, h("dt", {}, body.headings[n + 1]), h("dd", {}, figure));
  const tallies = body.tallies.map(([terms, ...figures]) => [h("h3", {}, terms), h("dl.figures", {}, figures.map(figureOf))]);
  return [
    h("section.paper", {}, h("h2", {}, "Handicap"), handicaps, note && h("p", {}, note)),
    body.leaks.length > 0 && h("section.paper", {}, h("h2", {}, "Leaks"), h("ol.leaks", {}, body.leaks.map(leakRow))),
    h("section.paper", {}, h("h2", {}, "Totals"), tallies),
    sure,
    buttons,
  ];
}

/** @type {(screen: M.ScreenReply, body: M.GuideBody, act: Act) => unknown[]} */
export function guidePage({ entries: [tips] }, body) {
  const sections = body.sections.map(([title, lines]) => [h("h2", {}, title), paragraphs(lines)]);
  const items = tips.map(({ label, action }) => h("li", {}, `${label} `, h("a", { href: `#/${action.value}` }, "Try it")));
  const middle = [h("h2", {}, "Tips"), h("ol", {}, items), h("p", {}, body.note), h("h2", {}, "Keys"), h("p", {}, KEYS)];
  return [h("section.paper.prose", {}, sections.slice(0, -1), middle, sections.at(-1))];
}
