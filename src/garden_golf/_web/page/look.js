// The player's settings, and the deck that goes with them.

import { svgUrl } from "./dom.js";
import { ask } from "./line.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const look = { settings: null, deck: [] };

export const mayMove = () => look.settings.values.animation && !stillness.matches;

export async function refreshLook(change = {}) {
  const before = look.settings?.values.four_colours;
  look.settings = await ask("settings", change);
  document.body.classList.toggle("still", !look.settings.values.animation);
  if (look.settings.values.four_colours !== before) look.deck = (await ask("deck")).cards.map(svgUrl);
}
