// The second worker: it is sent a kit, and then pickled jobs.

import { startPython } from "./python.js";

const LOOK_EVERY = 100; // milliseconds
const REPLACED = new Error("this worker has been replaced");

/** @type {ReturnType<typeof startPython> | undefined} */
let started;
let lookAt = 0;
let wasHeld = false; // A host's policy may forbid reading it at all.

/**
 * Chromium lets a busy worker run for two seconds after `terminate`, so its memory would be added to
 * the next one's. It hears no message meanwhile, but can find that its lifeline has been revoked.
 * @param {string} lifeline
 */
function stopIfReplaced(lifeline) {
  if (performance.now() < lookAt) return;
  lookAt = performance.now() + LOOK_EVERY;
  try {
    const request = new XMLHttpRequest();
    request.open("GET", lifeline, false);
    request.send();
    wasHeld = true;
  } catch {
    if (wasHeld) throw REPLACED;
  }
}

self.onmessage = async ({ data }) => {
  if (!started) {
    started = startPython(data, () => stopIfReplaced(data.lifeline));
    return;
  }
  try {
    const python = await started;
    postMessage({ result: python.call("", data).data, size: python.size() });
  } catch (error) {
    if (error !== REPLACED) console.error(error);
    postMessage({});
  }
};
