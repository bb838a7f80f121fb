// A finger that comes down twice means one tap. The second never reaches the page.

const QUICK = 260; // milliseconds, on one control
const SLOW = 450; // on another that has taken its place
const SAME_CARD = 20; // pixels; the next card of a column lies further off than this
const SAME_BUTTON = 40;

/** @type {{ event: PointerEvent, control: HTMLElement } | undefined} */
let last;
let isEcho = false;

/**
 * @param {PointerEvent} event
 * @param {HTMLElement} control
 */
function echoes(event, control) {
  if (!last) return false;
  const since = event.timeStamp - last.event.timeStamp;
  const apart = Math.hypot(event.x - last.event.x, event.y - last.event.y);
  if (control === last.control) return since < QUICK && !control.matches(".arrow");
  if (control.matches(".card") && last.control.matches(".card")) return since < QUICK && apart < SAME_CARD;
  const isNew = !last.control.isConnected || control.closest("dialog") !== last.control.closest("dialog");
  return isNew && since < SLOW && apart < SAME_BUTTON;
}

/** @param {PointerEvent} event */
function hear(event) {
  const control = /** @type {HTMLElement} */ (event.target).closest("button, a, .switch");
  isEcho = control instanceof HTMLElement && echoes(event, control);
  if (isEcho) event.stopPropagation();
  else if (control instanceof HTMLElement) last = { event, control };
}

/** @param {MouseEvent} event */
function swallow(event) {
  if (!(isEcho && event.detail)) return; // A key's click has no detail.
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreEchoes() {
  addEventListener("pointerdown", hear, true);
  addEventListener("click", swallow, true);
}
