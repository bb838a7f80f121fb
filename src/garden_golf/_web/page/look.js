// The player's settings, and the deck that goes with them.

/** @import * as M from "./messages" */

import { svgUrl } from "./dom.js";
import { ask } from "./line.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {{ settings: Record<string, boolean>, deck: M.DeckReply }} The deck's cards are addresses. */
export const look = { settings: {}, deck: { cards: [], height: 1, index: 1 } };

export const mayMove = () => look.settings.animation && !stillness.matches;

/** @param {Record<string, boolean>} settings */
export async function useSettings(settings) {
  const needsDeck = settings.four_colours !== look.settings.four_colours || !look.deck.cards.length;
  look.settings = settings;
  document.body.classList.toggle("still", !settings.animation);
  document.body.classList.toggle("left-hand", settings.left_hand);
  if (!needsDeck) return;
  const reply = await ask({ ask: "deck" });
  if ("error" in reply) return;
  look.deck = { ...reply, cards: reply.cards.map(svgUrl) };
  document.body.style.setProperty("--tall", String(reply.height));
}
