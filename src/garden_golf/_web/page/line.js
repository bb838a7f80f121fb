// The line to Python: each message is tried again until the server is there.

/** @import * as M from "./messages" */

import { write } from "./dom.js";

const RETRY = 700; // milliseconds
const STOPPED = "The server has stopped. Your round is saved, and goes on here when “garden-golf web” is back.";
const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));

// It is remembered, and taken out of the address, which a player may well share.
const token = new URLSearchParams(location.search).get("token") ?? localStorage.getItem("token") ?? "";
localStorage.setItem("token", token);
history.replaceState(history.state, "", location.pathname + location.hash);

export const isDown = () => !trouble.hidden;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @type {(route: string) => string} A link for others, who cannot reach this server. */
export const linkTo = () => "";

/** @param {string} words */
function report(words) {
  trouble.hidden = !words;
  write(trouble, words);
}

/**
 * @param {object} message
 * @param {Blob} [file]
 */
function send(message, file) {
  if (file) return fetch(`file?${new URLSearchParams({ ...message, token })}`, { method: "POST", body: file });
  const headers = { "content-type": "application/json" };
  return fetch(`ask?${new URLSearchParams({ token })}`, { method: "POST", headers, body: JSON.stringify(message) });
}

/**
 * Resolves to the reply, with `retried` set if the message may have arrived twice.
 * @template {M.ScreenRequest | M.GardenRequest | M.DeckRequest} T
 * @param {T} message
 * @param {Blob} [file]
 * @returns {Promise<M.Failure | ({ retried: boolean } & (
 *   T extends M.DeckRequest ? M.DeckReply : T extends M.GardenRequest ? M.GardenReply : M.ScreenReply
 * ))>}
 */
export async function ask(message, file) {
  for (let retried = false; ; retried = true) {
    try {
      const response = await send(message, file);
      const text = await response.text();
      report(response.status === 403 ? text : "");
      if (response.ok) return { ...JSON.parse(text), retried };
      if (response.status !== 403 && response.status !== 429) return { error: text };
    } catch {
      if (file) return { error: "That file could not be sent. It may be too large, or the server may have stopped." };
      report(STOPPED);
    }
    await pause(RETRY);
  }
}
