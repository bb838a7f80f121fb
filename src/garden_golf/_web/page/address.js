// The part of the address after # is the route of the screen that is up, so Back and reload work.

// Safari throws if the address is replaced a hundred times in thirty seconds.
const BURST = 20;
const PACE = 500; // milliseconds for each after that

let freeAt = 0; // when the replacements so far will have been paid for
let timer = 0;
let known = location.hash; // Back changes the address a moment before the page is told.

export const routeNow = () => location.hash.slice(2);

/** Drops a replacement that is still waiting. */
export function leaveAddress() {
  clearTimeout(timer);
  known = location.hash;
}

/** @param {string} route */
export function replaceAddress(route) {
  history.replaceState(history.state, "", `#/${route}`);
  leaveAddress();
}

/**
 * At once, unless there have been too many.
 * @param {string} route
 */
export function keepAddress(route) {
  if (location.hash !== known) return;
  leaveAddress();
  if (route === routeNow()) return;
  const now = performance.now();
  const wait = freeAt - now - BURST * PACE;
  if (wait > 0) timer = setTimeout(keepAddress, wait + 1, route);
  else {
    freeAt = Math.max(freeAt, now) + PACE;
    replaceAddress(route);
  }
}
