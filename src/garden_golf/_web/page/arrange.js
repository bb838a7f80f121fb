// Where the cards lie, as large as their room allows.

/** @import * as M from "./messages" */

import { look } from "./look.js";

const GAP = 0.06; // This and the rest are in card widths.
const BETWEEN_BANDS = 0.2;
const LOOSEST = 1; // from one row to the next
const LOOSEST_IN_PEAKS = 0.95;
const COST_OF_A_FOLD = 0.85; // It must make the cards this much larger to be worth it.
const FOLDS = [1, 2, 3, 4];

/** @typedef {M.CardsData["sites"]} Sites */
/** @typedef {{ width: number, height: number, widest: number }} Room in pixels; `widest` is of a card */

/**
 * @param {Sites} sites
 * @param {number} axis
 */
const most = (sites, axis) => Math.max(...sites.map((site) => site[axis]));

/**
 * A short last band is centred.
 * @param {Sites} sites
 * @param {number} bands
 * @returns {Sites}
 */
function folded(sites, bands) {
  const lanes = most(sites, 0) + 1;
  const across = Math.ceil(lanes / bands);
  return sites.map(([lane, row]) => {
    const band = Math.floor(lane / across);
    const spare = Math.max(across * (band + 1) - lanes, 0);
    return [(lane % across) + spare / 2, row, band];
  });
}

/** @type {(sites: Sites, loosest: number, room: Room) => { size: number, corners: number[][] }} */
function fitted(sites, loosest, { width, height, widest }) {
  const [lanes, rows, bands] = [most(sites, 0), most(sites, 1), most(sites, 2) + 1];
  const across = lanes * (1 + GAP) + 1;
  const fixed = bands * look.deck.height + (bands - 1) * BETWEEN_BANDS;
  const size = Math.min(width / across, height / (fixed + bands * rows * look.deck.index), widest);
  const drop = rows && Math.min((height / size - fixed) / (bands * rows), loosest);
  const bandHeight = rows * drop + look.deck.height + BETWEEN_BANDS;
  const [left, top] = [(width - across * size) / 2, (height - (fixed + bands * rows * drop) * size) / 2];
  const corners = sites.map(([lane, row, band]) => [
    left + lane * (1 + GAP) * size,
    top + (band * bandHeight + row * drop) * size,
  ]);
  return { size, corners };
}

/**
 * A card's width, and each one's top left corner, in pixels.
 * @param {M.CardsData} table
 * @param {Room} room
 */
export function arrange({ sites, in_columns }, room) {
  if (!in_columns) return fitted(sites, LOOSEST_IN_PEAKS, room);
  const ways = FOLDS.map((bands) => fitted(folded(sites, bands), LOOSEST, room));
  const worth = ways.map((way, folds) => way.size * COST_OF_A_FOLD ** folds);
  return ways[worth.indexOf(Math.max(...worth))];
}
