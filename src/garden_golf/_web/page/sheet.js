// Any screen with no table on it. It is drawn whole, and again whenever it changes.

/** @import * as M from "./messages" */
/** @import { Act } from "./visit.js" */

import { cardPage } from "./card.js";
import { calendarPage, coursePage, homePage, mapPage } from "./clubhouse.js";
import { fill, h, paragraphs } from "./dom.js";
import { lists } from "./entries.js";
import { garden } from "./garden.js";
import { scatter } from "./motion.js";
import { guidePage, recordPage } from "./rooms.js";

/**
 * @param {M.ScreenReply} screen
 * @param {Act} act
 * @returns {unknown[]}
 */
function content(screen, act) {
  const { body } = screen;
  switch (body.kind) {
    case "home":
      return homePage(screen, act);
    case "course":
      return coursePage(screen, act);
    case "map":
      return mapPage(screen, body, act);
    case "calendar":
      return calendarPage(screen, body, act);
    case "card":
      return cardPage(screen, body, act);
    case "record":
      return recordPage(screen, body, act);
    case "guide":
      return guidePage(screen, body, act);
    default:
      return lists(screen.entries, act);
  }
}

/**
 * @param {HTMLElement} main
 * @param {Act} act
 * @returns {(screen: M.ScreenReply) => void}
 */
export function sheet(main, act) {
  const lawn = garden();
  const hero = h("div.hero", {}, lawn.element);
  const complaint = h("div.complaint", { role: "alert" });
  /** @type {HTMLElement} */
  const page = h("div.sheet");
  const fields = () => /** @type {HTMLInputElement[]} */ ([...page.querySelectorAll("[name]")]);
  let shown = "";

  /** @param {M.ScreenReply} screen */
  function redraw(screen) {
    const typed = new Map(fields().map((field) => [field.name, field.required ? field.value : null]));
    const focused = document.activeElement?.getAttribute("name");
    fill(page, "garden" in screen.body && hero, content(screen, act), complaint);
    for (const field of fields()) {
      if (typed.get(field.name)) field.value = typed.get(field.name) ?? "";
      if (field.name === focused) field.focus();
    }
  }

  fill(main, page);
  return (screen) => {
    const { body, entries, offers, waiting } = screen;
    const now = JSON.stringify([body, entries, offers, body.kind === "list" || waiting]);
    if (now !== shown) redraw(screen);
    if ("garden" in body) lawn.show(body.garden, body.kind === "card" ? 1.1 : body.kind === "home" ? 0.55 : 0);
    if (body.kind === "card" && !shown) requestAnimationFrame(() => scatter(lawn.element, 40));
    shown = now;
    fill(complaint, paragraphs(body.kind === "list" && waiting ? [waiting] : screen.said));
    complaint.classList.toggle("refusal", screen.is_refusal);
  };
}
