// What only the static site has to say: how far it has loaded, and whether the record is safe.

/** @import * as M from "./messages" */

import { write } from "./dom.js";

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const [loading, unsaved] = [find("#loading"), find("#unsaved")];
/** @type {Record<string, string>} */
const CAUSES = {
  QuotaExceededError: "This browser’s storage is full",
  VersionError: "This browser’s record is from a newer Garden Golf",
};
const MAY_BE_CLEARED = `This browser has not promised to keep your record. Add the game to your home screen, or \
export the record now and then.`;

let shownFault = "";
let hasAsked = false;
let isLasting = false;
navigator.storage?.persisted?.().then(noteLasting, () => {});
find("#unsaved button").onclick = find("#unsaved a").onclick = () => {
  unsaved.hidden = true;
};

/** @param {boolean} answer */
function noteLasting(answer) {
  isLasting = answer;
}

/** @param {number} share */
export function showProgress(share) {
  const bar = /** @type {HTMLProgressElement} */ (find("#loading progress"));
  if (share < 1) bar.value = share;
  else {
    bar.removeAttribute("value");
    write(find("#loading p"), "Setting out the flags…");
  }
}

export function loaded() {
  if (!loading.hidden) loading.hidden = true;
}

/** @param {string} words */
export function fail(words) {
  loading.hidden = false;
  find("#loading progress").hidden = true;
  write(find("#loading p"), words);
  return undefined;
}

/** @param {string} fault An error's name, or none. */
export function showFault(fault) {
  if (fault === shownFault) return;
  shownFault = fault;
  unsaved.hidden = !fault;
  const cause = CAUSES[fault] ?? "This browser has refused storage";
  write(find("#unsaved p"), `${cause}, so your moves are not being saved. The game goes on.`);
}

/**
 * Lasting storage is asked for once the player has done something, since Firefox asks them in turn.
 * @param {M.ScreenReply} screen
 * @param {boolean} hasActed
 */
export function withAdvice(screen, hasActed) {
  if (hasActed && !hasAsked) {
    hasAsked = true;
    navigator.storage?.persist?.().then(noteLasting, () => {});
  }
  if (!isLasting && !screen.said.length && ["record", "transfer"].includes(screen.route)) screen.said = [MAY_BE_CLEARED];
}
