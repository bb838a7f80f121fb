// Two runs side by side, each after the label that its first card has on the table.

/** @import * as M from "./messages" */

import { h } from "./dom.js";

/** @param {M.RunCardData} card */
const chip = ({ label, name, suit, named }) => h(named ? "b.named" : "b", { role: "img", "aria-label": name, "data-suit": suit }, label);

/** @param {M.RunData} run */
const row = ({ label, cards, rest }) => h("div", {}, h("span", {}, label), h("div", {}, cards.map(chip), rest && h("i", {}, rest)));

/** @param {M.ComparisonData} data */
export const comparison = ({ runs, legend }) => h("div.runs", {}, runs.map(row), legend && h("small", {}, legend));
