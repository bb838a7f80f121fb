// A card is tapped, dragged to the pile, or flicked at it.

const SLOP = 0.45; // card widths that a tap may wander
const FLICK = 0.35; // pixels a millisecond, towards the pile
const FLICK_TIME = 120; // milliseconds over which that is measured
const ITS_CLICK = 600; // A click so soon after a finger lifts is that finger's.

/**
 * @typedef {object} Hold
 * @property {HTMLElement} card
 * @property {PointerEvent[]} trail from the first touch on
 * @property {DOMRect} from
 * @property {DOMRect} pile
 */

/** @param {Hold} hold */
function shift({ trail }) {
  const [first, last] = [trail[0], trail[trail.length - 1]];
  return [last.x - first.x, last.y - first.y];
}

/** @param {Hold} hold */
function isOverPile(hold) {
  const [[x, y], { from, pile }] = [shift(hold), hold];
  const reach = from.width / 3;
  const across = from.right + x + reach > pile.left && from.left + x - reach < pile.right;
  return across && from.bottom + y > pile.top && from.top + y < pile.bottom;
}

/** @param {Hold} hold */
function isFlicked({ trail, from, pile }) {
  const last = trail[trail.length - 1];
  const early = trail.find((event) => last.timeStamp - event.timeStamp <= FLICK_TIME) ?? last;
  const [x, y] = [pile.x + pile.width / 2 - from.x - from.width / 2, pile.y - from.y];
  const gained = ((last.x - early.x) * x + (last.y - early.y) * y) / Math.hypot(x, y);
  return gained > FLICK * Math.max(last.timeStamp - early.timeStamp, 1);
}

/** @param {Hold} hold */
function isTap({ trail, from }) {
  const slop = Math.max(SLOP * from.width, 16);
  return trail.every((event) => Math.hypot(event.x - trail[0].x, event.y - trail[0].y) < slop);
}

/**
 * `handle` gives the card that goes with a touch on another. `choose` is told where it was let go.
 * @param {HTMLElement} area
 * @param {HTMLElement} pile
 * @param {(touched: HTMLElement) => HTMLElement} handle
 * @param {(card: HTMLElement, from?: DOMRect) => void} choose
 */
export function listenForGestures(area, pile, handle, choose) {
  /** @type {Map<number, Hold>} By pointer, since two thumbs may overlap. */
  const holds = new Map();
  let liftedAt = Number.NEGATIVE_INFINITY;

  /** @param {Event} event */
  function cardAt(event) {
    const touched = /** @type {HTMLElement} */ (event.target).closest("button.card");
    return touched instanceof HTMLElement ? handle(touched) : null;
  }

  /** @param {PointerEvent} event */
  function letGo(event) {
    const hold = holds.get(event.pointerId);
    if (!hold) return;
    const face = /** @type {HTMLElement} */ (hold.card.firstChild);
    hold.trail.push(event);
    const isMeant = event.type === "pointerup" && (isTap(hold) || isOverPile(hold) || isFlicked(hold));
    // A turned card's face has a larger box than its own.
    const [{ x, y, width, height }, { from }] = [face.getBoundingClientRect(), hold];
    if (isMeant) choose(hold.card, new DOMRect(x + (width - from.width) / 2, y + (height - from.height) / 2, from.width, from.height));
    holds.delete(event.pointerId);
    liftedAt = event.timeStamp;
    delete hold.card.dataset.held;
    delete hold.card.dataset.dragged;
    delete pile.parentElement?.dataset.aimed;
    face.style.translate = "";
  }

  area.addEventListener("pointerdown", (event) => {
    const card = cardAt(event);
    if (!card || event.button) return;
    const [from, to] = [card.getBoundingClientRect(), pile.getBoundingClientRect()];
    holds.set(event.pointerId, { card, trail: [event], from, pile: to });
    card.dataset.held = "";
    if (event.isTrusted) area.setPointerCapture(event.pointerId);
  });
  area.addEventListener("pointermove", (event) => {
    const hold = holds.get(event.pointerId);
    hold?.trail.push(event);
    if (!hold?.card.matches(".free, .stock:not(.empty)")) return;
    const [x, y] = shift(hold);
    /** @type {HTMLElement} */ (hold.card.firstChild).style.translate = `${x}px ${y}px`;
    hold.card.toggleAttribute("data-dragged", !isTap(hold));
    pile.parentElement?.toggleAttribute("data-aimed", isOverPile(hold) && !isTap(hold));
  });
  area.addEventListener("pointerup", letGo);
  area.addEventListener("pointercancel", letGo);
  // Otherwise the browser acts the tap out again as a mouse, which holds up the first frame.
  area.addEventListener("touchend", (event) => event.cancelable && cardAt(event) && event.preventDefault());
  // The keyboard and screen readers click with no pointer.
  area.addEventListener("click", (event) => {
    const card = cardAt(event);
    if (card && !(event.detail && event.timeStamp - liftedAt < ITS_CLICK)) choose(card);
  });
}
