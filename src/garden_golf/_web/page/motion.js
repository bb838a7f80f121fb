// How things move. Only faces and copies do, so what a finger lands on is always in its place.

import { h } from "./dom.js";
import { mayMove } from "./look.js";

const EASE = "cubic-bezier(.25,.7,.3,1)";
const PETALS = ["#ffd23c", "#ffffff", "#ff8fb8", "#ff6b5e", "#c9a7ff"];

/**
 * What puts something that lies at `home` at `place`, about its middle.
 * @param {DOMRect} home
 * @param {DOMRect} place
 * @param {number} share of the way
 */
function toward(home, place, share = 1) {
  const x = place.x + place.width / 2 - home.x - home.width / 2;
  const y = place.y + place.height / 2 - home.y - home.height / 2;
  return `translate(${share * x}px, ${share * y}px) scale(${1 + share * (place.width / home.width - 1)})`;
}

/**
 * A copy of a card, which lies at `home` but for its `frames`.
 * @type {(picture: string, home: DOMRect, frames: Keyframe[], duration: number) => Promise<void>}
 */
async function copy(picture, home, frames, duration) {
  const card = document.body.appendChild(h("img.flying", { src: picture, alt: "" }));
  Object.assign(card.style, { left: `${home.x}px`, top: `${home.y}px`, width: `${home.width}px` });
  await card.animate(frames, { duration, fill: "both" }).finished;
  requestAnimationFrame(() => card.remove()); // By then the pile shows it.
}

/** @typedef {(picture: string, from: DOMRect, pile: DOMRect) => Promise<void>} Flight */

/** @type {(picture: string, from: DOMRect, pile: DOMRect, turn: string) => Promise<void>} */
export function fly(picture, from, pile, turn) {
  const tilt = from.x < pile.x ? 5 : -5;
  const frames = [
    { transform: `${toward(pile, from)} rotate(${turn})`, easing: EASE },
    { transform: `scale(1.09) rotate(${tilt}deg)`, offset: 0.75, easing: "ease-in" },
    { transform: "none" },
  ];
  return copy(picture, pile, frames, 280);
}

/**
 * The first half of a draw, which can begin before the card is known.
 * @type {Flight}
 */
export const turnAway = (back, stock, pile) =>
  copy(back, pile, [{ transform: toward(pile, stock) }, { transform: `${toward(pile, stock, 0.5)} scale(0, 1.12)` }], 100);

/** @type {Flight} */
export const turnUp = (picture, stock, pile) =>
  copy(picture, pile, [{ transform: `${toward(pile, stock, 0.5)} scale(0, 1.12)`, easing: EASE }, { transform: "translate(0) scale(1) scale(1)" }], 170);

/** @param {Element} card */
const faceOf = (card) => /** @type {Element} */ (card.firstChild);

/**
 * The cards come to their places, one after another.
 * @param {Element[]} cards
 * @param {DOMRect} from
 */
export function deal(cards, from) {
  const homes = cards.map((card) => card.getBoundingClientRect());
  cards.forEach((card, n) => {
    const start = { transform: toward(homes[n], from), rotate: "0deg", opacity: n ? 0 : 1 };
    const frames = [start, { opacity: 1, offset: 0.15 }, { transform: "none" }];
    faceOf(card).animate(frames, { duration: 280, delay: (420 * n) / cards.length, easing: EASE, fill: "backwards" });
  });
}

/** @param {Element} card */
export function turnOver(card) {
  faceOf(card).animate({ transform: ["scale(0, 1.1)", "none"] }, { duration: 220, easing: EASE });
}

/**
 * It does not fit. With reduced motion it blushes instead.
 * @param {Element} card
 */
export function shake(card) {
  const turns = [0, -7, 6, -4, 2, 0].map((angle) => `translateX(${1.5 * angle}%) rotate(${angle}deg)`);
  const blush = { boxShadow: ["0 0 0 4px #ff6b5e", "0 0 0 4px #ff6b5e00"] };
  faceOf(card).animate(mayMove() ? { transform: turns } : blush, 360);
}

/** @param {Element} element */
export function pop(element) {
  if (mayMove()) element.animate({ scale: [1.45, 1] }, { duration: 240, easing: EASE });
}

/**
 * Petals, thrown up from the foot of `element`.
 * @param {HTMLElement} element
 * @param {number} count
 */
export function scatter(element, count) {
  if (!mayMove()) return;
  const { clientWidth: width, clientHeight: height } = element;
  for (let n = 0; n < count; n++) {
    const petal = element.appendChild(h("i.petal"));
    petal.style.background = PETALS[n % PETALS.length];
    const [x, y] = [width * (Math.random() - 0.5), -height * (0.35 + 0.65 * Math.random())];
    const frames = [
      { transform: "none", opacity: 1, easing: "ease-out" },
      { transform: `translate(${0.7 * x}px, ${y}px) rotate(240deg)`, opacity: 1, offset: 0.35, easing: "ease-in" },
      { transform: `translate(${x}px, ${0.1 * y}px) rotate(620deg)`, opacity: 0 },
    ];
    const timing = { duration: 1500 + 1100 * Math.random(), delay: 10 * n };
    petal.animate(frames, timing).onfinish = () => petal.remove();
  }
}
