// The second worker: it is sent a kit, and then pickled jobs.

import { startPython } from "./python.js";

/** @type {ReturnType<typeof startPython> | undefined} */
let started;

self.onmessage = async ({ data }) => {
  if (!started) {
    started = startPython(data);
    return;
  }
  try {
    const python = await started;
    postMessage({ result: python.call("", data).data, size: python.size() });
  } catch (error) {
    console.error(error);
    postMessage({});
  }
};
