// Hands jobs to the second worker, one at a time. It cannot be interrupted, only replaced.

/** @import { Kit } from "./python.js" */

const GRACE = 300;
const MOST_IDLE = 64e6; // bytes; only a worker that ends gives its memory back

/** @type {Kit} */
let kit;
/** @type {Worker | undefined} */
let worker;
let lifeline = ""; // an address that can be read for as long as the worker is wanted
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

function ready() {
  if (!worker) {
    worker = new Worker(new URL("analyst.js", import.meta.url), { type: "module" });
    lifeline = URL.createObjectURL(new Blob());
    worker.postMessage({ ...kit, lifeline });
  }
  return worker;
}

/** @param {Kit} given */
export function equip(given) {
  kit = given;
  setTimeout(ready, 500); // The first screen goes first.
}

/**
 * Resolves to the pickled result, or to nothing once the job is dropped or its worker has died.
 * @param {Uint8Array} job
 * @param {AbortSignal} signal
 * @param {number} grace Milliseconds for a dropped job to end by itself.
 * @returns {Promise<Uint8Array<ArrayBuffer> | undefined>}
 */
export function run(job, signal, grace = GRACE) {
  return new Promise((resolve) => {
    if (signal.aborted) resolve(undefined);
    signal.addEventListener("abort", () => resolve(undefined));
    queue = queue.then(async () => {
      if (signal.aborted) return;
      const analyst = ready();
      /** @type {{ result?: Uint8Array<ArrayBuffer>, size?: number }} */
      const { result, size = Infinity } = await new Promise((end) => {
        analyst.onmessage = ({ data }) => end(data);
        analyst.onerror = () => end({});
        signal.addEventListener("abort", () => setTimeout(end, grace, {}));
        analyst.postMessage(job);
      });
      resolve(result);
      if (size <= MOST_IDLE) return;
      analyst.terminate();
      URL.revokeObjectURL(lifeline);
      worker = undefined;
      if (result || signal.aborted) ready();
    });
  });
}
