// The card at the end of a round.

/** @import * as M from "./messages" */
/** @import { Act } from "./visit.js" */

import { button, h, paragraphs, sum, svgUrl } from "./dom.js";
import { lists, offerButtons } from "./entries.js";
import { scorecard } from "./scorecard.js";

/**
 * A phone on the home network has no clipboard to write to, so the text is there to select too.
 * @param {string} title
 * @param {string} text
 */
function toCopy(title, text) {
  const shown = h("pre", {}, text);
  const copy = button("Copy", async () => {
    getSelection()?.selectAllChildren(shown);
    const done = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    copy.textContent = done ? "Copied" : "Selected";
  });
  const share = button("Share", () => navigator.share({ text }).catch(() => {})); // It may be called off.
  return h("div.to-copy", {}, h("h2", {}, title), h("div.buttons", {}, "share" in navigator && share, copy), shown);
}

/** @type {(screen: M.ScreenReply, body: M.CardBody, act: Act) => unknown[]} */
export function cardPage(screen, body, act) {
  const medal = body.medal && h(`b.medal.${body.medal}`, { "aria-hidden": "true" }, "★");
  const split = body.sum.length ? sum(body.sum) : h("p", {}, screen.waiting);
  const card = [
    scorecard({ ...body.scorecard, index: null }),
    h("p.verdict", {}, medal, body.total),
    h("div", {}, paragraphs(body.earned)),
  ];
  const save = h("a.button", { href: svgUrl(body.svg), download: "scorecard.svg" }, "Save the card as a picture");
  return [
    h("section.paper.final", {}, card),
    h("div.buttons", {}, offerButtons(screen.offers, act)),
    h("section.paper", {}, toCopy("Share it", body.share), body.code && toCopy("Challenge a friend", body.code), save),
    lists(screen.entries, act),
    (body.sum.length > 0 || screen.waiting) && h("section.paper", {}, h("h2", {}, "Skill and luck"), split),
  ];
}
