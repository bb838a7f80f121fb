// The player's settings, and the deck that goes with them.

import { svgUrl } from "./dom.js";
import { ask } from "./line.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {{ settings: Record<string, boolean>, deck: string[] }} */
export const look = { settings: {}, deck: [] };

export const mayMove = () => look.settings.animation && !stillness.matches;

/** @param {Record<string, boolean>} settings */
export async function useSettings(settings) {
  const needsDeck = settings.four_colours !== look.settings.four_colours || !look.deck.length;
  look.settings = settings;
  document.body.classList.toggle("still", !settings.animation);
  if (!needsDeck) return;
  const reply = await ask({ ask: "deck" });
  if ("cards" in reply) look.deck = reply.cards.map(svgUrl);
}
