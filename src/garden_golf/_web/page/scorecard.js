// @ts-nocheck
// The pencil scorecard.

import { h, svgUrl } from "./dom.js";

const PAGE = 9;

function scoreCell(hole, aim) {
  const mark = hole.mark && h("img", { src: svgUrl(hole.mark), alt: `${hole.standing} ${aim}` });
  const helped = hole.helped && h("abbr", { title: "helped" }, "h");
  return h("td.score", { "data-standing": hole.standing }, h("span", {}, hole.score), mark, helped);
}

function page(card, first) {
  const holes = card.holes.slice(first, first + PAGE);
  const { total } = card;
  const row = (label, cells, last) => h("tr", {}, h("th", { scope: "row" }, label), cells, last);
  const plain = (pick) => holes.map((hole) => h("td", {}, pick(hole)));
  const numbers = holes.map((hole, n) =>
    h("th", { scope: "col", "aria-current": first + n === card.index && "true" }, hole.number),
  );
  const stars = holes.map((hole) => h("td.stars", {}, hole.stars));
  return h(
    "table.scorecard",
    { "aria-label": "Scorecard" },
    row("Hole", numbers, h("th.total", { scope: "col" }, "Total")),
    row(card.aim[0].toUpperCase() + card.aim.slice(1), plain((hole) => hole.par), h("td.total", {}, total.par)),
    row("Score", holes.map((hole) => scoreCell(hole, card.aim)), h("td.total.score", {}, total.score, " ", total.over && h("small", {}, `(${total.over})`))),
    row("Stars", stars, h("td.total.star-count", {}, total.stars)),
    total.rival !== null && row("Rival", plain((hole) => hole.rival), h("td.total", {}, total.rival)),
  );
}

// In play, the nine around the hole in hand; afterwards, all of them.
export function scorecard(card) {
  if (card.index !== null) return [page(card, card.index - (card.index % PAGE))];
  return card.holes.map((hole, n) => n % PAGE === 0 && page(card, n));
}
