// The card at the end of a round.

/** @import * as M from "./messages" */
/** @import { Act } from "./visit.js" */

import { button, h, paragraphs, sum, svgUrl } from "./dom.js";
import { lists, offerButtons } from "./entries.js";
import { linkTo } from "./line.js";
import { scorecard } from "./scorecard.js";

/**
 * A phone on the home network has neither a share sheet nor a clipboard, so the text can be selected.
 * @param {string} title
 * @param {string} text
 */
function toSend(title, text) {
  const shown = h("pre", {}, text);
  const copy = button("Copy", async () => {
    shown.scrollIntoView({ block: "nearest" });
    getSelection()?.selectAllChildren(shown);
    const done = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    copy.textContent = done ? "Copied" : "Selected";
  });
  const share = "share" in navigator && button("Share", () => navigator.share({ text }).catch(() => {}));
  const element = h("div.to-copy", {}, h("h2", {}, title), h("div.buttons", {}, share, copy), shown);
  return { element, send: () => (share || copy).click() };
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
  const result = toSend("Share it", [body.share, body.link && linkTo(body.link)].filter(Boolean).join("\n"));
  const code = body.code && toSend("Challenge a friend", linkTo(`code/${body.code}`) || body.code).element;
  // Sharing must be done within the tap, so it cannot wait for Python.
  const buttons = offerButtons(screen.offers, (action) => (action.verb === "copy" ? result.send() : act(action)));
  return [
    h("section.paper.final", {}, card),
    h("div.buttons", {}, buttons),
    h("section.paper", {}, result.element, code, save),
    lists(screen.entries, act),
    (body.sum.length > 0 || screen.waiting) && h("section.paper", {}, h("h2", {}, "Where the strokes went"), split),
  ];
}
