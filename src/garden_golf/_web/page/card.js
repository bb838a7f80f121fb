// The card at the end of a round.

import { start } from "./choosing.js";
import { button, fill, h, heading, paragraphs, sum, svgUrl } from "./dom.js";
import { garden } from "./garden.js";
import { ask } from "./line.js";
import { scorecard } from "./scorecard.js";

// A phone on the home network has no clipboard to write to, so the text is there to select too.
function toCopy(title, text) {
  const shown = h("pre", {}, text);
  const copy = button("Copy", async () => {
    getSelection().selectAllChildren(shown);
    const done = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    copy.textContent = done ? "Copied" : "Selected";
  });
  return h("div.to-copy", {}, h("h2", {}, title), copy, shown);
}

export function cardPage(data, [round]) {
  const green = garden();
  const news = h("div", {}, paragraphs(data.news));
  const split = h("div", { "aria-live": "polite" }, h("p", {}, "The caddie is working out your skill and your luck…"));
  heading(data.title, data.detail);
  green.show(data.garden, 1.1);
  requestAnimationFrame(green.cheer);
  ask("split", { round }).then((reply) => {
    fill(split, reply.error ? paragraphs([reply.error]) : sum(reply.sum));
    fill(news, paragraphs(reply.news ?? data.news));
  });
  return [
    h("div.hero", {}, green.element),
    h("section.paper.final", {}, scorecard({ ...data.scorecard, index: null }), h("p.verdict", {}, data.total), news, split),
    h("div.buttons", {},
      h("a.button", { href: svgUrl(data.svg), download: "scorecard.svg" }, "Save the card"),
      data.again && button("Replay", () => start(data.again)),
      h("a.button.main", { href: "#/home" }, "Clubhouse"),
    ),
    h("section.paper", {}, toCopy("Share it", data.share), data.code && toCopy("Challenge a friend", data.code)),
  ];
}
