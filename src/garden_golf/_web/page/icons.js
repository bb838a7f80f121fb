// @ts-nocheck
// Small pictures for the clubhouse's tiles, each 40 by 40.

import { h, svgUrl } from "./dom.js";

const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;
const line = (d, ink, width = 2.5) =>
  `<path d="${d}" fill="none" stroke="${ink}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
const disc = (x, y, radius, fill) => `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
const sheet = (x, y, width, height, fill, turn = 0) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="3" fill="${fill}" stroke="#8d886f" transform="rotate(${turn} 20 34)"/>`;
const ring = (part, count) =>
  Array.from({ length: count }, (_, n) => `<g transform="rotate(${(360 * n) / count} 20 20)">${part}</g>`).join("");

const [RED, GOLD, LEAF, BLUE, WHITE, WOOD] = ["#d9313a", "#f2b632", "#4f9d52", "#3b78cf", "#fffdf6", "#9a6a3a"];
const lawn = shape("M2 31a18 7 0 0 0 36 0a18 7 0 0 0-36 0", LEAF);

const ICONS = {
  course: [lawn, shape("M19 31a5 2 0 0 0 10 0a5 2 0 0 0-10 0", "#173a22"), line("M24 31V4", WOOD, 2), shape("M25 3l13 6-13 6z", RED), disc(11, 30, 3, WHITE)],
  onward: [lawn, shape("M15 22h10l-3.5 4v7h-3v-7z", RED), disc(20, 13, 10.5, "#8d886f"), disc(20, 13, 9.5, WHITE), line("M22 17h0M25 13h0M21 12h0", "#c9c6b8", 2.2)],
  daily: [ring(line("M20 2.5v5", "#ee8f1c", 3), 10), disc(20, 20, 10, GOLD), line("M16.5 18h0M23.5 18h0M16 23q4 3.5 8 0", "#6b4410", 2)],
  quick: [sheet(8, 7, 20, 28, BLUE, -16), sheet(12, 6, 20, 28, WHITE, 12), shape("M24 27c-3-4-7-7-6-11a3.5 3.5 0 0 1 7 0a3.5 3.5 0 0 1 6 3c-1 3-5 5-7 8z", RED)],
  sure: [disc(20, 20, 17, LEAF), disc(20, 20, 13, WHITE), line("M13 20.5l5 5 9-11", LEAF, 4)],
  green: [lawn, shape("M25 31a4 1.7 0 0 0 8 0a4 1.7 0 0 0-8 0", "#173a22"), line("M15 3l-5 25", WOOD, 2.2), line("M5 29h8", "#6f7680", 4), disc(19, 29, 3, WHITE)],
  topiary: [line("M20 30V8", WOOD), disc(20, 20, 9, "#2a7238"), disc(18.5, 18.5, 6.5, LEAF), disc(20, 6.5, 5.5, "#2a7238"), disc(19, 5.5, 3.8, LEAF), shape("M12 31h16l-2.5 8h-11z", "#d6764a")],
  map: [shape("M3 9l11-4 12 4 11-4v26l-11 4-12-4-11 4z", "#8cc774"), shape("M14 5l12 4v26l-12-4z", LEAF), line("M8 27q7 2 10-5t9-5", WHITE), disc(30, 15, 4, RED)],
  calendar: [sheet(5, 7, 30, 29, WHITE), shape("M5 16v-6a3 3 0 0 1 3-3h24a3 3 0 0 1 3 3v6z", RED), line("M13 4v6M27 4v6", WOOD), line("M14 26l4 4 8-9", LEAF, 3.2)],
  practice: [disc(20, 20, 17, RED), disc(20, 20, 12, WHITE), disc(20, 20, 7.5, RED), disc(20, 20, 3, WHITE)],
  record: [line("M11 9H5q0 10 9 11M29 9h6q0 10-9 11", "#cf9416"), shape("M10 4h20q1 17-7 20v6h-6v-6q-8-3-7-20z", GOLD), shape("M11 30h18v7H11z", WOOD)],
  guide: [shape("M2 10h36v24H2z", BLUE), shape("M20 9q-7-5-15-3v24q8-2 15 3q7-5 15-3V6q-8-2-15 3z", "#f3e9c4"), line("M20 9v23M9 13l7 1M9 19l7 1M24 14l7-1M24 20l7-1", WOOD, 1.5)],
  rounds: [sheet(7, 4, 26, 32, WHITE), line("M12 12h16M12 19h16M12 26h9", "#8d886f", 2), line("M25 29l3 3 8-9", LEAF, 3.2)],
  holes: [disc(17, 17, 13, WOOD), disc(17, 17, 10, "#dff0fa"), line("M27 27l9 9", WOOD, 5), line("M14 23V11", WOOD, 1.5), shape("M15 11l8 3.5-8 3.5z", RED)],
  settings: [line("M5 10h30M5 20h30M5 30h30", "#8d886f", 3), disc(13, 10, 4.5, RED), disc(27, 20, 4.5, GOLD), disc(17, 30, 4.5, LEAF)],
};

export function icon(name) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">${ICONS[name].join("")}</svg>`;
  return h("img", { src: svgUrl(svg), alt: "" });
}
