// Where the cards lie, as large as their room allows.

/** @import * as M from "./messages" */

import { look } from "./look.js";

const UNITS = 100; // to a card's width, in a plan
const TOO_SMALL = 0.26; // Below this scale, a card soon cannot be read or tapped.

/** @typedef {{ width: number, height: number, widest: number }} Room in pixels; `widest` is of a card */

/**
 * Height that is left over opens the rows up, until they are a card's width apart.
 * @param {M.PlanData} plan
 * @param {Room} room
 */
function fitted({ width, height, worth, spots }, room) {
  const scale = Math.min(room.width / width, room.height / height, room.widest / UNITS);
  const rows = Math.max(...spots.map((spot) => spot[3]));
  const looser = rows && Math.min((room.height / scale - height) / rows, UNITS * (1 - look.deck.index));
  const [left, top] = [(room.width - width * scale) / 2, (room.height - (height + rows * looser) * scale) / 2];
  const styles = spots.map(([x, y, turn, row, indexX = 0, indexY = 0]) => ({
    left: `${left + x * scale}px`,
    top: `${top + (y + row * looser) * scale}px`,
    "--turn": `${turn}deg`,
    "--index-x": `${indexX * scale}px`,
    "--index-y": `${indexY * scale}px`,
  }));
  return { size: scale * UNITS, merit: worth * scale * Math.min(scale / TOO_SMALL, 1) ** 3, styles };
}

/**
 * A card's width in pixels, and each one's style.
 * @param {M.PlanData[]} plans
 * @param {Room} room
 */
export const arrange = (plans, room) =>
  plans.map((plan) => fitted(plan, room)).reduce((best, each) => (each.merit > best.merit ? each : best));
