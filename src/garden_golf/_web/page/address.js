// The part of the address after # is the place of the screen that is up, so Back and reload work.

// Safari throws if the address is replaced a hundred times in thirty seconds.
const BURST = 20;
const PACE = 500; // milliseconds for each after that

let freeAt = 0; // when the replacements so far will have been paid for
let timer = 0;

export const placeNow = () => location.hash.slice(2);

/** Drops a replacement that is still waiting. */
export const leaveAddress = () => clearTimeout(timer);

/** @param {string} place */
export function replaceAddress(place) {
  leaveAddress();
  history.replaceState(history.state, "", `#/${place}`);
}

/**
 * At once, unless there have been too many.
 * @param {string} place
 */
export function keepAddress(place) {
  leaveAddress();
  if (place === placeNow()) return;
  const now = performance.now();
  const wait = freeAt - now - BURST * PACE;
  if (wait > 0) timer = setTimeout(keepAddress, wait + 1, place);
  else {
    freeAt = Math.max(freeAt, now) + PACE;
    replaceAddress(place);
  }
}
