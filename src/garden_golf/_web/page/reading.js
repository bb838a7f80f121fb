// The pages to read: the record, the guide and the settings.

import { fill, h, heading, paragraphs, svgUrl } from "./dom.js";
import { ask } from "./line.js";
import { look, refreshLook } from "./look.js";

const KEYS = "With a keyboard: the number under a card plays it, and D or Space draws. U undoes, R redoes, " +
  "X restarts, H asks the caddie, P peeks, N walks on and V reviews. Tab and Enter reach everything.";

export function switchFor(name) {
  const { labels, values } = look.settings;
  const onchange = (event) => refreshLook({ name, value: event.target.checked });
  return h("label.switch", {}, h("input", { type: "checkbox", checked: values[name], onchange }), labels[name]);
}

export function settingsPage() {
  heading("Settings");
  return [h("section.paper", {}, Object.keys(look.settings.labels).map(switchFor))];
}

export function recordPage(data) {
  heading("Your record");
  if (!data.tallies.length) return [h("section.paper", {}, h("p", {}, "No finished holes yet. The first tee is waiting."))];
  const handicaps = h("div", { "aria-live": "polite" }, h("p", {}, "The caddie is rating your holes…"));
  ask("handicaps").then((reply) => {
    const shown = (reply.handicaps ?? []).map(({ words, chart }) => [
      h("p", {}, words),
      chart && h("img.trend", { src: svgUrl(chart), alt: "Its trend, hole by hole" }),
    ]);
    fill(handicaps, shown.length ? shown : paragraphs([reply.error ?? "Play nine holes of Golf without help to earn one."]));
  });
  const tally = ([terms, ...figures]) => [
    h("h3", {}, terms),
    h("dl.figures", {}, figures.map((figure, n) => h("div", {}, h("dt", {}, data.headings[n + 1]), h("dd", {}, figure)))),
  ];
  return [
    h("section.paper", {}, h("h2", {}, "Handicap"), handicaps),
    h("section.paper", {}, h("h2", {}, "Totals"), data.tallies.map(tally)),
    h("section.paper", {},
      h("h2", {}, "Review a hole"),
      h("ul.holes", {}, data.holes.map((hole) =>
        h("li", {}, h("a", { href: `#/review/${hole.number}` }, h("span", {}, hole.label), h("span.stars", {}, hole.stars))),
      )),
      data.older > 0 && h("a.button", { href: `#/record/${data.older}` }, "Older holes"),
    ),
  ];
}

export function guidePage(data) {
  heading("Guide");
  const sections = data.sections.map(([title, lines]) => [h("h2", {}, title), paragraphs(lines)]);
  const tips = data.tips.map((tip, n) => h("li", {}, `${tip} `, h("a", { href: `#/practice/${n + 1}` }, "Try it")));
  return [
    h("section.paper.prose", {},
      sections.slice(0, -1),
      h("h2", {}, "Tips"), h("ol", {}, tips), h("p", {}, data.note),
      h("h2", {}, "Keys"), h("p", {}, KEYS),
      sections.at(-1),
    ),
  ];
}
